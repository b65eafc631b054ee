// The readers of formats that are trees of values.
#pragma once

#include "io/levels/flat/json_fields.hpp"
#include "io/levels/formats.hpp"

namespace covey::levels {

// JSON as it is, and Tiled's XML (a map, a tileset or a template) in the shape of Tiled's JSON.
Result<Json> parse_document(std::string_view text);
Result<Json> tiled_json_from_xml(std::string_view text);

// A Tiled map or GeoJSON.
Result<Level> flat_level_from(const Json& document, const LevelOptions& options, const ReadBeside& beside);
Result<Level> level_from_geojson(const Json& document, const LevelOptions& options);
Result<Level> level_from_tiled(const Json& map, const LevelOptions& options, const ReadBeside& beside);

}  // namespace covey::levels
