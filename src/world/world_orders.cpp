// Checks orders, and tells a new one from one that is repeated.
#include "world/goals.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

// A goal has moved a little if it has gone at most this many metres, or this share of the way to it.
constexpr double kLittleMetres = 3, kLittleShare = 0.2;

bool differs_only_in_goals(const Order& a, const Order& b) {
  return a.type == b.type && a.goals.size() == b.goals.size() && a.points == b.points && a.within == b.within &&
         a.exit == b.exit && a.target_group == b.target_group && a.target_threat == b.target_threat &&
         a.reach == b.reach && a.facing == b.facing && a.land == b.land;
}

// For points that were given on the mesh. Their heights only pick a floor.
bool is_repeated(const GroupState& group, const Order& order) {
  const bool has_floors = group.view.mesh->layered() || is_flown(group.def, order);
  const auto is_same = [&](Vec3 given, Vec3 placed) {
    return flat(given) == flat(placed) &&
           (has_floors ? given.y == placed.y : static_cast<bool>(check_point("", given)));
  };
  const Order& old = group.order;
  return differs_only_in_goals(old, order) && is_same(order.goal, old.goal) &&
         std::equal(order.goals.begin(), order.goals.end(), old.goals.begin(), is_same);
}

// Whether the group can keep its plan, and mend it.
bool goal_only_moved(const Bodies& bodies, const GroupState& group, const Order& order) {
  const Order& old = group.order;
  if (!differs_only_in_goals(old, order)) return false;
  if (order.type != OrderType::move && order.type != OrderType::attack) return true;
  if (!order.goals.empty()) {
    const auto is_near = [](Vec3 a, Vec3 b) { return distance(a, b) <= kLittleMetres; };
    return std::equal(order.goals.begin(), order.goals.end(), old.goals.begin(), is_near);
  }
  const double metres_left = group.members == 0 ? 0 : distance(bodies.agent(group.first_member).place, flat(old.goal));
  return distance(order.goal, old.goal) <= std::max(kLittleMetres, kLittleShare * metres_left);
}

Status check_target(const WorldState& world, const GroupDef& def, const Order& order) {
  const OrderType type = order.type;
  const bool is_hostile = type == OrderType::attack || type == OrderType::engage;
  if (is_hostile && order.target_threat) {
    if (world.threats.holds(order.target_threat)) return {};
    return inside(stale("threat", order.target_threat), "target_threat: ");
  }
  if (!is_hostile && type != OrderType::chase && type != OrderType::intercept && type != OrderType::evade) return {};
  if (!world.groups.holds(order.target_group)) return inside(stale("group", order.target_group), "target_group: ");
  const std::uint32_t team = world.bodies.group(order.target_group.index).def.team;
  if (is_hostile && (def.team == 0 || team == 0 || team == def.team))
    return bad_input("target_group: a squad can attack or engage only a group of another team");
  return {};
}

}  // namespace

Status validate(const Order& order) {
  if (order.type > OrderType::engage) return bad_input("type: ", static_cast<int>(order.type), " is no order");
  COVEY_TRY(check_point("goal", order.goal));
  COVEY_TRY(check_point("facing", order.facing));
  for (const Vec3 goal : order.goals) COVEY_TRY(check_point("goals", goal));
  for (const Vec3 point : order.points) COVEY_TRY(check_point("points", point));
  COVEY_TRY(check_range("within", order.within, 0, kMaxLevelSide));
  return check_range("reach", order.reach, 0, kMaxLevelSide);
}

Status check_goal_count(const Order& order, std::size_t members) {
  if (order.goals.empty() || members == 0 || order.goals.size() == members) return {};
  return bad_input("goals: has ", order.goals.size(), " points for ", members, " members");
}

