// Steps a run, and reports on it.
#include <fmt/format.h>

#include "covey/replay.hpp"
#include "session.hpp"

namespace covey::wasm {
namespace {

Result<Json> advance(Session& session, Arguments& /*arguments*/) {
  COVEY_TRY(session.run->advance());
  return Json();
}

void store_pair(std::vector<float>& pairs, std::size_t index, Vec2 value) {
  pairs[2 * index] = static_cast<float>(value.x);
  pairs[2 * index + 1] = static_cast<float>(value.z);
}

// Returns the count of agents, and the addresses of the five arrays.
Result<Json> poses(Session& session, Arguments& /*arguments*/) {
  const std::size_t count = session.run->agents().size();
  session.poses.resize(std::min<std::size_t>(count, session.world().agent_slots()));
  session.world().copy_poses(session.poses);
  session.positions.resize(3 * count);
  session.headings.resize(2 * count);
  session.velocities.resize(2 * count);
  session.wanted_velocities.resize(2 * count);
  session.flags.assign(count, 0);
  for (std::size_t i = 0; i < session.poses.size(); ++i) {
    const AgentPose& pose = session.poses[i];
    session.positions[3 * i] = static_cast<float>(pose.position.x);
    session.positions[3 * i + 1] = static_cast<float>(pose.position.y);
    session.positions[3 * i + 2] = static_cast<float>(pose.position.z);
    store_pair(session.headings, i, pose.heading);
    store_pair(session.velocities, i, pose.velocity);
    store_pair(session.wanted_velocities, i, pose.wanted_velocity);
    session.flags[i] = pose_flags(pose);
  }
  const auto address = [](const auto& array) { return reinterpret_cast<std::uintptr_t>(array.data()); };
  return Json::array({count, address(session.positions), address(session.headings), address(session.velocities),
                      address(session.wanted_velocities), address(session.flags)});
}

// Null for an agent that is on no link.
Json crossing(const Map& map, const AgentState& state) {
  const Result<Link> link = map.link(state.link);
  if (!link) return {};
  return {{"kind", name_of(link->kind)},
          {"from", point(state.link_reversed ? link->to : link->from)},
          {"to", point(state.link_reversed ? link->from : link->to)},
          {"progress", state.link_progress}};
}

Result<Json> agent(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  COVEY_TRY(arguments.status());
  const AgentId id = session.run->agents()[index];
  const Result<AgentState> state = session.world().agent(id);
  COVEY_TRY(state);
  const Result<SteeringReport> steering = session.world().steering(id);
  COVEY_TRY(steering);
  const auto sensor = [](Sector sector) { return Json{{"angle", sector.angle}, {"radius", sector.radius}}; };
  return Json{{"group", state->group.index},
              {"position", point(state->position)},
              {"velocity", point(state->velocity)},
              {"heading", point(state->heading)},
              {"gait", name_of(state->gait)},
              {"leader", state->leader},
              {"arrived", state->arrived},
              {"hazard", state->hazard},
              {"wantedVelocity", point(state->wanted_velocity)},
              {"mover", name_of(state->mover)},
              {"trapped", state->trapped},
              {"crossing", crossing(session.world().map(), *state)},
              {"queued", static_cast<bool>(state->queued_for)},
              {"userData", std::to_string(state->user_data)},
              {"sensors", list_of(session.scene.groups[state->group.index].def.steering.sensors, sensor)},
              {"sensed", steering->sensed},
              {"forces",
               {{"cohesion", steering->cohesion},
                {"alignment", steering->alignment},
                {"separation", steering->separation},
                {"obstacles", steering->obstacles},
                {"goal", steering->goal}}}};
}

Result<Json> notes(Session& session, Arguments& arguments) {
  bool routine = false;
  arguments.get("routine", routine);
  COVEY_TRY(arguments.status());
  return Json(notes_json(*session.run, routine));
}

std::string stage(const Session& session) { return stage_json(session.scene, session.run->world().map()); }
std::string moment(const Session& session) { return moment_json(*session.run); }
std::string state_hash(const Session& session) { return fmt::format("{:016x}", session.run->world().state_hash()); }

template <auto Report> Result<Json> of_session(Session& session, Arguments& /*arguments*/) {
  return Json(Report(session));
}

template <auto Member> Result<Json> of_run(Session& session, Arguments& /*arguments*/) {
  return Json((*session.run.*Member)());
}

constexpr NamedCall kCalls[] = {
    {"advance", advance},
    {"poses", poses},
    {"agent", agent},
    {"time", of_run<&SceneRun::time>},
    {"endTime", of_run<&SceneRun::end_time>},
    {"finished", of_run<&SceneRun::finished>},
    {"traceHeader", of_run<&SceneRun::trace_header>},
    {"traceFrame", of_run<&SceneRun::trace_frame>},
    {"stage", of_session<stage>},
    {"moment", of_session<moment>},
    {"notes", notes},
    {"stateHash", of_session<state_hash>},
};

}  // namespace

std::span<const NamedCall> run_calls() { return kCalls; }

}  // namespace covey::wasm
