// Every body in a world, and the step that moves them: flocks steer themselves, and squads drive their members.
#pragma once

#include <cstdint>
#include <span>

#include "covey/group.hpp"
#include "covey/hooks.hpp"
#include "covey/order.hpp"
#include "covey/threat.hpp"
#include "map/map_view.hpp"

namespace covey {

inline constexpr double kLongestCrowdStep = 0.1;  // seconds; the world cuts longer steps

// What a squad asks of one member. It holds until it is replaced.
struct Drive {
  Vec2 velocity;          // met within the step where nothing is in the way: no flocking, turn rate or smoothing
  double top_speed = 0;   // on ground of speed 1; avoidance never takes it past this
  bool anchored = false;  // nothing pushes it, and others go round
};

struct CrowdAgent {
  MeshPoint place;
  Vec2 velocity;
  Vec2 heading;
  bool leader = false;
  bool arrived = false;
};

// About flocks only.
struct CrowdEvent {
  enum class Type : std::uint8_t { arrived, unreachable, target_lost };
  Type type = Type::arrived;
  std::uint32_t group = kNone;
  std::uint32_t agent = kNone;
};

struct CrowdStep {
  double seconds = 0;
  double time = 0;                     // at its start
  std::span<const Threat> threats;     // settled
  std::uint64_t threats_revision = 0;  // changes when the list does
  TaskHook tasks;
  Simd simd = Simd::best;
};

Status validate(const Steering& steering);

// Groups and agents go by the world's slot indices. The world checks ids and numbers before it calls, and removes
// agents that exit. The crowd notices changes to the map by itself.
class Crowd {
 public:
  Crowd(const MapState& map, std::uint64_t seed);
  Crowd(Crowd&& other) noexcept;
  Crowd& operator=(Crowd&& other) noexcept;
  ~Crowd();

  // Adds a group or changes its settings. The map has a mesh for its body.
  void set_group(std::uint32_t group, const GroupDef& def);
  void remove_group(std::uint32_t group);  // which has no members left
  // For flocks. The order's points are on the mesh. `members` lists the group in the order of order.goals.
  void set_order(std::uint32_t group, const Order& order, std::span<const std::uint32_t> members);

  void add(std::uint32_t agent, std::uint32_t group, MeshPoint place);
  void remove(std::uint32_t agent);
  // The game has moved it: through the next step it stays there, and others see it as having this velocity.
  void place(std::uint32_t agent, MeshPoint place, Vec2 velocity);
  void drive(std::uint32_t agent, const Drive& drive);

  // Puts every agent back on the mesh if the map has changed. `step` begins with this.
  void follow_map();
  void step(const CrowdStep& step);
  std::span<const CrowdEvent> events() const;

  CrowdAgent agent(std::uint32_t agent) const;
  SteeringReport steering(std::uint32_t agent) const;

  // All that decides the future, but for the groups' definitions: call set_group for each before `load`.
  // `agent_groups` has each agent slot's group, or kNone; a snapshot that disagrees is refused.
  void save(ByteWriter& writer) const;
  Status load(ByteReader& reader, std::span<const std::uint32_t> agent_groups);

 private:
  struct State;
  Owned<State> state_;
};

}  // namespace covey
