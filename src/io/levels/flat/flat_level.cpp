// Tells the flat formats apart.
#include "io/levels/flat/documents.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {

Result<Json> parse_document(std::string_view text) {
  return first_character(text) == '<' ? tiled_json_from_xml(text) : parse_json(text);
}

Result<Level> flat_level_from(const Json& document, const LevelOptions& options, const ReadBeside& beside) {
  if (document.contains("layers")) return level_from_tiled(document, options, beside);
  if (document.contains("features") || document.contains("geometry") || document.contains("geometries") ||
      document.contains("coordinates")) {
    note_format(options, LevelFormat::geojson);
    return level_from_geojson(document, options);
  }
  return bad_input("it is neither a Tiled map, which has \"layers\", nor GeoJSON, which has \"features\"");
}

}  // namespace covey::levels

namespace covey {

Result<Level> parse_flat_level(std::string_view text, const LevelOptions& options) {
  COVEY_TRY(check_positive("scale", options.scale, kMaxLevelSide));
  if (!levels::is_document(text)) return levels::parse_moving_ai(text, options);
  const Result<levels::Json> document = levels::parse_document(text);
  COVEY_TRY(document);
  return levels::flat_level_from(*document, options, {});
}

}  // namespace covey
