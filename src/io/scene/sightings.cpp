#include "io/scene/sightings.hpp"

#include <map>
#include <tuple>

namespace covey {

std::vector<WorldSighting> sightings_in(const World& world, std::span<const GroupId> groups) {
  std::map<std::tuple<std::uint32_t, bool, std::uint32_t>, WorldSighting> found;
  const auto entry = [&](Enemy watcher, AgentId agent) -> WorldSighting& {
    const bool is_agent = static_cast<bool>(watcher.agent);
    const std::tuple key = {agent.index, is_agent, is_agent ? watcher.agent.index : watcher.threat.index};
    return found.try_emplace(key, WorldSighting{watcher, agent}).first->second;
  };
  const auto is_there = [&](Enemy enemy) {
    return enemy.agent ? world.agent_at(enemy.agent.index) == enemy.agent
                       : static_cast<bool>(world.threat_pose(enemy.threat));
  };
  SquadReport report;
  Vector<Awareness> targets;
  for (const GroupId group : groups) {
    const Result<GroupDef> def = world.group(group);
    if (!def) continue;
    const bool is_squad = static_cast<bool>(world.squad(group, report));
    for (const Sighting& sighting : is_squad ? std::span(report.sightings) : std::span<Sighting>()) {
      if (is_there(sighting.enemy)) entry(sighting.enemy, sighting.agent).aim = sighting.aim;
    }
    if (!is_squad && !def->observes) continue;
    const Vector<AgentId> members = *world.members(group);
    for (const AgentId observer : members) {
      if (!world.known_targets(observer, targets)) break;
      for (const Awareness& target : targets) {
        if (target.visible && is_there({.agent = target.agent}))
          entry({.agent = observer}, target.agent).awareness = target.level;
      }
    }
  }
  std::vector<WorldSighting> sightings;
  sightings.reserve(found.size());
  for (const auto& [key, sighting] : found) sightings.push_back(sighting);
  return sightings;
}

bool has_position(EventType type) {
  return type == EventType::suspicious || type == EventType::spotted || type == EventType::lost ||
         type == EventType::told || type == EventType::alarm || type == EventType::shot;
}

}  // namespace covey
