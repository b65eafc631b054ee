// Adds, moves and removes agents.
#include "squad/guard/guarding.hpp"
#include "world/goals.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

constexpr double kMaxAgentSpeed = 1e4;
constexpr float kStandingSpeed = 0.05F;  // metres a second

bool takes_stance(const GroupState& group) {
  return group.def.kind == GroupKind::flock || group.order.type == OrderType::idle;
}

// Follows the map, unless the position is refused.
Result<MeshPoint> place_on_newest(WorldState& world, std::uint32_t group, Vec3 position) {
  const AreaFilter filter = world.bodies.group(group).def.filter;
  if (world.map.version() != world.bodies.map()) {
    const Result<MapView> newest = world.newest_view(group);
    COVEY_TRY(newest);
    COVEY_TRY(snap(*newest, "position", position, filter));
    COVEY_TRY(world.follow_map());
  }
  return snap(world.bodies.group(group).view, "position", position, filter);
}

// The game may put its flyer outside the band, but not into a solid.
Status move_flyer(WorldState& world, AgentId id, Vec3 position, Vec2 velocity) {
  const double radius = world.bodies.group(world.bodies.agent(id.index).group).def.body.radius;
  constexpr Flight kAnywhere = {.low = -kMaxFlightHeight, .high = kMaxFlightHeight};
  const Shared<MapVersion> version = world.map.version();
  if (position.y == kOnGround) position = settle(*version, position);
  const Result<Vec3> centre = Airspace(*version, radius, kAnywhere).place("position", position);
  COVEY_TRY(centre);
  COVEY_TRY(world.follow_map());
  world.flights.place(id.index, *centre, velocity);
  return {};
}

}  // namespace

void WorldState::notify_if_moved(std::string_view name, Vec3 given, Vec3 placed) const {
  constexpr double kNoticedMetres = 0.005;
  if (distance(given, placed) > kNoticedMetres)
    notify(def.log, name, ": ", given, " is outside the band or in a solid, and was moved to ", placed);
}

Gait WorldState::gait_of(const MovingBody& body, const Member* member) const {
  if (agents[body.agent].stance.posture == Posture::crouch && takes_stance(bodies.group(body.group)))
    return Gait::crouch;
  if (member != nullptr) return member->gait;
  if (bodies.group(body.group).def.flight) return body.is(MovingBody::flying) ? Gait::run : Gait::walk;
  return std::abs(body.velocity.x) + std::abs(body.velocity.z) > kStandingSpeed ? Gait::run : Gait::walk;
}

Vec2 WorldState::look_of(const MovingBody& body, const Member* member) const {
  const Vec2 given = agents[body.agent].stance.look;
  if (given != Vec2{} && takes_stance(bodies.group(body.group))) return given;
  return member != nullptr && member->look != Vec2{} ? member->look : wide(body.heading);
}

AgentId WorldState::add_agent(std::uint32_t group, MeshPoint place) {
  const AgentId id = agents.add({});
  if (bodies.group(group).def.flight && place.triangle == kNone) {
    bodies.add_flyer(id.index, group, place.position);
  } else {
    bodies.add(id.index, group, place);
  }
  flocks.add_member(id.index);
  flights.add_member(id.index);
  if (is_squad(group)) squads.add_member(group, id, bodies.group(group).def.body);
  return id;
}

void WorldState::remove_agent(AgentId id) {
  const std::uint32_t group = bodies.agent(id.index).group;
  if (is_squad(group)) squads.remove_member(group, id);
  if (bodies.group(group).def.team != 0) observers.remove_target(target_id(id));
  flocks.remove_member(id.index);
  flights.remove_member(id.index);
  bodies.remove(id.index);
  agents.remove(id);
}

Result<AgentId> World::add_agent(GroupId group, Vec3 position) {
  WorldState& world = *state_;
  if (!world.groups.holds(group)) return stale("group", group);
  const GroupState& state = world.bodies.group(group.index);
  COVEY_TRY(world.check_room(state.def, state.members, 1));
  const Result<MapView> view = world.newest_view(group.index);
  COVEY_TRY(view);
  const auto find_place = [&](const MapView& on) {
    return place_member(*world.map.version(), on, state.def, state.order.land, "position", position);
  };
  if (world.map.version() != world.bodies.map()) {
    COVEY_TRY(find_place(*view));
    COVEY_TRY(world.follow_map());
  }
  const Result<MeshPoint> place = find_place(state.view);
  COVEY_TRY(place);
  if (place->triangle == kNone) world.notify_if_moved("position", position, place->position);
  return world.add_agent(group.index, *place);
}

Status World::remove_agent(AgentId id) {
  if (!state_->agents.holds(id)) return stale("agent", id);
  state_->remove_agent(id);
  return {};
}

Status World::move_agent(AgentId id, Vec3 position, Vec2 velocity) {
  WorldState& world = *state_;
  if (!world.agents.holds(id)) return stale("agent", id);
  COVEY_TRY(check_range("velocity", length(velocity), 0, kMaxAgentSpeed));
  COVEY_TRY(check_point("position", position));
  if (world.bodies.agent(id.index).is(MovingBody::flying)) return move_flyer(world, id, position, velocity);
  if (world.bodies.keeps_to_link(id.index, position)) return {};
  const std::uint32_t group = world.bodies.agent(id.index).group;
  std::optional<MeshPoint> place;
  if (world.bodies.is_near(id.index, position)) {
    // The nearest ground to a point that an obstacle has just covered may lie beyond a wall.
    COVEY_TRY(world.follow_map());
    place = world.bodies.ground_near(id.index, position);
  } else {
    const Result<MeshPoint> snapped = place_on_newest(world, group, position);
    COVEY_TRY(snapped);
    place = *snapped;
  }
  if (!place || !world.bodies.place(id.index, *place, velocity)) return {};
  world.flocks.member_jumped(id.index);
  if (world.is_squad(group)) world.squads.unsettle(group);
  return {};
}

Status World::set_mover(AgentId id, Mover mover) {
  if (!state_->agents.holds(id)) return stale("agent", id);
  if (mover > Mover::game) return bad_input("mover: ", static_cast<int>(mover), " is no mover");
  state_->bodies.set_game_moved(id.index, mover == Mover::game);
  return {};
}

Status World::set_stance(AgentId id, Stance stance) {
  WorldState& world = *state_;
  if (!world.agents.holds(id)) return stale("agent", id);
  if (stance.posture > Posture::crouch)
    return bad_input("posture: ", static_cast<int>(stance.posture), " is no posture");
  COVEY_TRY(check_point("look", stance.look));
  world.agents[id.index].stance = {stance.posture, unit(stance.look, {})};
  const std::uint32_t group = world.bodies.agent(id.index).group;
  Member* member = world.squads.member(group, id);
  if (member == nullptr || !takes_stance(world.bodies.group(group))) return {};
  member->crouched = stance.posture == Posture::crouch;
  member->gait = member->crouched ? Gait::crouch : Gait::walk;
  return {};
}

Status World::set_user_data(AgentId id, std::uint64_t user_data) {
  if (!state_->agents.holds(id)) return stale("agent", id);
  state_->agents[id.index].user_data = user_data;
  return {};
}

}  // namespace covey
