// What a SceneRun keeps between frames.
#pragma once

#include "covey/scene.hpp"

namespace covey {

struct SceneRun::State {
  State(const Scene& played, World started, const RunOptions& options);

  // Numbers the agents and groups, once their ids are known.
  void index_members();
  void note(const Event& event);
  void read_hazards();
  std::string event_json(const Event& event) const;

  // Places in the scene's order. Nothing for one that the game added to the world itself.
  std::optional<std::uint32_t> agent_index(AgentId id) const;
  std::optional<std::uint32_t> group_index(GroupId id) const;
  std::optional<std::uint32_t> threat_index(ThreatId id) const;

  const Scene* scene;
  World world;
  std::uint64_t steps_per_frame;
  double step;
  std::uint64_t last_step;

  // Saved with the world.
  std::uint64_t seed;
  std::uint64_t steps = 0;
  Vector<AgentId> agents;
  Vector<GroupId> groups;
  Vector<ThreatId> threats;
  Vector<std::uint8_t> settled;  // for each agent: it has arrived or been hit
  Vector<double> hazards;        // for each of `squad_agents`
  Vector<GroupSummary> tallies;

  Vector<std::uint32_t> squad_agents;
  std::size_t unsettled = 0;
  bool only_moves = false;
  Vector<Event> events;
};

// The settings of the world that plays a scene.
WorldDef world_def(const Scene& scene, const RunOptions& options);

}  // namespace covey
