// Turns a flat level file into the `level` of a scene.
#include "io/levels/formats.hpp"
#include "io/scene/names.hpp"
#include "session.hpp"

namespace covey::wasm {
namespace {

Json ring_json(const Ring& ring) {
  return list_of(ring, [](Vec2 corner) { return point(corner); });
}

template <class Shape> Json outline(const Shape& shape) {
  Json json = {{"polygon", ring_json(shape.polygon)}};
  if (!shape.holes.empty()) json["holes"] = list_of(shape.holes, ring_json);
  return json;
}

Json obstacle_json(const Obstacle& obstacle) {
  Json json = outline(obstacle);
  json["height"] = obstacle.height;
  json["kind"] = name_of(obstacle.kind, kObstacleKindNames);
  return json;
}

Json area_json(const Area& area) {
  Json json = outline(area);
  json["speed"] = area.speed;
  json["visibility"] = area.visibility;
  json["bridge"] = area.bridge;
  for (std::uint32_t bit = 0; bit < 32; ++bit) {
    if ((area.tags >> bit & 1U) != 0) json["tags"].push_back(bit);
  }
  return json;
}

}  // namespace

Result<Json> read_level_call(Arguments& arguments) {
  std::string text;
  std::string name = "level";
  LevelOptions options;
  arguments.need("text", text);
  arguments.get("name", name);
  arguments.get("scale", options.scale);
  arguments.get("layer", options.layer);
  COVEY_TRY(arguments.status());
  COVEY_TRY(check_positive("scale", options.scale, kMaxLevelSide));
  const Result<Level> level = levels::parse_flat_level(text, options);
  if (!level) return inside(level.error(), name, ": ");
  return Json{{"bounds", Json::array({point(level->bounds.min), point(level->bounds.max)})},
              {"obstacles", list_of(level->obstacles, obstacle_json)},
              {"areas", list_of(level->areas, area_json)}};
}

}  // namespace covey::wasm
