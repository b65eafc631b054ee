// Follows the versions of a world's map.
#include "world/goals.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

// A map that was assigned may lack a mesh that the one before it had.
Result<MapView> view_with_mesh(Map& map, const Body& body) {
  if (Result<MapView> view = view_of(*map.version(), body)) return view;
  COVEY_TRY(map.add_body(body));
  return view_of(*map.version(), body);
}

}  // namespace

bool is_another_level(const MapVersion& before, const MapVersion& after, std::span<const MapChange> changes) {
  const auto holds_all = [](const MapChange& change) { return change.box.max.x > kMaxCoordinate; };
  return before.level != after.level && changes.size() == 1 && holds_all(changes[0]);
}

Result<MapView> WorldState::newest_view(std::uint32_t group) {
  return view_with_mesh(map, bodies.group(group).def.body);
}

void WorldState::settle_on_new_level(Vector<MovedBody>& moved) {
  for (const ThreatId id : threats.ids()) settle(*bodies.map(), threats[id.index]);
  ++threats_revision;
  for (const GroupId id : groups.ids()) {
    const GroupState& group = bodies.group(id.index);
    Order order = group.order;
    const bool has_goal = order.type == OrderType::seek || order.type == OrderType::attack ||
                          (order.type == OrderType::move && order.goals.empty());
    const auto place = [&](Vec3& goal) {
      if (is_flown(group.def, order)) {
        const Airspace space(*bodies.map(), group.def.body.radius, *group.def.flight);
        goal = space.free_point_near(goal, kMaxLevelSide).value_or(goal);
        return;
      }
      const Result<Vec3> placed = place_goal(group.view, group.def.body, group.def.filter, "", goal);
      goal = placed ? *placed : group.nearest_ground_if_loaded(goal).position;
    };
    if (has_goal) place(order.goal);
    for (Vec3& goal : order.goals) place(goal);
    for (Vec3& point : order.points) {
      if (is_flown(group.def, order)) {
        place(point);
      } else {
        point = group.nearest_ground_if_loaded(point).position;
      }
    }
    bodies.set_order(id.index, order);
  }
  flocks.change_level();
  flights.change_level(moved);
}

Status WorldState::follow_map() {
  if (map.version() == bodies.map()) return {};
  const Body* checked = nullptr;
  for (std::uint32_t index = 0; index < bodies.group_limit(); ++index) {
    const GroupState& group = bodies.group(index);
    if (!group.exists || (checked != nullptr && *checked == group.def.body)) continue;
    COVEY_TRY(newest_view(index));
    checked = &group.def.body;
  }
  Shared<MapVersion> newest = map.version();
  find_changes(*bodies.map(), *newest, new_changes);
  if (!is_another_level(*bodies.map(), *newest, new_changes)) {
    bodies.follow_map(std::move(newest), new_changes);
    flocks.follow_map(new_changes);
    flights.follow_map(new_changes, time);
    if (squads.any()) changes.insert(changes.end(), new_changes.begin(), new_changes.end());
    return {};
  }
  bodies.change_level(std::move(newest));
  Vector<MovedBody> moved;
  settle_on_new_level(moved);
  for (const GroupId id : groups.ids()) {
    if (is_squad(id.index)) squads.order(id.index);
  }
  changes.clear();
  level_has_changed = true;
  return {};
}

}  // namespace covey
