// What a world tells of its groups and agents.
#include "squad/guard/guarding.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

bool has_arrived(const MovingBody& body, const Member* member) {
  return member != nullptr ? member->arrived : body.is(MovingBody::arrived);
}

// Each as the member that last knew of it has it.
void list_intruders(const WorldState& world, const Squad& squad, Vector<Contact>& contacts) {
  for (const Member& member : squad.members) {
    const Mind* mind = world.observers.find(observer_id(member.agent));
    for (const Track& track : mind != nullptr ? std::span(mind->tracks) : std::span<const Track>()) {
      if (!track.is_known()) continue;
      const Contact contact = {{.agent = agent_id(track.target)}, track.last.position, world.time - track.last.time};
      const auto known = std::find_if(contacts.begin(), contacts.end(),
                                      [&](const Contact& each) { return each.enemy == contact.enemy; });
      if (known == contacts.end()) {
        contacts.push_back(contact);
      } else if (contact.age < known->age) {
        *known = contact;
      }
    }
  }
}

}  // namespace

Result<GroupDef> World::group(GroupId id) const {
  if (!state_->groups.holds(id)) return stale("group", id);
  return state_->bodies.group(id.index).def;
}

Result<Order> World::order(GroupId id) const {
  if (!state_->groups.holds(id)) return stale("group", id);
  return state_->bodies.group(id.index).order;
}

Vector<GroupId> World::groups() const { return state_->groups.ids(); }

Result<Vector<AgentId>> World::members(GroupId id) const {
  if (!state_->groups.holds(id)) return stale("group", id);
  Vector<AgentId> ids;
  state_->bodies.for_each_member(id.index, [&](std::uint32_t agent) { ids.push_back(state_->agents.id_at(agent)); });
  return ids;
}

Status World::squad(GroupId id, SquadReport& report) const {
  const WorldState& world = *state_;
  if (!world.groups.holds(id)) return stale("group", id);
  const Squad* squad = world.squads.find(id.index);
  if (squad == nullptr) return bad_input("group: is a flock, not a squad");
  report.judgement = {squad->decision, sentence_for(squad->reason), squad->own_strength, squad->enemy_strength,
                      squad->judged_at};
  report.overruled = squad->overruled.has_value();
  report.members.clear();
  report.sightings.clear();
  report.contacts.clear();
  for (const Member& member : squad->members) {
    const Peek peek = member.fighter && member.fighter->is_up ? member.fighter->peek : Peek::none;
    report.members.push_back({member.agent, member.activity, member.stamina, member.post().has_value(),
                              member.post().value_or(Vec3{}), member.target, peek,
                              member.errand && !member.done() ? member.errand->manoeuvre : Manoeuvre::none,
                              world.foe_records.suppression({.agent = member.agent}, world.time)});
    for (const Member::Aim& aim : member.aims) {
      if (aim.seen) report.sightings.push_back({aim.enemy, member.agent, aim.aim});
    }
  }
  for (const Memory& memory : squad->memories)
    report.contacts.push_back({memory.enemy, memory.position, world.time - memory.time});
  if (world.bodies.group(id.index).order.type == OrderType::guard) {
    report.contacts.clear();
    list_intruders(world, *squad, report.contacts);
    return {};
  }
  const GroupDef& def = world.bodies.group(id.index).def;
  for (std::uint32_t i = 0; i < world.threats.capacity() && def.tactics.omniscient; ++i) {
    if (world.threats.alive(i))
      report.contacts.push_back({{world.threats.id_at(i)}, pose_at(world.threats[i], world.time).position});
  }
  for (std::uint32_t group = 0; group < world.groups.capacity() && def.tactics.omniscient && def.team != 0; ++group) {
    if (!world.groups.alive(group) || world.bodies.group(group).def.team == 0 ||
        world.bodies.group(group).def.team == def.team)
      continue;
    world.bodies.for_each_member(group, [&](std::uint32_t agent) {
      report.contacts.push_back({{{}, world.agents.id_at(agent)}, world.bodies.agent(agent).point().position});
    });
  }
  return {};
}

Result<AgentState> World::agent(AgentId id) const {
  if (!state_->agents.holds(id)) return stale("agent", id);
  const MovingBody& body = state_->bodies.agent(id.index);
  const Member* member = state_->squads.member(body.group, id);
  const LinkCrossing* crossing = state_->bodies.crossing_of(id.index);
  return AgentState{.group = state_->groups.id_at(body.group),
                    .position = body.point().position,
                    .velocity = wide(body.velocity),
                    .heading = wide(body.heading),
                    .gait = state_->gait_of(body, member),
                    .leader = body.is(MovingBody::leader),
                    .arrived = has_arrived(body, member),
                    .hazard = member != nullptr ? member->hazard : 0,
                    .wanted_velocity = state_->bodies.wanted_velocity(body),
                    .mover = body.is(MovingBody::game_moved) ? Mover::game : Mover::world,
                    .trapped = body.is(MovingBody::flying) ? state_->flights.is_trapped(id.index) : body.is_trapped(),
                    .user_data = state_->agents[id.index].user_data,
                    .link = crossing != nullptr ? crossing->link : LinkId{},
                    .link_progress = crossing != nullptr ? crossing->progress() : 0,
                    .link_reversed = crossing != nullptr && crossing->reversed,
                    .queued_for = state_->bodies.queued_for(body),
                    .look = state_->look_of(body, member),
                    .flight = state_->flight_of(body)};
}

std::uint32_t World::agent_count() const { return state_->agents.size(); }
std::uint32_t World::agent_slots() const { return state_->agents.capacity(); }
AgentId World::agent_at(std::uint32_t index) const {
  return state_->agents.alive(index) ? state_->agents.id_at(index) : AgentId{};
}

void World::copy_poses(std::span<AgentPose> poses, std::uint32_t first) const {
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const AgentId id = first + i < agent_slots() ? agent_at(static_cast<std::uint32_t>(first + i)) : AgentId{};
    poses[i] = {};
    if (!id) continue;
    const MovingBody& body = state_->bodies.agent(id.index);
    const Member* member = state_->squads.member(body.group, id);
    poses[i] = {.position = body.point().position,
                .heading = wide(body.heading),
                .gait = state_->gait_of(body, member),
                .alive = true,
                .leader = body.is(MovingBody::leader),
                .arrived = has_arrived(body, member),
                .velocity = wide(body.velocity),
                .wanted_velocity = state_->bodies.wanted_velocity(body),
                .user_data = state_->agents[id.index].user_data,
                .look = state_->look_of(body, member),
                .flight = state_->flight_of(body)};
    if (!body.is(MovingBody::on_link)) continue;
    const LinkCrossing& crossing = *state_->bodies.crossing_of(id.index);
    poses[i].link = crossing.link;
    poses[i].link_progress = crossing.progress();
  }
}

Result<SteeringReport> World::steering(AgentId id) const {
  if (!state_->agents.holds(id)) return stale("agent", id);
  if (state_->bodies.agent(id.index).is(MovingBody::flying)) return state_->flights.steering(id.index);
  return state_->flocks.steering(id.index);
}

Result<Vector<Waypoint>> World::plan(AgentId id) const {
  if (!state_->agents.holds(id)) return stale("agent", id);
  const MovingBody& body = state_->bodies.agent(id.index);
  Vector<Waypoint> waypoints;
  if (const Member* member = state_->squads.member(body.group, id))
    remaining_route(*member, body.point().position, state_->time, waypoints);
  return waypoints;
}

}  // namespace covey
