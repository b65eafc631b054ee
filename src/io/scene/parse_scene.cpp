// Reads a scene's top level, its body and its threats.
#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/vec.hpp"
#include "io/scene/sections.hpp"
#include "level/faces.hpp"

namespace covey {
namespace {

void read_patrol(const JsonValue& value, Patrol& patrol) {
  JsonObject object(value);
  object.need("points", patrol.points);
  object.get("speed", patrol.speed);
  object.finish();
}

void read_sweep(const JsonValue& value, Sweep& sweep) {
  JsonObject object(value);
  object.need("angle", sweep.angle);
  object.get("period", sweep.period);
  object.finish();
}

void read_format(const JsonValue& value) {
  std::uint64_t format = kSceneFormat;
  value.read(format);
  if (format != kSceneFormat) value.refuse(join("this version of Covey reads format ", kSceneFormat, ", not ", format));
}

void read_top_level(const JsonValue& value, Scene& scene) {
  std::string schema;  // for editors
  JsonObject object(value);
  object.need("format", read_format);
  object.get("$schema", schema);
  object.get("description", scene.description);
  object.get("seconds", scene.seconds);
  object.get("step", scene.step);
  object.get("seed", scene.seed);
  object.get("hits", scene.hits);
  object.get("planning_work", scene.planning_work);
  object.get("parallel_searches", scene.parallel_searches);
  object.need("level", [&](const JsonValue& level) { read_scene_level(level, scene); });
  object.get("body", [&](const JsonValue& body) { read_body(body, scene.body); });
  object.get("script", [&](const JsonValue& script) { read_script(script, scene); });
  const std::optional<JsonValue> threats = object.find("threats");
  const std::optional<JsonValue> groups = object.find("groups");
  object.finish();
  if (threats) read_threats(*threats, scene);
  if (groups) read_groups(*groups, scene);
  value.check(check_range("seconds", scene.seconds, 0, kMaxSceneSeconds));
  value.check(check_range("step", scene.step, kLeastSceneStep, kMaxStepSeconds));
  value.check(check_range("planning_work", static_cast<double>(scene.planning_work), 1, kUnlimited));
  value.check(check_range("parallel_searches", scene.parallel_searches, 1, kMaxSceneParallelSearches));
}

template <class T> void append_all(Vector<T>& items, const Vector<T>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

bool changes_triangles(const Scene& scene) {
  const auto in_entry = [](const ScriptEntry& entry) {
    return entry.change.box != Box3{} || !entry.change.triangles.triangles.empty() || !entry.file.empty();
  };
  return !scene.level.solid.triangles.empty() || std::any_of(scene.script.begin(), scene.script.end(), in_entry);
}

Status put_level_on_file(Scene& scene, const LevelReader& reader) {
  Result<Level> level = reader(scene.level_file, scene.level_options);
  if (!level) return inside(level.error(), scene.source, ": level.file: ");
  const bool has_triangles = !level->solid.triangles.empty() && !scene.level_options.navmesh;
  if (!scene.level.solid.triangles.empty()) {
    if (!has_triangles) return bad_input(scene.source, ": level.solid: can be added only to a file of 3D triangles");
    append_triangles(level->solid, scene.level.solid);
    if (level->bounds != Box2{}) level->bounds = merged(level->bounds, bounds_of(scene.level.solid));
  }
  // A baked file may keep the surfaces that its triangles gave, and ground that comes from those would not change.
  if (has_triangles && changes_triangles(scene)) level->surfaces.clear();
  append_all(level->obstacles, scene.level.obstacles);
  append_all(level->areas, scene.level.areas);
  append_all(level->links, scene.level.links);
  append_all(level->doors, scene.level.doors);
  if (scene.max_slope) level->terrain.max_slope = *scene.max_slope;
  scene.level = *std::move(level);
  scene.level_file.clear();
  return {};
}

Status add_file_to_change(ScriptEntry& entry, const LevelOptions& level_options, const LevelReader& reader) {
  if (entry.file.empty()) return {};
  const Result<Level> level = reader(entry.file, {.scale = level_options.scale,
                                                  .up = level_options.up,
                                                  .log = level_options.log,
                                                  .old_reading = level_options.old_reading});
  COVEY_TRY(level);
  if (level->solid.triangles.empty()) return bad_input(entry.file, ": holds no 3D triangles");
  append_triangles(entry.change.triangles, level->solid);
  entry.file.clear();
  return {};
}

}  // namespace

void read_threat(const JsonValue& value, Threat& threat) {
  JsonObject object(value);
  object.get("name", threat.name);
  object.need("position", threat.position);
  object.get("facing", threat.facing);
  object.get("eye_height", threat.eye_height);
  read_weapon_keys(object, threat);
  object.get("patrol", [&](const JsonValue& patrol) { read_patrol(patrol, threat.patrol); });
  object.get("sweep", [&](const JsonValue& sweep) { read_sweep(sweep, threat.sweep); });
  object.get_user_data(threat.user_data);
  object.finish();
  value.check(validate(threat));
}

void read_body(const JsonValue& value, Body& body) {
  JsonObject object(value);
  object.get("radius", body.radius);
  object.get("stand_height", body.stand_height);
  object.get("crouch_height", body.crouch_height);
  object.get("walk_speed", body.walk_speed);
  object.get("run_speed", body.run_speed);
  object.get("crouch_speed", body.crouch_speed);
  object.get("rise_time", body.rise_time);
  object.get("stamina", body.stamina);
  object.get("recovery", body.recovery);
  object.get("visibility", body.visibility);
  object.finish();
  value.check(validate(body));
}

void read_weapon_keys(JsonObject& object, Threat& threat) {
  object.get("fov", threat.view.angle);
  object.get("range", threat.view.radius);
  object.get("awareness", threat.awareness);
  object.get("hearing", threat.hearing);
  object.get("aim_time", threat.aim_time);
  object.get("forget_time", threat.forget_time);
  object.get("hit_rate", threat.hit_rate);
  object.get("strength", threat.strength);
}

void read_threats(const JsonValue& value, Scene& scene) {
  std::set<String> names;
  value.each([&](const JsonValue& item) {
    if (scene.threats.size() == kMaxThreats) item.refuse(join("is past the limit of ", kMaxThreats, " threats"));
    Threat& threat = scene.threats.emplace_back();
    threat.name = join("threat ", scene.threats.size());
    read_threat(item, threat);
    if (!names.insert(threat.name).second) item.check(bad_input("name: ", json_string(threat.name), " is used twice"));
  });
}

Result<Scene> parse_scene(std::string_view text, std::string_view source, const LevelReader& reader) {
  const Result<JsonDocument> document = parse_json(text);
  if (!document) return inside(document.error(), source, ": ");
  Scene scene;
  scene.source = source;
  JsonReading reading = {*document};
  read_top_level(JsonValue(reading), scene);
  if (reading.fault) return inside(*reading.fault, source, ": ");
  if (reader) COVEY_TRY(merge_level_file(scene, reader));
  return scene;
}

Status merge_level_file(Scene& scene, const LevelReader& reader) {
  if (!scene.level_file.empty()) COVEY_TRY(put_level_on_file(scene, reader));
  for (std::size_t i = 0; i < scene.script.size(); ++i) {
    const Status added = add_file_to_change(scene.script[i], scene.level_options, reader);
    if (!added) return inside(added.error(), scene.source, ": script[", i, "].change.file: ");
  }
  return {};
}

}  // namespace covey
