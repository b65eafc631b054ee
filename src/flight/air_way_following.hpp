// Picks the point that a flyer heads for: its destination if it can fly straight there, and else a corner of a way.
#pragma once

#include "flight/air_intents.hpp"

namespace covey {

class AirWayFollower {
 public:
  AirWayFollower(const FlockClock& clock, const GroupState& group, const AirFlock& flock, Flyer& flyer,
                 FlyerProgress& progress)
      : clock_(clock), group_(group), flock_(flock), flyer_(flyer), progress_(progress) {}

  Vec3 target() const { return target_of(flyer_, group_.view.mesh->origin()); }
  void set_target(Vec3 point);
  // Metres within which it has reached a corner.
  double near_corner() const { return group_.def.body.radius + group_.air_speed() * clock_.seconds; }
  bool way_is_stale(const AirDestination& destination) const;

  // Sets its target, and the flags `has_target`, `last_leg`, `stranded` and `needs_way`.
  void look(const AirDestination& destination);

 private:
  bool sees(Vec3 point, double margin = 0) const { return flock_.space.is_clear(flyer_.position(), point, margin); }
  bool is_stale(const AirWay& way, const AirDestination& destination) const;
  bool join(const AirWay& way);
  bool join_recent_way(const AirDestination& destination);
  bool has_passed_corner(const AirWay& way) const;
  bool follow(const AirWay& way, const AirDestination& destination);

  const FlockClock& clock_;
  const GroupState& group_;
  const AirFlock& flock_;
  Flyer& flyer_;
  FlyerProgress& progress_;
};

inline constexpr std::size_t kRecentAirWays = 8;  // that a member tries to join before it asks for its own

}  // namespace covey