Result<Order> WorldState::placed_order(const MapVersion& version, const MapView& view, const GroupDef& group,
                                       Order order) const {
  COVEY_TRY(validate(order));
  const auto place = [&](std::string_view name, Vec3& point) -> Status {
    const Result<Vec3> placed = is_flown(group, order) ? place_in_air(version, group, name, point)
                                                       : place_goal(view, group.body, group.filter, name, point);
    COVEY_TRY(placed);
    point = *placed;
    return {};
  };
  const OrderType type = order.type;
  if (type >= OrderType::hide && group.kind != GroupKind::squad)
    return bad_input("type: only a squad can hide, attack, guard or engage");
  if (order.land && !group.flight) return bad_input("land: only a flock that flies can land");
  if (type != OrderType::move) order.goals.clear();
  if (type != OrderType::follow && type != OrderType::guard) order.points.clear();
  for (std::size_t i = 0; i < order.goals.size(); ++i) {
    if (const Status placed = place("", order.goals[i]); !placed) return inside(placed.error(), "goals[", i, "]");
  }
  for (std::size_t i = 0; i < order.points.size(); ++i) {
    if (is_flown(group, order)) {
      if (const Status placed = place("", order.points[i]); !placed) return inside(placed.error(), "points[", i, "]");
      continue;
    }
    const Result<MeshPoint> ground = snap(view, "", order.points[i], group.filter);
    if (!ground) return inside(ground.error(), "points[", i, "]");
    order.points[i] = ground->position;
  }
  if ((type == OrderType::move && order.goals.empty()) || type == OrderType::seek || type == OrderType::attack)
    COVEY_TRY(place("goal", order.goal));
  COVEY_TRY(check_target(*this, group, order));
  return order;
}

void WorldState::notify_of_moved_points(const GroupDef& group, const Order& given, const Order& placed) const {
  if (!is_flown(group, placed) || def.log.write == nullptr) return;
  notify_if_moved("goal", given.goal, placed.goal);
  for (std::size_t i = 0; i < placed.goals.size(); ++i)
    notify_if_moved(join("goals[", i, "]"), given.goals[i], placed.goals[i]);
  for (std::size_t i = 0; i < placed.points.size(); ++i)
    notify_if_moved(join("points[", i, "]"), given.points[i], placed.points[i]);
}

void WorldState::give_order(std::uint32_t group, const Order& order) {
  bodies.set_order(group, order);
  flocks.order(group);
  flights.order(group);
  if (is_squad(group)) squads.order(group);
  if (order.type != OrderType::guard) return;
  // One that has yet to take a step starts out facing that way.
  bodies.for_each_member(group, [&](std::uint32_t agent) {
    if (bodies.agent(agent).is(MovingBody::fresh)) bodies.face(agent, order.facing);
  });
}

Status World::set_order(GroupId id, const Order& order) {
  WorldState& world = *state_;
  if (!world.groups.holds(id)) return stale("group", id);
  const GroupState& group = world.bodies.group(id.index);
  // An order may be repeated even though an obstacle has since come to stand on its goal, or its target has gone.
  if (is_repeated(group, order)) return {};
  const Result<MapView> view = world.newest_view(id.index);
  COVEY_TRY(view);
  const Result<Order> placed = world.placed_order(*world.map.version(), *view, group.def, order);
  COVEY_TRY(placed);
  if (*placed == group.order) return {};
  const bool mends = goal_only_moved(world.bodies, group, *placed);
  if (!mends) COVEY_TRY(check_goal_count(*placed, group.members));

  COVEY_TRY(world.follow_map());
  world.notify_of_moved_points(group.def, order, *placed);
  if (!mends) {
    world.give_order(id.index, *placed);
    return {};
  }
  const Vector<Vec3> old_goals = group.order.goals;
  world.bodies.set_order(id.index, *placed);
  world.flocks.goal_moved(id.index, old_goals);
  world.flights.goal_moved(id.index, old_goals);
  const bool has_goal = placed->type == OrderType::move || placed->type == OrderType::attack;
  if (world.is_squad(id.index) && has_goal) world.squads.goal_moved(id.index);
  return {};
}

Status World::overrule(GroupId id, std::optional<Decision> decision) {
  if (!state_->groups.holds(id)) return stale("group", id);
  if (!state_->is_squad(id.index)) return bad_input("group: is a flock, and only a squad decides");
  if (decision > Decision::fall_back) return bad_input("decision: ", static_cast<int>(*decision), " is no decision");
  state_->squads.overrule(id.index, decision);
  return {};
}

}  // namespace covey
