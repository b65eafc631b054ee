// Any bytes as a level file: it is refused, or it bakes and answers a query.
#include "covey/path.hpp"
#include "io/levels/formats.hpp"

using namespace covey;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view file = {reinterpret_cast<const char*>(bytes), size};
  // A raw heightmap has no mark of its own, and the options take other ways through the readers.
  static_cast<void>(parse_level(file, ".raw", {}));
  static_cast<void>(parse_level(file, "", {.skip_nodes = size % 2 == 0 ? "*a*" : "", .old_reading = size % 3 == 0}));
  Result<Level> level = parse_level(file, "", {.navmesh = true});
  constexpr std::size_t kQuickToBake = 2000;
  if (!level || level->terrain.heights.size() + level->obstacles.size() + level->solid.triangles.size() > kQuickToBake)
    return 0;
  const Result<Map> map = Map::bake(*level);
  if (!map) return 0;
  const Result<Vec3> start = map->nearest_point(on_ground(level->bounds.min.x, level->bounds.min.z));
  const Result<Vec3> goal = map->nearest_point(on_ground(level->bounds.max.x, level->bounds.max.z));
  if (start && goal && !find_path(*map, {.start = *start, .goal = *goal, .allow_partial = true})) __builtin_trap();
  return 0;
}
