// Opens level files, and writes baked ones.
#include "covey/level_file.hpp"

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

Result<Level> level_in(std::string_view bytes, const LevelOptions& options) {
  if (!is_baked(bytes)) return levels::parse_moving_ai(bytes, options);
  const Result<Map> map = load_baked(bytes);
  COVEY_TRY(map);
  return map->level();
}

Result<Map> map_in(std::string_view bytes, const LevelOptions& options, const BakeOptions& bake) {
  if (!is_baked(bytes)) {
    Result<Level> level = level_in(bytes, options);
    COVEY_TRY(level);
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
  return naming(path, level_in(*bytes, options));
}

Result<Map> open_level(const std::string& path, const LevelOptions& options, const BakeOptions& bake) {
  const Result<std::string> bytes = read_file(path);
  COVEY_TRY(bytes);
  return naming(path, map_in(*bytes, options, bake));
}

Status write_baked(const std::string& path, const Map& map) {
  const Vector<std::uint8_t> bytes = map.save();
  return write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace covey
