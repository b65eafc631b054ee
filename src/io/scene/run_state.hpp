// What a SceneRun keeps between frames.
#pragma once

#include "covey/scene.hpp"

namespace covey {

struct SceneRun::State {
  State(const Scene& played, const Map& map, World started, const RunOptions& options);

  // Numbers the agents and groups, once their ids are known.
  void index_members();
  void note(const Event& event);
  void read_hazards();
  // Checks the script against the map as it was baked, and leaves out the entries that came before `steps`.
  Status prepare_script(const Map& map);
  // Does the entries whose time has come.
  Status play_script();
  Status play(const ScriptEntry& entry);
  std::string event_json(const Event& event) const;
  std::string sightings_json() const;

  // Places in the scene's order. Nothing for one that the game added to the world itself.
  std::optional<std::uint32_t> agent_index(AgentId id) const;
  std::optional<std::uint32_t> group_index(GroupId id) const;
  std::optional<std::uint32_t> threat_index(ThreatId id) const;
  std::optional<std::uint32_t> door_index(DoorId id) const;

  const Scene* scene;
  World world;
  std::uint64_t steps_per_frame;
  double step;
  std::uint64_t last_step;
  Vector<DoorId> doors;  // of the map that the run started on

  // Saved with the world.
  std::uint64_t seed;
  std::uint64_t steps = 0;
  Vector<AgentId> agents;
  Vector<GroupId> groups;
  Vector<ThreatId> threats;
  Vector<std::uint8_t> settled;  // for each agent: it has arrived or been hit
  Vector<double> hazards;        // for each of `squad_agents`
  Vector<GroupSummary> tallies;
  std::uint32_t level_changes = 0;

  Vector<std::uint32_t> squad_agents;
  std::size_t unsettled = 0;
  bool only_moves = false;
  Vector<Event> events;
  Vector<Noise> noises;
  Vector<ReportedShot> shots;
  Vector<std::uint32_t> script_to_come;  // places in the scene's script, the next one last
};

// Rounds up, but not for the last bits of a quotient such as 0.1 / 0.05.
std::uint64_t steps_in(double seconds, double step);

// The settings of the world that plays a scene.
WorldDef world_def(const Scene& scene, const RunOptions& options);

}  // namespace covey
