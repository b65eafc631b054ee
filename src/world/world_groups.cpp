// Adds, changes and removes groups.
#include "flock/settings.hpp"
#include "world/goals.hpp"
#include "world/world_state.hpp"

namespace covey {

Status validate(const GroupDef& def) {
  if (def.kind > GroupKind::squad) return bad_input("kind: ", static_cast<int>(def.kind), " is no kind");
  if (const Status valid = validate(def.body); !valid) return inside(valid.error(), "body.");
  COVEY_TRY(check_range("speed", def.speed, 0.001, kUnlimited));
  COVEY_TRY(check_range("caution", def.caution, 0, kMaxCaution));
  COVEY_TRY(check_costs(def.costs));
  COVEY_TRY(check_range("variety", def.variety, 0, 100));
  if (const Status valid = validate(def.steering); !valid) return inside(valid.error(), "steering.");
  if (const Status valid = validate(def.tactics); !valid) return inside(valid.error(), "tactics.");
  if (const Status valid = validate(def.weapon); !valid) return inside(valid.error(), "weapon.");
  if (const Status valid = validate(def.senses); !valid) return inside(valid.error(), "senses.");
  if (const Status valid = validate(def.guarding); !valid) return inside(valid.error(), "guarding.");
  if (const Status valid = validate(def.fighting); !valid) return inside(valid.error(), "fighting.");
  if (!def.flight) return {};
  if (def.kind != GroupKind::flock) return bad_input("flight: only a flock can fly");
  if (const Status valid = validate(*def.flight); !valid) return inside(valid.error(), "flight.");
  return check_range("flight.least_speed", def.flight->least_speed, 0, std::min(def.body.run_speed, def.speed));
}

std::uint32_t WorldState::foe_count() const {
  std::uint32_t count = threats.size();
  for (std::uint32_t group = 0; group < groups.capacity(); ++group) {
    if (groups.alive(group) && bodies.group(group).def.team != 0) count += bodies.group(group).members;
  }
  return count;
}

Status WorldState::check_room(const GroupDef& group, std::size_t members, std::size_t added) const {
  if (agents.size() + added > kMaxAgents) return bad_input("members: a world holds at most ", kMaxAgents, " agents");
  if (group.kind == GroupKind::squad && members + added > kMaxSquadSize)
    return bad_input("members: a squad has at most ", kMaxSquadSize);
  if (group.team != 0 && foe_count() + added > kMaxThreats)
    return bad_input("members: a world holds at most ", kMaxThreats, " threats and members of teams");
  return {};
}

Result<GroupId> World::add_group(const GroupDef& def, std::span<const Vec3> members, const Order& order) {
  WorldState& world = *state_;
  COVEY_TRY(validate(def));
  COVEY_TRY(world.check_room(def, 0, members.size()));
  const Shared<MapVersion> version = world.map.version();
  const Result<MapView> view = view_of(*version, def.body);
  COVEY_TRY(view);
  Vector<MeshPoint> places;
  places.reserve(members.size());
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Result<MeshPoint> place = place_member(*version, *view, def, order.land, "", members[i]);
    if (!place) return inside(place.error(), "members[", i, "]");
    places.push_back(*place);
  }
  const Result<Order> placed = world.placed_order(*version, *view, def, order);
  if (!placed) return inside(placed.error(), "order.");
  if (const Status counted = check_goal_count(*placed, members.size()); !counted)
    return inside(counted.error(), "order.");

  COVEY_TRY(world.follow_map());
  // Following may have baked another group's mesh, and so made one more version.
  if (world.bodies.map() != version) return add_group(def, members, order);
  const GroupId id = world.groups.add({});
  world.bodies.set_group(id.index, def);
  world.flocks.add_group(id.index);
  world.flights.add_group(id.index);
  if (def.kind == GroupKind::squad) world.squads.add(id.index);
  if (members.size() > world.agents.capacity()) {
    world.agents.reserve(world.agents.capacity() + count_of(members));
    world.bodies.reserve(world.agents.capacity() + count_of(members), def.flight.has_value());
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    world.add_agent(id.index, places[i]);
    if (places[i].triangle == kNone && places[i].position != members[i])
      world.notify_if_moved(join("members[", i, "]"), members[i], places[i].position);
  }
  world.notify_of_moved_points(def, order, *placed);
  world.give_order(id.index, *placed);
  return id;
}

Status World::set_group(GroupId id, const GroupDef& def) {
  WorldState& world = *state_;
  if (!world.groups.holds(id)) return stale("group", id);
  COVEY_TRY(validate(def));
  const GroupDef old = world.bodies.group(id.index).def;
  if (def.kind != old.kind) return bad_input("kind: cannot change");
  if (def.flight.has_value() != old.flight.has_value())
    return bad_input("flight: cannot be given or taken away; an order with `land` brings a flock down");
  if (def.body.radius != old.body.radius || def.body.stand_height != old.body.stand_height ||
      def.body.crouch_height != old.body.crouch_height) {
    return bad_input("body: its size cannot change");
  }
  if (def.team != 0 && old.team == 0 && world.foe_count() + world.bodies.group(id.index).members > kMaxThreats)
    return bad_input("team: a world holds at most ", kMaxThreats, " threats and members of teams");

  COVEY_TRY(world.follow_map());
  world.bodies.set_group(id.index, def);
  world.flocks.change_settings(id.index, old);
  world.flights.change_settings(id.index, old);
  const bool alters_plan = def.body != old.body || def.caution != old.caution || def.variety != old.variety ||
                           def.speed != old.speed || def.filter != old.filter || def.costs != old.costs ||
                           def.tactics != old.tactics || def.team != old.team;
  if (alters_plan && def.kind == GroupKind::squad) world.squads.unsettle(id.index);
  return {};
}

Status World::remove_group(GroupId id) {
  WorldState& world = *state_;
  if (!world.groups.holds(id)) return stale("group", id);
  const GroupState& group = world.bodies.group(id.index);
  while (group.members > 0) world.remove_agent(world.agents.id_at(group.first_member));
  if (world.is_squad(id.index)) world.squads.remove(id.index);
  world.flocks.remove_group(id.index);
  world.flights.remove_group(id.index);
  world.bodies.remove_group(id.index);
  world.groups.remove(id);
  return {};
}

}  // namespace covey
