// Threats and groups, as they are set up.
#include "covey/names.hpp"
#include "io/replay/views.hpp"
#include "map/map_view.hpp"

namespace covey::replay {
namespace {

Json heights_of(const Map& map, const Vector<Vec3>& points) {
  const Shared<MapVersion> version = map.version();
  return list_of(points, [&](Vec3 point) { return hundredths(settle(*version, point).y); });
}

Json settings_view(const GroupDef& def) {
  const Sector sensor = def.steering.sensors.empty() ? Sector{} : def.steering.sensors.front();
  const FlockWeights& weights = def.steering.weights;
  return {{"angle", sensor.angle},          {"radius", sensor.radius},          {"cohesion", weights.cohesion},
          {"alignment", weights.alignment}, {"separation", weights.separation}, {"obstacles", weights.obstacles},
          {"goal", weights.goal},           {"caution", def.caution},           {"variety", def.variety}};
}

Json sight_view(const Threat& threat) {
  return {{"fov", threat.view.angle}, {"range", threat.view.radius}, {"awareness", threat.awareness}};
}

}  // namespace

Json threat_view(const Map& map, const Threat& threat) {
  Vector<Vec3> patrol = threat.patrol.points;
  if (!patrol.empty()) patrol.insert(patrol.begin(), threat.position);
  Json view = sight_view(threat);
  view.update({{"name", threat.name.c_str()},
               {"eyeHeight", threat.eye_height},
               {"patrol", xz_list(patrol)},
               {"patrolHeights", heights_of(map, patrol)}});
  return view;
}

Json group_view(const Map& map, const GroupDef& def, const Order& order, std::size_t count) {
  const bool has_point =
      order.type == OrderType::move || order.type == OrderType::attack || order.type == OrderType::seek;
  Vector<Vec3> goals = order.goals;
  if (has_point && goals.empty()) goals.push_back(order.goal);
  const bool flies = def.flight && !order.land;
  const auto sensor_view = [](Sector sensor) { return Json{{"angle", sensor.angle}, {"radius", sensor.radius}}; };
  return {
      {"name", def.name.c_str()},
      {"kind", name_of(def.kind)},
      {"order", name_of(order.type)},
      {"count", count},
      {"team", def.team},
      {"radius", def.body.radius},
      {"standHeight", def.body.stand_height},
      {"crouchHeight", def.body.crouch_height},
      {"flies", def.flight.has_value()},
      {"ceiling", def.flight ? hundredths(def.flight->high) : 0},
      {"observes", def.observes || order.type == OrderType::guard},
      {"view", sight_view(def.weapon)},
      {"sensors", list_of(def.steering.sensors, sensor_view)},
      {"goals", xz_list(goals)},
      {"goalHeights", flies && order.goal.y != kOnGround ? list_of(goals, [](Vec3 goal) { return hundredths(goal.y); })
                                                         : heights_of(map, goals)},
      {"within", order.within},
      {"settings", settings_view(def)}};
}

}  // namespace covey::replay
