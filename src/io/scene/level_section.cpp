// Reads a scene's `level`.
#include "base/errors.hpp"
#include "io/scene/sections.hpp"
#include "level/faces.hpp"

namespace covey {
namespace {

constexpr double kMaxScale = 1e6;
constexpr double kMaxSlope = 89;          // degrees
constexpr double kMaxRecastLength = 1e3;  // metres

void read_link(const JsonValue& value, Link& link) {
  JsonObject object(value);
  object.need("from", link.from);
  object.need("to", link.to);
  object.get("two_way", link.two_way);
  object.get("seconds", link.seconds);
  object.choose("kind", link.kind);
  object.get("tags", [&](const JsonValue& tags) { read_tags(tags, link.tags); });
  object.get("enabled", link.enabled);
  object.get("capacity", link.capacity);
  object.get("arc_height", link.arc_height);
  object.get_user_data(link.user_data);
  object.finish();
}

void read_door(const JsonValue& value, Door& door) {
  JsonObject object(value);
  object.need("from", door.from);
  object.need("to", door.to);
  object.get("height", door.height);
  object.get("seconds", door.seconds);
  object.get("shut_after", door.shut_after);
  object.get("tags", [&](const JsonValue& tags) { read_tags(tags, door.tags); });
  object.get("open", door.open);
  object.get("locked", door.locked);
  object.get_user_data(door.user_data);
  object.finish();
}

void read_link_limits(const JsonValue& value, LinkLimits& limits) {
  JsonObject object(value);
  const auto length = [&](std::string_view key, double& metres) {
    object.get(key, metres);
    value.check(check_range(key, metres, 0, kMaxLevelSide));
  };
  length("max_drop", limits.max_drop);
  length("max_jump", limits.max_jump);
  length("max_vault", limits.max_vault);
  length("max_climb", limits.max_climb);
  length("spacing", limits.spacing);
  object.get("tags", [&](const JsonValue& tags) { read_tags(tags, limits.tags); });
  object.finish();
}

void read_recast(const JsonValue& value, RecastOptions& options) {
  JsonObject object(value);
  const auto length = [&](std::string_view key, double& metres) {
    object.get(key, metres);
    value.check(check_range(key, metres, 0, kMaxRecastLength));
  };
  length("max_step", options.max_step);
  length("headroom", options.headroom);
  length("cell_size", options.cell_size);
  length("cell_height", options.cell_height);
  object.finish();
}

void read_file_keys(const JsonValue& value, JsonObject& object, Scene& scene) {
  LevelOptions& options = scene.level_options;
  object.get("file", scene.level_file);
  object.get("scale", options.scale);
  object.get("height_scale", options.height_scale);
  object.choose("up", options.up);
  object.get("layer", options.layer);
  object.get("navmesh", options.navmesh);
  object.get("nodes", options.nodes);
  object.get("skip_nodes", options.skip_nodes);
  object.get("raw_width", options.raw_width);
  object.get("big_endian", options.big_endian);
  object.get("old_reading", options.old_reading);
  object.get("max_slope", scene.max_slope);
  object.get("recast", [&](const JsonValue& recast) { read_recast(recast, scene.recast); });
  value.check(check_positive("scale", options.scale, kMaxScale));
  value.check(check_positive("height_scale", options.height_scale.value_or(1), kMaxScale));
  value.check(check_positive("max_slope", scene.max_slope.value_or(1), kMaxSlope));
  scene.recast.max_slope = scene.max_slope.value_or(scene.recast.max_slope);
}

// Which keys may stand together.
void check_level_keys(const JsonValue& value, JsonObject& object, const Scene& scene) {
  if (const auto solid = object.find("solid"); solid && scene.level.solid.triangles.empty())
    solid->refuse("must hold at least one triangle");
  if (const auto file = object.find("file")) {
    if (object.has("bounds")) value.refuse(R"(needs either "bounds" or "file", and not both)");
    if (scene.level_file.empty()) file->refuse("must name a file");
    return;
  }
  if (!object.has("bounds") && !object.has("solid"))
    value.refuse(R"(needs either "bounds" or "file", or else "solid")");
  for (const std::string_view key : {"scale", "height_scale", "up", "layer", "navmesh", "nodes", "skip_nodes",
                                     "raw_width", "big_endian", "old_reading"}) {
    if (const auto given = object.find(key)) given->refuse(R"(applies only to a level that has a "file")");
  }
  if (object.has("solid")) return;
  for (const std::string_view key : {"max_slope", "recast"}) {
    if (const auto given = object.find(key)) given->refuse(R"(applies only to a level that has a "file" or "solid")");
  }
}

}  // namespace

void read_obstacle(const JsonValue& value, Obstacle& obstacle) {
  JsonObject object(value);
  object.need("polygon", obstacle.polygon);
  object.get("holes", obstacle.holes);
  object.get("height", obstacle.height);
  object.choose("kind", obstacle.kind);
  object.get("base", obstacle.base);
  object.get_user_data(obstacle.user_data);
  object.finish();
}

void read_area(const JsonValue& value, Area& area) {
  JsonObject object(value);
  object.need("polygon", area.polygon);
  object.get("holes", area.holes);
  object.get("speed", area.speed);
  object.get("visibility", area.visibility);
  object.get("danger", area.danger);
  object.get("tags", [&](const JsonValue& tags) { read_tags(tags, area.tags); });
  object.get("bridge", area.bridge);
  object.get("bottom", area.bottom);
  object.get("top", area.top);
  object.get_user_data(area.user_data);
  object.finish();
}

void read_tags(const JsonValue& value, std::uint32_t& tags) {
  value.each([&](const JsonValue& item) {
    std::uint32_t bit = 0;
    item.read(bit);
    if (bit > 31) item.refuse(join("must be from 0 to 31, not ", bit));
    tags |= 1U << (bit % 32);
  });
}

void read_scene_level(const JsonValue& value, Scene& scene) {
  Level& level = scene.level;
  JsonObject object(value);
  level.bounds = {{0, 0}, {1, 1}};  // stands in for those of a file
  object.get("bounds", level.bounds);
  read_file_keys(value, object, scene);
  object.get("obstacles", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { read_obstacle(item, level.obstacles.emplace_back()); });
  });
  object.get("areas", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { read_area(item, level.areas.emplace_back()); });
  });
  object.get("links", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { read_link(item, level.links.emplace_back()); });
  });
  object.get("doors", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { read_door(item, level.doors.emplace_back()); });
  });
  object.get("solid", [&](const JsonValue& solid) { read_solid(solid, level.solid); });
  object.get("found_links", [&](const JsonValue& limits) { read_link_limits(limits, scene.found_links); });
  object.finish();

  check_level_keys(value, object, scene);
  if (value.failed()) return;
  if (!object.has("bounds") && !object.has("file")) level.bounds = bounds_of(level.solid);
  value.check(validate(level));
}

}  // namespace covey
