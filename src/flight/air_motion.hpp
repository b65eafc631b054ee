// Keeps one flyer out of solids and inside its band: what it sees coming, and how it slides along what it meets.
#pragma once

#include "flight/air_flock.hpp"

namespace covey {

// The sines of pitch that bring it to the edges of its band smoothly, within its climb.
struct RiseLimits {
  double least = 0, most = 0;
};
RiseLimits rise_limits(const AirFlock& flock, const Flyer& flyer);

// The vertical speed that it may have whatever its climb. One that was fast in the last step has hardly any.
inline double lift_speed(const GroupState& group, const AirFlock& flock, const Flyer& flyer) {
  return flock.sin_climb * std::max(0.03 * group.air_speed(), 0.4 * group.air_speed() - 0.6 * length(flyer.velocity()));
}

// Finds out anew how far the flyer is from every solid. `stride` is how far it can go in a step.
void measure_clearance(const AirFlock& flock, Flyer& flyer, double stride);
// Notes in `progress` the solid that its heading meets.
void look_for_wall(const AirFlock& flock, const Flyer& flyer, FlyerProgress& progress, Vector<Face>& scratch);
// That solid and the level's rim, as the one wall that it steers from. `seen` may have a gap of kNoWallGap.
Face wall_to_avoid(const AirFlock& flock, const Flyer& flyer, Face seen);

// Whether `list_faces` is sure to find none.
inline bool is_in_open_air(const AirFlock& flock, const Flyer& flyer, double stride) {
  return flyer.body.clearance > stride && !flock.space.follows_ground() &&
         contains(flock.space.limits(), cube_around(flyer.position(), stride));
}
// Replaces `faces` with the solids and the edges of its space within `stride`, nearest first. The slope of a band that
// follows the ground is taken along `way`.
void list_faces(const AirFlock& flock, const Flyer& flyer, Vec2 way, double stride, Vector<Face>& faces);

// The part of a move that passes no face, and that rises or falls by at most `lift` or within its climb.
Vec3 slide(Vec3 move, std::span<const Face> faces, double tan_climb, double lift);

}  // namespace covey
