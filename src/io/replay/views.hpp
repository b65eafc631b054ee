// What the replay page and the playground draw, as JSON. web/src/api/views.ts describes each form.
#pragma once

#include <string>

#include "covey/scene.hpp"

namespace covey::views {

// The level, the threats and the groups: all that stays the same through a run.
std::string stage(const Scene& scene, const Map& map);
// Threats and squads at this moment. Agents are left out, since they are better sent as plain numbers.
std::string moment(const SceneRun& run);
// Decisions, strikes, hits and failed orders since the last frame.
std::string notes(const SceneRun& run);

// The gait in bits 0 and 1, then whether the agent leads, has arrived and is alive.
constexpr unsigned flags(const AgentPose& pose) {
  if (!pose.alive) return 0;
  return static_cast<unsigned>(pose.gait) | (pose.leader ? 4U : 0U) | (pose.arrived ? 8U : 0U) | 16U;
}

}  // namespace covey::views
