// What each order asks of one member of a flock in one step.
#pragma once

#include "body/steerer.hpp"
#include "flock/flock.hpp"
#include "flock/way.hpp"

namespace covey {

struct FlockClock {
  std::uint64_t seed = 0;
  std::uint64_t steps = 0;  // so far
  double time = 0;          // at the step's start
  double seconds = 0;
  std::uint64_t steps_in_tick = 1;  // a member looks along its way only at ticks
};

inline constexpr double kWanderSeconds = 2.5;  // for which one turn lasts

// The weak wish of one that leads or strolls.
Vec2 wandering_way(const FlockClock& clock, const MovingBody& body);

// It changes only the body and its own progress in `ways`, so any number may run at once. `crossings` is scratch.
Intent member_intent(const FlockClock& clock, const GroupState& group, const Flock& flock, Ways& ways, MovingBody& body,
                     Vector<Crossing>& crossings);

// That of a member of a roaming flock that does not lead.
inline Intent following_intent(const GroupState& group) { return {{}, group.top_speed(), 1}; }

}  // namespace covey
