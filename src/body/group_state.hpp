// What flocks and squads have in common: settings, an order, members and ground.
#pragma once

#include "body/moving_body.hpp"
#include "covey/group.hpp"
#include "covey/order.hpp"
#include "map/map_view.hpp"
#include "map/regions.hpp"

namespace covey {

inline bool is_level_with(const NavMesh& mesh, Vec3 place, Vec3 goal) {
  return !mesh.layered() || std::abs(goal.y - place.y) < 1;
}

// Whether one that stands on `ground`, the nearest to a goal that may itself have none, has arrived.
inline bool is_near_enough(const NavMesh& mesh, Vec3 ground, Vec3 goal, double within) {
  constexpr double kLeastWithin = 0.01;  // metres
  return flat_distance(ground, goal) <= std::max(within, kLeastWithin) && is_level_with(mesh, ground, goal);
}

struct GroupState {
  bool exists = false;
  GroupDef def;
  Order order;
  std::uint32_t members = 0;
  std::uint32_t flyers = 0;                                 // those members that are aloft
  std::uint32_t first_member = kNone, last_member = kNone;  // agents, in the order in which they were added

  // Of the map version that the bodies are on.
  MapView view;
  Ground ground;
  float sensor_reach = 0;   // metres, a little past its longest sensor
  double ground_speed = 0;  // its top speed on foot
  Body shape_aloft;         // its body with the head at the centre

  std::uint32_t walkers() const { return members - flyers; }
  const Body& shape_of(const MovingBody& body) const { return body.is(MovingBody::flying) ? shape_aloft : def.body; }

  // Whether its members steer themselves. Those of a squad do when it is given a flock's order.
  bool flock() const {
    const bool tactical =
        order.type == OrderType::idle || order.type == OrderType::move || order.type >= OrderType::hide;
    return def.kind == GroupKind::flock || !tactical;
  }
  bool has_target_group() const {
    return order.type == OrderType::chase || order.type == OrderType::intercept || order.type == OrderType::evade;
  }
  // `number` picks among the order's goals, if it has several. `least` is in metres, for an order that asks for less.
  bool at_goal(const MovingBody& body, std::size_t number, double least) const {
    const Vec3 goal = order.goals.empty() ? order.goal : order.goals[std::min(number, order.goals.size() - 1)];
    const double within = std::max(order.within, least);
    if (length_squared(flat(goal) - body.place) > within * within) return false;
    return !body.is(MovingBody::on_link) && !body.is(MovingBody::groundless) && is_on_floor_of(body.point(), goal);
  }
  // On stairs or a ramp, it is enough that walking straight at the goal leads to its height.
  bool is_on_floor_of(MeshPoint place, Vec3 goal) const {
    if (is_level_with(*view.mesh, place.position, goal)) return true;
    const bool is_too_steep = std::abs(goal.y - place.position.y) >= 1 + 0.5 * flat_distance(place.position, goal);
    if (is_too_steep || place.triangle == kNone) return false;
    return is_level_with(*view.mesh, view.mesh->walk(place, flat(goal), def.filter).position, goal);
  }
  float mass() const { return def.steering.holds_ground ? 1e9F : static_cast<float>(def.steering.priority); }
  double top_speed() const { return ground_speed; }
  double air_speed() const { return std::min(def.body.run_speed, def.speed); }
  // On no triangle, if the level has no open ground at all.
  MeshPoint nearest_ground(Vec3 point) const {
    return view.mesh->nearest(point, kUnlimited, def.filter).value_or(MeshPoint{point});
  }
  bool is_loaded(Vec3 point) const {
    return view.all_loaded || view.regions->is_loaded(view.regions->grid().region_at(flat(point)));
  }
  // As `nearest_ground`, but a point in a region that is not loaded stays there, on no triangle.
  MeshPoint nearest_ground_if_loaded(Vec3 point) const {
    return is_loaded(point) ? nearest_ground(point) : MeshPoint{point};
  }
};

}  // namespace covey
