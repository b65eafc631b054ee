#include "world/goals.hpp"

#include "base/errors.hpp"

#include "air/airspace.hpp"

namespace covey {
namespace {

// A height only picks among floors, so a goal in the open air means the ground below. One on a roof does not.
bool is_on_top_of_something(const MapView& view, const Body& body, Vec3 goal, Vec3 ground) {
  constexpr double kRoofSlack = 0.3;  // metres by which a goal may lie under the top that it means
  const double head = ground.y + body.stand_height;
  if (!view.mesh->layered() || goal.y <= head) return false;
  return !view.sight->clear_to_fire(raised(goal, kRoofSlack), at_height(flat(goal), head));
}

}  // namespace

Result<Vec3> place_goal(const MapView& view, const Body& body, AreaFilter filter, std::string_view name, Vec3 goal) {
  const Result<MeshPoint> ground = snap(view, name, goal, filter);
  const bool is_inside = contains(view.level->bounds, flat(goal));
  if (ground) return is_inside && is_on_top_of_something(view, body, goal, ground->position) ? goal : ground->position;
  if (ground.error().code != ErrorCode::off_mesh || !is_inside) return ground.error();
  if (view.mesh->layered() && goal.y != kOnGround) return goal;
  const std::optional<MeshPoint> nearest = view.mesh->nearest(goal, kUnlimited, filter);
  return at_height(flat(goal), nearest ? nearest->position.y : 0);
}

Result<Vec3> place_in_air(const MapVersion& map, const GroupDef& group, std::string_view name, Vec3 point) {
  return Airspace(map, group.body.radius, *group.flight).place(name, point);
}

Result<MeshPoint> place_member(const MapVersion& map, const MapView& view, const GroupDef& group, bool lands,
                               std::string_view name, Vec3 point) {
  constexpr double kStandingSlack = 0.3;  // metres over the ball's own radius
  if (!group.flight) return snap(view, name, point, group.filter);
  if (lands) {
    Result<MeshPoint> ground = snap(view, name, point, group.filter);
    if (point.y == kOnGround || (ground && point.y - ground->position.y < group.body.radius + kStandingSlack))
      return ground;
  }
  const Result<Vec3> centre = place_in_air(map, group, name, point);
  COVEY_TRY(centre);
  return MeshPoint{*centre};
}

}  // namespace covey
