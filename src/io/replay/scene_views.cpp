// The views of a scene and its run, as text.
#include "covey/replay.hpp"
#include "io/replay/views.hpp"
#include "io/scene/map_shapes.hpp"

namespace covey {

std::string stage_json(const Scene& scene, const Map& map) {
  using namespace replay;
  const MapShapes shapes = shapes_of(map);
  Json view = level_view(map, scene.groups.empty() ? scene.body : scene.groups.front().def.body);
  for (const ObstacleId id : map.obstacles()) view["obstacles"].push_back(obstacle_view(map, *map.obstacle(id)));
  view.update(areas_view(shapes.areas));
  view.update(links_view(map, shapes.links));
  view.update(doors_view(map, shapes.doors));
  view["source"] = scene.source;
  view["description"] = scene.description;
  view["threats"] = list_of(scene.threats, [&](const Threat& threat) { return threat_view(map, threat); });
  view["groups"] = list_of(scene.groups, [&](const SceneGroup& group) {
    return group_view(map, group.def, group.order, group.members.size());
  });
  return json_text(view);
}

std::string moment_json(const SceneRun& run) {
  return replay::json_text(replay::moment_view(run.world(), run.time(), run.groups(), run.threats()));
}

std::string notes_json(const SceneRun& run, bool with_routine) {
  using namespace replay;
  Json kept = Json::array();
  for (Json& note : notes_view(run.world(), run.time(), {run.events(), run.noises(), run.reported_shots()})) {
    if (with_routine || !note.contains("routine")) kept.push_back(std::move(note));
  }
  return json_text(kept);
}

}  // namespace covey
