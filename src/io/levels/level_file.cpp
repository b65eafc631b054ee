// Opens level files, and writes baked ones.
#include "covey/level_file.hpp"

#include <filesystem>

#include "base/errors.hpp"
#include "covey/recast.hpp"
#include "io/files.hpp"
#include "io/levels/formats.hpp"

namespace covey {
namespace {

bool is_baked(std::string_view bytes) { return bytes.starts_with("COVEYMAP"); }

Result<Map> load_baked(std::string_view bytes) {
  return Map::load({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
}

Result<Level> level_in(const std::filesystem::path& path, std::string_view bytes, const LevelOptions& options) {
  const auto beside = [&](const std::string& name) -> Result<std::string> {
    const std::filesystem::path named = path.parent_path() / name;
    // A device or a pipe could keep the reader waiting.
    std::error_code ignored;
    if (std::filesystem::is_other(named, ignored)) return fail(ErrorCode::file, named.string(), ": is not a file");
    return read_file(named.string());
  };
  if (!is_baked(bytes)) return levels::parse_level(bytes, path.extension().string(), options, beside);
  const Result<Map> map = load_baked(bytes);
  COVEY_TRY(map);
  return map->level();
}

Result<Map> map_in(const std::string& path, std::string_view bytes, const LevelOptions& options,
                   const BakeOptions& bake) {
  if (!is_baked(bytes)) {
    Result<Level> level = level_in(path, bytes, options);
    COVEY_TRY(level);
    // A navigation mesh is taken to have been baked for the first body.
    if (!level->surfaces.empty() && !bake.bodies.empty()) level->surfaces[0].clearance = bake.bodies[0].radius;
    return bake_with_recast(*std::move(level), bake);
  }
  Result<Map> map = load_baked(bytes);
  COVEY_TRY(map);
  for (const Body& body : bake.bodies) COVEY_TRY(map->add_body(body));
  return map;
}

template <class T> Result<T> naming(const std::string& path, Result<T> result) {
  if (!result) return inside(result.error(), path, ": ");
  return result;
}

}  // namespace

Result<Level> read_level(const std::string& path, const LevelOptions& options) {
  const Result<std::string> bytes = read_file(path);
  COVEY_TRY(bytes);
  return naming(path, level_in(path, *bytes, options));
}

Result<Map> open_level(const std::string& path, const LevelOptions& options, const BakeOptions& bake) {
  const Result<std::string> bytes = read_file(path);
  COVEY_TRY(bytes);
  return naming(path, map_in(path, *bytes, options, bake));
}

Status write_baked(const std::string& path, const Map& map) {
  const Vector<std::uint8_t> bytes = map.save();
  return write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace covey
