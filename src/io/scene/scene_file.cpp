// Opens scene files and bakes their levels. The only part of a scene that is native only.
#include "covey/native_path.hpp"

#include "base/errors.hpp"
#include "covey/files.hpp"
#include "covey/scene.hpp"
#include "io/levels/text.hpp"
#include "io/scene/json_reader.hpp"

namespace covey {
namespace {

// Tiled maps, GeoJSON and glTF are JSON too, but have none of a scene's keys at their top.
bool is_scene(std::string_view text) {
  // A slash starts a comment, which the scene reader refuses by its line.
  if (levels::trimmed(levels::without_byte_order_mark(text)).find_first_of("{/") != 0) return false;
  if (text.find("\"format\"") == std::string_view::npos && text.find("\"level\"") == std::string_view::npos)
    return false;
  const Result<JsonDocument> document = parse_json(text);
  if (!document) return true;  // so that the scene reader names the line
  JsonReading reading = {*document};
  const JsonValue top(reading);
  JsonObject object(top);
  return object.has("format") || object.has("level") || reading.fault;
}

// Then a baked file needs only loading.
bool uses_file_as_it_is(const Scene& scene) {
  if (scene.level_file.empty()) return false;
  const Level& added = scene.level;
  const bool adds = !added.obstacles.empty() || !added.areas.empty() || !added.links.empty() || !added.doors.empty() ||
                    !added.solid.triangles.empty();
  const RecastOptions& recast = scene.recast;
  const bool sets_recast = scene.max_slope || recast.max_step != 0 || recast.headroom != 0 || recast.cell_size != 0 ||
                           recast.cell_height != 0;
  // open_level heeds these in any file but a baked one.
  const bool sets_bake = scene.found_links != LinkLimits{} || scene.region_size != 0;
  return !adds && !sets_recast && !(sets_bake && is_baked_file(scene.level_file));
}

void find_beside(const std::string& scene_path, std::string& file) {
  if (!file.empty()) file = utf8_of(native_path(scene_path).parent_path() / native_path(file));
}

Result<Map> map_of(Scene& scene, const BakeOptions& bake) {
  if (uses_file_as_it_is(scene)) {
    Result<Map> map = open_level(scene.level_file, scene.level_options, bake);
    if (!map && scene.level_file == scene.source) return map;  // a bare level, whose errors name it already
    if (!map) return inside(map.error(), scene.source, ": level.file: ");
    scene.level = map->level();
    scene.level_file.clear();
    COVEY_TRY(merge_level_file(scene, read_level));  // for the script
    return map;
  }
  COVEY_TRY(merge_level_file(scene, read_level));
  Result<Map> map = bake_with_recast(scene.level, bake, scene.recast);
  if (!map) return inside(map.error(), scene.source, ": level: ");
  return map;
}

}  // namespace

Result<Scene> read_scene(const std::string& path) {
  const Result<std::string> text = read_file(path);
  COVEY_TRY(text);
  Result<Scene> scene = parse_scene(*text, path);
  COVEY_TRY(scene);
  find_beside(path, scene->level_file);
  for (ScriptEntry& entry : scene->script) find_beside(path, entry.file);
  return scene;
}

Result<Scene> read_scene_or_level(const std::string& path) {
  const Scene bare_level = {.source = path, .level_file = path};
  if (is_baked_file(path)) return bare_level;
  const Result<std::string> text = read_file(path);
  COVEY_TRY(text);
  if (!is_scene(*text)) return bare_level;
  return read_scene(path);
}

Result<BakedScene> bake_scene(Scene scene, LogHook log, ProgressHook progress, const TaskHook& tasks) {
  BakeOptions bake = bake_options(scene);
  bake.progress = progress;
  bake.tasks = tasks;
  scene.level_options.log = log;
  Result<Map> map = map_of(scene, bake);
  COVEY_TRY(map);
  scene.level_options.log = {};
  scene.level_options.counts = nullptr;
  scene.level_options.contents = nullptr;
  COVEY_TRY(place_members(scene, *map, log));
  return BakedScene{std::move(scene), *std::move(map)};
}

Result<BakedScene> open_scene(const std::string& path, LogHook log, ProgressHook progress, const TaskHook& tasks) {
  Result<Scene> scene = read_scene(path);
  COVEY_TRY(scene);
  return bake_scene(*std::move(scene), log, progress, tasks);
}

}  // namespace covey
