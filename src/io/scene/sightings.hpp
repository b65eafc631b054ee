// What a trace and a replay both tell: who sees whom, and where an event points.
#pragma once

#include <optional>
#include <vector>

#include "covey/world.hpp"

namespace covey {

// A threat or an agent sees an agent.
struct WorldSighting {
  Enemy watcher;
  AgentId agent;
  std::optional<double> aim;        // kept if the one who is seen is in a squad
  std::optional<double> awareness;  // kept if the watcher observes
};

// Those in which a member of one of the groups is seen, or observes. They are in order of the seen, then the watchers.
std::vector<WorldSighting> sightings_in(const World& world, std::span<const GroupId> groups);

// Whether Event::position means anything.
bool has_position(EventType type);

}  // namespace covey
