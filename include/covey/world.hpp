// Owns agents and threats, and steps them.
#pragma once

#include <cstdint>
#include <span>

#include "covey/group.hpp"
#include "covey/map.hpp"
#include "covey/order.hpp"
#include "covey/route.hpp"

namespace covey {

struct WorldState;

struct WorldDef {
  std::uint64_t seed = 0;
  TaskHook tasks = {};
  LogHook log = {};
  Simd simd = Simd::best;
  bool hits = false;  // draw hits from the hazard, and remove the agents that are hit
};

struct AgentState {
  GroupId group;
  Vec3 position;
  Vec2 velocity;
  Vec2 heading;  // of length 1
  Gait gait = Gait::walk;
  bool leader = false;
  bool arrived = false;
  double hazard = 0;  // so far; kept for members of squads
};

enum class EventType : std::uint8_t {
  arrived,      // `agent` came within reach of its goal
  left,         // `agent` left the world at its goal
  hit,          // `agent` was hit by `threat`, and removed
  replan,       // `group` reviewed its plan, changed or not
  decision,     // `group` chose `decision`, for `reason`
  strike,       // `agent` struck `threat`, which is gone
  target_lost,  // the target of `group` is gone
  unreachable,  // the goal of `group` cannot be reached
};

struct Event {
  EventType type = EventType::arrived;
  double time = 0;
  GroupId group = {};
  AgentId agent = {};
  ThreatId threat = {};
  Decision decision = Decision::advance;
  const char* reason = "";  // a sentence with static storage
  double own_strength = 0, enemy_strength = 0;
};

// One thread at a time may use a world. Its step shares work out through the task hook.
class World {
 public:
  // The world keeps its own copy of the map, which shares the baked data.
  explicit World(Map map, const WorldDef& def = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Change obstacles and links here, between steps. Agents whose way is cut plan again.
  Map& map();
  const Map& map() const;

  Result<GroupId> add_group(const GroupDef& def, std::span<const Vec3> members = {}, const Order& order = {});
  // Changes weights, sensors, caution and the like during a run. The kind and the body's size cannot change.
  Status set_group(GroupId id, const GroupDef& def);
  Status set_order(GroupId id, const Order& order);
  Status remove_group(GroupId id);
  Result<GroupDef> group(GroupId id) const;
  Vector<GroupId> groups() const;
  Result<Vector<AgentId>> members(GroupId id) const;  // in the order in which they were added

  // Until one is removed, agents get the indices 0, 1, 2 and so on.
  Result<AgentId> add_agent(GroupId group, Vec3 position);
  Status remove_agent(AgentId id);
  // Puts an agent where the game says, as for a player. For the next step it gives way to nobody.
  Status move_agent(AgentId id, Vec3 position, Vec2 velocity = {});
  Result<AgentState> agent(AgentId id) const;
  Result<SteeringReport> steering(AgentId id) const;
  // What is left of a squad member's plan.
  Result<Vector<Waypoint>> plan(AgentId id) const;

  Result<ThreatId> add_threat(const Threat& threat);
  Status set_threat(ThreatId id, const Threat& threat);
  Status remove_threat(ThreatId id);
  Result<Threat> threat(ThreatId id) const;
  Vector<ThreatId> threats() const;

  // A long step is cut into short ones.
  Status step(double seconds);
  double time() const;
  // What happened in the last step.
  std::span<const Event> events() const;

  // Equal for two worlds with the same future, on any platform.
  std::uint64_t state_hash() const;
  Vector<std::uint8_t> save() const;
  // `map` is the level that the snapshot was taken on. Only the hooks and `simd` of `def` are used.
  static Result<World> restore(const Map& map, std::span<const std::uint8_t> snapshot, const WorldDef& def = {});

 private:
  Owned<WorldState> state_;
};

}  // namespace covey
