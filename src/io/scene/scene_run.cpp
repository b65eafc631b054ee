// Plays a scene, and sums it up from the world's events, with no work for agents to which nothing happens.
#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/index.hpp"
#include "base/maths.hpp"
#include "io/scene/run_state.hpp"
#include "io/scene/sections.hpp"

namespace covey {
namespace {

// A new world hands out indices from 0 up, so an id's index is its place in the scene.
template <class Handle> std::optional<std::uint32_t> place_of(const Vector<Handle>& ids, Handle id) {
  if (id && id.index < ids.size() && ids[id.index] == id) return id.index;
  return std::nullopt;
}

Status set_member_user_data(World& world, GroupId group, const Vector<std::uint64_t>& user_data) {
  if (user_data.empty()) return {};
  const Result<Vector<AgentId>> members = world.members(group);
  COVEY_TRY(members);
  if (members->size() != user_data.size()) {
    return bad_input("member_user_data: needs one number for each of ", members->size(), " members, not ",
                     user_data.size());
  }
  for (std::size_t i = 0; i < user_data.size(); ++i) COVEY_TRY(world.set_user_data((*members)[i], user_data[i]));
  return {};
}

}  // namespace

std::uint64_t steps_in(double seconds, double step) {
  return static_cast<std::uint64_t>(std::ceil(seconds / step - 1e-4));
}

WorldDef world_def(const Scene& scene, const RunOptions& options) {
  return {.seed = options.seed.value_or(scene.seed),
          .tasks = options.tasks,
          .log = options.log,
          .simd = options.simd,
          .hits = scene.hits,
          .planning_work = scene.planning_work,
          .parallel_searches = scene.parallel_searches};
}

SceneRun::State::State(const Scene& played, const Map& map, World started, const RunOptions& options)
    : scene(&played),
      world(std::move(started)),
      steps_per_frame(std::max<std::uint64_t>(1, steps_in(kFrameSeconds, played.step))),
      step(kFrameSeconds / static_cast<double>(steps_per_frame)),
      last_step(steps_in(options.seconds.value_or(played.seconds), step)),
      doors(map.doors()),
      seed(options.seed.value_or(played.seed)) {}

void SceneRun::State::index_members() {
  std::uint32_t agent = 0;
  only_moves = !scene->groups.empty();
  for (const SceneGroup& group : scene->groups) {
    only_moves = only_moves && group.order.type == OrderType::move;
    for (std::uint32_t i = 0; group.def.kind == GroupKind::squad && i < group.members.size(); ++i) {
      squad_agents.push_back(agent + i);
    }
    agent += count_of(group.members);
  }
  unsettled = static_cast<std::size_t>(std::count(settled.begin(), settled.end(), 0));
}

std::optional<std::uint32_t> SceneRun::State::agent_index(AgentId id) const { return place_of(agents, id); }
std::optional<std::uint32_t> SceneRun::State::group_index(GroupId id) const { return place_of(groups, id); }
std::optional<std::uint32_t> SceneRun::State::threat_index(ThreatId id) const { return place_of(threats, id); }

std::optional<std::uint32_t> SceneRun::State::door_index(DoorId id) const {
  const auto found = id ? std::find(doors.begin(), doors.end(), id) : doors.end();
  if (found == doors.end()) return std::nullopt;
  return static_cast<std::uint32_t>(found - doors.begin());
}

void SceneRun::State::read_hazards() {
  for (std::size_t i = 0; i < squad_agents.size(); ++i) {
    if (settled[squad_agents[i]] != 0) continue;
    if (const Result<AgentState> agent = world.agent(agents[squad_agents[i]])) hazards[i] = agent->hazard;
  }
}

void SceneRun::State::note(const Event& event) {
  const auto settle = [&](AgentId id) {
    const std::optional<std::uint32_t> agent = agent_index(id);
    if (!agent || settled[*agent] != 0) return false;
    settled[*agent] = 1;
    --unsettled;
    return true;
  };
  events.push_back(event);
  if (event.type == EventType::level_changed) ++level_changes;
  const std::optional<std::uint32_t> group = group_index(event.group);
  if (!group) return;
  GroupSummary& tally = tallies[*group];
  if (event.type == EventType::arrived && settle(event.agent)) {
    ++tally.arrived;
    tally.mean_arrival += (event.time - tally.mean_arrival) / tally.arrived;
    tally.last_arrival = event.time;
  } else if (event.type == EventType::hit) {
    settle(event.agent);
    ++tally.hit;
  } else if (event.type == EventType::strike) {
    settle(event.other);
    ++tally.strikes;
  } else if (event.type == EventType::replan) {
    ++tally.replans;
  } else if (event.type == EventType::link_ended && !event.door) {
    ++tally.crossings;
  } else if (event.type == EventType::door_opened) {
    ++tally.doors_opened;
  } else if (event.type == EventType::shot) {
    ++tally.shots;
  } else if (event.type == EventType::alarm) {
    ++tally.alarms;
  }
}

Result<SceneRun> SceneRun::start(const Scene& scene, const Map& map, const RunOptions& options) {
  COVEY_TRY(check_range("seconds", options.seconds.value_or(scene.seconds), 0, kMaxSceneSeconds));
  COVEY_TRY(check_range("step", scene.step, kLeastSceneStep, kMaxStepSeconds));
  auto state = std::make_unique<State>(scene, map, World(map, world_def(scene, options)), options);
  COVEY_TRY(state->prepare_script(map));
  World& world = state->world;
  for (std::size_t i = 0; i < scene.threats.size(); ++i) {
    const Result<ThreatId> id = world.add_threat(scene.threats[i]);
    if (!id) return inside(id.error(), scene.source, ": threats[", i, "]: ");
    state->threats.push_back(*id);
  }
  for (std::size_t i = 0; i < scene.groups.size(); ++i) {
    const SceneGroup& group = scene.groups[i];
    const Result<GroupId> id = world.add_group(group.def, group.members, {.land = group.order.land});
    if (!id) return inside(id.error(), scene.source, ": groups[", i, "]: ");
    const Status marked = set_member_user_data(world, *id, group.member_user_data);
    if (!marked) return inside(marked.error(), scene.source, ": groups[", i, "].");
    state->groups.push_back(*id);
    state->tallies.push_back({.members = count_of(group.members)});
  }
  // Orders come last, because one may name a group that is listed after it.
  for (std::size_t i = 0; i < scene.groups.size(); ++i) {
    const SceneGroup& group = scene.groups[i];
    Order order = group.order;
    if (group.targets_group && group.target < state->groups.size()) {
      order.target_group = state->groups[group.target];
    } else if (is_against_enemy(order.type) && group.target < state->threats.size()) {
      order.target_threat = state->threats[group.target];
    }
    const Status given = world.set_order(state->groups[i], order);
    if (!given) return inside(given.error(), scene.source, ": groups[", i, "]: ");
  }
  for (std::uint32_t i = 0; i < world.agent_count(); ++i) state->agents.push_back(world.agent_at(i));
  state->settled.resize(state->agents.size());
  state->index_members();
  state->hazards.resize(state->squad_agents.size());
  return SceneRun(std::move(state));
}

SceneRun::SceneRun(std::unique_ptr<State> state) : state_(std::move(state)) {}
SceneRun::SceneRun(SceneRun&& other) noexcept = default;
SceneRun& SceneRun::operator=(SceneRun&& other) noexcept = default;
SceneRun::~SceneRun() = default;

bool SceneRun::finished() const {
  return state_->steps >= state_->last_step || (state_->only_moves && state_->unsettled == 0);
}

Status SceneRun::advance() {
  State& state = *state_;
  state.events.clear();
  state.noises.clear();
  state.shots.clear();
  do {
    COVEY_TRY(state.play_script());
    COVEY_TRY(state.world.step(state.step));
    ++state.steps;
    state.read_hazards();
    for (const Event& event : state.world.events()) state.note(event);
    for (const Noise& noise : state.world.noises()) state.noises.push_back(noise);
    for (const ReportedShot& shot : state.world.reported_shots()) state.shots.push_back(shot);
  } while (state.steps % state.steps_per_frame != 0 && state.steps != state.last_step);
  return {};
}

World& SceneRun::world() { return state_->world; }
const World& SceneRun::world() const { return state_->world; }
double SceneRun::time() const { return static_cast<double>(state_->steps) * state_->step; }
double SceneRun::end_time() const { return static_cast<double>(state_->last_step) * state_->step; }
std::span<const AgentId> SceneRun::agents() const { return state_->agents; }
std::span<const GroupId> SceneRun::groups() const { return state_->groups; }
std::span<const ThreatId> SceneRun::threats() const { return state_->threats; }
std::span<const Event> SceneRun::events() const { return state_->events; }
std::span<const Noise> SceneRun::noises() const { return state_->noises; }
std::span<const ReportedShot> SceneRun::reported_shots() const { return state_->shots; }

RunSummary SceneRun::summary() const {
  const State& state = *state_;
  RunSummary summary = {
      state.seed,         time(), state.steps, state.world.state_hash(), {state.tallies.begin(), state.tallies.end()},
      state.level_changes};
  const double* hazard = state.hazards.data();
  for (std::size_t i = 0; i < summary.groups.size(); ++i) {
    GroupSummary& group = summary.groups[i];
    if (state.scene->groups[i].def.kind != GroupKind::squad) continue;
    for (std::uint32_t member = 0; member < group.members; ++member, ++hazard) {
      group.hazard += *hazard / group.members;
      group.hit_chance += (1 - maths::exp(-*hazard)) / group.members;
    }
  }
  return summary;
}

}  // namespace covey
