// Writes a run as JSON Lines.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/maths.hpp"
#include "covey/names.hpp"
#include "io/scene/json_document.hpp"
#include "io/scene/run_state.hpp"
#include "io/scene/sightings.hpp"

namespace covey {
namespace {

constexpr std::uint32_t kTraceFormat = 1;

// Adding 0 turns -0 into 0.
double rounded(double value, double parts) { return std::round(value * parts) / parts + 0.0; }

void separate(std::string& list) {
  if (!list.empty()) list += ',';
}

// Only the number of a link that has gone since the event.
std::string link_keys(const Map& map, LinkId id) {
  const Result<Link> link = map.link(id);
  if (!link) return fmt::format(R"(,"link":{})", id.index);
  return fmt::format(R"(,"link":{},"kind":"{}","found":{})", id.index, name_of(link->kind), link->found);
}

std::string position_text(Vec3 point) {
  return fmt::format("[{},{},{}]", rounded(point.x, 1e3), rounded(point.y, 1e3), rounded(point.z, 1e3));
}

// Empty unless it matters to somebody in the scene which way agents look.
std::string headings_key(const Scene& scene, std::span<const AgentPose> poses) {
  const auto looks = [](const SceneGroup& group) {
    return group.def.observes || group.order.type == OrderType::guard || group.order.type == OrderType::engage;
  };
  if (std::none_of(scene.groups.begin(), scene.groups.end(), looks)) return {};
  std::string list;
  for (const AgentPose& pose : poses) {
    separate(list);
    list += fmt::format("{}", pose.alive ? rounded(maths::angle_of(pose.look) * 180 / maths::kPi, 1e2) : 0.0);
  }
  return fmt::format(R"(,"headings":[{}])", list);
}

}  // namespace

std::string SceneRun::trace_header() const {
  std::string names;
  for (const SceneGroup& group : state_->scene->groups) {
    const std::string name = json_string(group.def.name);
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      separate(names);
      names += name;
    }
  }
  return fmt::format("{{\"format\":{},\"agents\":[{}]}}\n", kTraceFormat, names);
}

std::string SceneRun::State::event_json(const Event& event) const {
  std::string text = fmt::format(R"({{"type":"{}","time":{})", name_of(event.type), rounded(event.time, 1e4));
  const auto out = std::back_inserter(text);
  if (const auto group = group_index(event.group)) text += ",\"group\":" + json_string(scene->groups[*group].def.name);
  if (const auto agent = agent_index(event.agent)) fmt::format_to(out, ",\"agent\":{}", *agent);
  if (const auto threat = threat_index(event.threat))
    text += ",\"threat\":" + json_string(scene->threats[*threat].name);
  if (const auto other = agent_index(event.other)) fmt::format_to(out, ",\"other\":{}", *other);
  if (event.link && !event.door) text += link_keys(world.map(), event.link);
  if (const auto door = door_index(event.door)) fmt::format_to(out, ",\"door\":{}", *door);
  if (event.type == EventType::level_changed) fmt::format_to(out, R"(,"user_data":"{}")", event.user_data);
  if (has_position(event.type)) text += ",\"position\":" + position_text(event.position);
  if (event.type == EventType::shot) fmt::format_to(out, R"(,"chance":{})", rounded(event.chance, 1e4));
  if (event.type == EventType::guard_state) fmt::format_to(out, R"(,"state":"{}")", name_of(event.state));
  if (*event.reason != '\0') text += ",\"reason\":" + json_string(event.reason);
  if (event.type == EventType::decision) {
    fmt::format_to(out, R"(,"decision":"{}","own_strength":{},"enemy_strength":{})", name_of(event.decision),
                   rounded(event.own_strength, 1e3), rounded(event.enemy_strength, 1e3));
  }
  return text + '}';
}

std::string SceneRun::State::sightings_json() const {
  std::string list;
  const auto out = std::back_inserter(list);
  for (const WorldSighting& sighting : sightings_in(world, groups)) {
    const auto agent = agent_index(sighting.agent);
    const auto threat = threat_index(sighting.watcher.threat);
    const auto other = agent_index(sighting.watcher.agent);
    if (!agent || !(threat || other)) continue;
    separate(list);
    fmt::format_to(out, R"({{"agent":{})", *agent);
    if (threat) list += ",\"threat\":" + json_string(scene->threats[*threat].name);
    if (other) fmt::format_to(out, R"(,"other":{})", *other);
    if (sighting.aim) fmt::format_to(out, R"(,"aim":{})", rounded(*sighting.aim, 1e3));
    if (sighting.awareness) fmt::format_to(out, R"(,"awareness":{})", rounded(*sighting.awareness, 1e3));
    list += '}';
  }
  return list;
}

std::string SceneRun::trace_frame() const {
  const State& state = *state_;
  std::vector<AgentPose> poses(std::min<std::size_t>(state.agents.size(), state.world.agent_slots()));
  state.world.copy_poses(poses);
  poses.resize(state.agents.size());
  std::string positions;
  std::string gaits;
  std::string leaders;
  for (std::uint32_t i = 0; i < poses.size(); ++i) {
    const AgentPose& pose = poses[i];
    separate(positions);
    separate(gaits);
    if (!pose.alive || state.world.agent_at(i) != state.agents[i]) {
      positions += "null";
      gaits += "\"walk\"";
      continue;
    }
    positions += position_text(pose.position);
    fmt::format_to(std::back_inserter(gaits), "\"{}\"", name_of(pose.gait));
    if (!pose.leader) continue;
    separate(leaders);
    leaders += std::to_string(i);
  }
  std::string events;
  for (const Event& event : state.events) {
    separate(events);
    events += state.event_json(event);
  }
  return fmt::format(R"({{"time":{},"positions":[{}],"gaits":[{}]{},"leaders":[{}],"sightings":[{}],"events":[{}]}})"
                     "\n",
                     rounded(time(), 1e4), positions, gaits, headings_key(*state.scene, poses), leaders,
                     state.sightings_json(), events);
}

}  // namespace covey
