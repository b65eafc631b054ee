// The order of a step: follow the map, sense, think, plan, ask for velocities, move, and report.
#include "squad/line_of_fire.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

constexpr double kLeastStepSeconds = 1e-6;  // dividing by a shorter one would overflow a float
// Observers and beliefs each get this part of the planning work, and never less than the least.
constexpr std::uint64_t kSensingParts = 4, kLeastSensingWork = 100;
constexpr double kDuckedShare = 0.53;  // of the height of a threat's eye

}  // namespace

void WorldState::list_threats() {
  if (listed_revision == threats_revision) return;
  listed_revision = threats_revision;
  threat_list.resize(threats.size());
  watchers.clear();
  for (std::uint32_t index = 0; index < threats.capacity(); ++index) {
    if (!threats.alive(index)) continue;
    Threat& listed = threat_list[watchers.size()];
    listed = threats[index];
    watchers.push_back(watcher_at(listed, 0));
  }
}

void WorldState::list_foes() {
  foes.clear();
  if (!squads.any()) return;
  for (std::uint32_t index = 0, listed = 0; index < threats.capacity(); ++index) {
    if (!threats.alive(index)) continue;
    const Threat& threat = threat_list[listed];
    Watcher watcher = watchers[listed++];
    if (moves(threat)) move_watcher(watcher, threat, time);
    watcher.eye = eye_of(bodies.map()->sight, watcher);
    Foe& foe =
        foes.emplace_back(Foe{{threats.id_at(index)}, &threat, watcher, raised(watcher.eye, -threat.eye_height), 0});
    foe.stand_height = threat.eye_height;
    foe.shelter = raised(foe.feet, kDuckedShare * threat.eye_height);
    foe.cover_factor = Fighting().cover_factor;
    foe.suppression = foe_records.suppression(foe.enemy, time);
  }
  for (std::uint32_t group = 0; group < groups.capacity(); ++group) {
    if (!groups.alive(group) || bodies.group(group).def.team == 0) continue;
    const GroupDef& team = bodies.group(group).def;
    const OrderType order = bodies.group(group).order.type;
    Watcher watcher = watcher_at(team.weapon, 0);
    watcher.walking_eye_height = 0;
    bodies.for_each_member(group, [&](std::uint32_t agent) {
      const MovingBody& body = bodies.agent(agent);
      if (body.is(MovingBody::groundless)) return;
      const Vec3 feet = body.point().position;
      const Member* member = squads.member(group, agents.id_at(agent));
      const Body& shape = bodies.group(group).shape_of(body);
      watcher.eye = raised(feet, shape.head_height(gait_of(body, member)));
      watcher.facing = look_of(body, member);
      Foe& foe = foes.emplace_back(Foe{{{}, agents.id_at(agent)}, &team.weapon, watcher, feet, team.team});
      foe.stand_height = shape.stand_height;
      foe.visibility = team.body.visibility;
      foe.velocity = wide(body.velocity);
      foe.shelter = member != nullptr ? shelter_of(*member, feet, team.body) : raised(feet, shape.crouch_height);
      foe.cover_factor = team.fighting.cover_factor;
      foe.suppression = foe_records.suppression(foe.enemy, time);
      // A guard fires only once it is sure of an intruder.
      const bool chases = member != nullptr && member->guard && member->guard->state == GuardState::chasing;
      foe.holds_fire = order == OrderType::engage || (order == OrderType::guard && !chases);
    });
  }
}

void WorldState::drop_lost_targets() {
  for (std::uint32_t index = 0; index < groups.capacity(); ++index) {
    const GroupState& group = bodies.group(index);
    if (!group.has_target_group()) continue;
    const GroupId target = group.order.target_group;
    if (groups.holds(target) && (bodies.group(target.index).members > 0 || group.members == 0)) continue;
    give_order(index, {});
    events.push_back({EventType::target_lost, time, group_ids[index]});
  }
}

void WorldState::charge(std::uint64_t work) {
  work_spent += work;
  work_left -= std::min(work_left, work);
}

