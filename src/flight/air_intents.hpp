// What each order asks of one flyer in one step.
#pragma once

#include "flight/air_flock.hpp"
#include "flock/intents.hpp"

namespace covey {

// As an Intent, in space.
struct AirIntent {
  Vec3 way;            // its length is the share of the goal's weight; if it is driven, its velocity
  double speed = 0;    // or Intent::kDriven
  float flocking = 0;  // the share of the flocking weights
  float give = 1;      // how readily it gives way

  bool is_driven() const { return speed < 0; }
  // One that is not shown the way must see solids coming.
  bool looks_ahead() const { return speed > 0 && square_of(way) < 0.9; }
};

// Looks are spread over the steps of a tick by agent.
inline bool is_at_tick(const FlockClock& clock, const MovingBody& body, std::uint64_t ticks = 1) {
  return (clock.steps + body.agent) % (ticks * clock.steps_in_tick) == 0;
}

inline Vec3 target_of(const Flyer& flyer, Vec2 origin) {
  return at_height(origin + wide(flyer.body.target), flyer.target_y);
}

// It changes only the flyer and its progress, so any number may run at once.
AirIntent flyer_intent(const FlockClock& clock, const GroupState& group, const AirFlock& flock, Flyer& flyer,
                       FlyerProgress& progress);

// That of a member of a roaming flock, which is most of the work for a large one.
AirIntent roaming_intent(const FlockClock& clock, const GroupState& group, const AirFlock& flock, const Flyer& flyer);

}  // namespace covey