// The parts of a long step share one budget.
void WorldState::spend_planning_work(const Battlefield& field) {
  static_assert(FlockPlanner::kClient == 0 && SquadSearches::kClient == 1 && AirPlanner::kClient == 2);
  const std::array<PlanningClient*, 3> clients = {&flocks.planner(), &squads.planner(field), &flights.planner()};
  const std::uint64_t repaid = std::min(work_left, planning.overrun());
  const std::uint64_t spent = planning.advance(work_left, clients, def.parallel_searches, def.tasks);
  work_spent += spent;
  work_left -= std::min(work_left, repaid + spent);
}

// Removes whoever the events from this one on say is gone.
void WorldState::settle_events(std::size_t first) {
  for (std::size_t i = first, end = events.size(); i < end; ++i) {
    Event event = events[i];
    if (def.game_damage && (event.type == EventType::strike || event.type == EventType::hit)) continue;
    if (event.type == EventType::strike && threats.holds(event.threat)) {
      threats.remove(event.threat);
      ++threats_revision;
    }
    if (event.type == EventType::strike && agents.holds(event.other)) remove_agent(event.other);
    const bool exits = event.type == EventType::arrived && bodies.group(event.group.index).order.exit;
    if (!agents.holds(event.agent) || !(exits || event.type == EventType::hit)) continue;
    remove_agent(event.agent);
    event.type = EventType::left;
    if (exits) events.push_back(event);
  }
}

// `share` is the work that observers may take, and as much again for beliefs.
void WorldState::advance(double seconds, std::uint64_t share) {
  const std::size_t first_event = events.size();
  charge(sense(seconds, share));
  drop_lost_targets();
  list_threats();
  list_foes();
  const Battlefield field = {bodies.map(), bodies,  foes,     group_ids,   events,   time,
                             seconds,      changes, planning, foe_records, observers};
  const FlockStep flock_step = {time, seconds, threat_list, threats_revision, def.tasks, def.simd};
  const FlockClock clock = flocks.clock(flock_step);
  flights.think(flock_step, clock);
  flocks.think(flock_step);
  squads.think(field);
  charge(squads.keep_searches(field, share));
  spend_planning_work(field);
  squads.march(field);
  changes.clear();
  level_has_changed = false;

  bodies.step({seconds, def.tasks, def.simd}, flocks.steerer());
  time += seconds;

  report_links_and_doors(seconds);
  const auto report = [&](std::span<const FlockEvent> happened) {
    for (const FlockEvent& event : happened) {
      const AgentId agent = event.agent == kNone ? AgentId{} : agents.id_at(event.agent);
      events.push_back({event.type, time, group_ids[event.group], agent});
    }
  };
  report(flocks.end_step());
  report(flights.step(clock, {seconds, def.tasks, def.simd}));
  bodies.report_trapped([&](std::uint32_t agent) {
    events.push_back({EventType::trapped, time, group_ids[bodies.agent(agent).group], agents.id_at(agent)});
  });
  list_foes();
  squads.resolve_combat(
      {bodies.map(), bodies, foes, group_ids, events, time, seconds, {}, planning, foe_records, observers}, def.hits,
      def.game_damage);
  settle_events(first_event);
}

Status World::step(double seconds) {
  WorldState& world = *state_;
  COVEY_TRY(check_range("seconds", seconds, 0, kMaxStepSeconds));
  COVEY_TRY(world.follow_map());
  world.events.clear();
  world.noises.clear();
  world.shots.swap(world.new_shots);
  world.new_shots.clear();
  world.work_spent = 0;
  world.work_left = world.def.planning_work;
  if (seconds < kLeastStepSeconds) return {};
  world.bake_level_changes();
  COVEY_TRY(world.follow_map());
  world.events.reserve(std::min<std::size_t>(2ULL * world.agents.size(), 256) + 4ULL * world.groups.size());
  world.group_ids.clear();
  for (std::uint32_t group = 0; group < world.groups.capacity(); ++group)
    world.group_ids.push_back(world.groups.id_at(group));
  const double parts = std::max(1.0, std::ceil(seconds / kLongestBodyStep - 1e-9));
  const std::uint64_t share =
      std::max(kLeastSensingWork, world.def.planning_work / kSensingParts / static_cast<std::uint64_t>(parts));
  for (double part = 0; part < parts; ++part) {
    // The part before may have opened or shut a door.
    if (part > 0) COVEY_TRY(world.follow_map());
    world.advance(seconds / parts, share);
  }
  return {};
}

}  // namespace covey
