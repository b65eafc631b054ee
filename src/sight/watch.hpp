// Who sees whom.
#pragma once

#include <algorithm>

#include "covey/threat.hpp"
#include "sight/sight.hpp"

namespace covey {

// A threat at one moment, ready for many tests. Its position must already be on the ground: see settle().
struct Watcher {
  Vec3 eye;
  Vec2 facing;
  double cos_half_view = -1;
  double range = 0, awareness = 0, hearing = 0;
  double walking_eye_height = 0;  // above 0 for one on patrol, whose eye must follow the hills: see eye_of()
};

// A body as a threat may see it.
struct Silhouette {
  Vec3 feet;
  double head_height = 1.7;
  double radius = 0.4;
  double visibility = 1;  // the body's times the ground's: a factor on the watcher's range
  bool running = false;
};

inline constexpr double kContactMetres = 1.5;  // nothing hides a body that is this near

// How far an eye of this range sees a body of this visibility.
template <class Real> Real range_for(Real range, Real visibility) {
  return std::max(range * visibility, std::min(range, static_cast<Real>(kContactMetres)));
}

double cos_of_half(Sector view);
Watcher watcher_at(const Threat& threat, double time);
// Brings a watcher of this threat to another time.
void move_watcher(Watcher& watcher, const Threat& threat, double time);

inline bool patrols(const Threat& threat) { return !threat.patrol.points.empty() && threat.patrol.speed > 0; }
inline bool moves(const Threat& threat) { return patrols(threat) || threat.sweep.angle != 0; }
// Holds every place where it ever stands.
Box2 beat_of(const Threat& threat);
// Seconds after which its patrol repeats, or its sweep if that is longer. 0 for one that never moves.
double period_of(const Threat& threat);

// The watcher's eye. On terrain, one on patrol walks over the hills between its points and not through them.
Vec3 eye_of(const Sight& sight, const Watcher& watcher);

// Whether a line from the eye reaches head height at the centre or at either shoulder.
bool in_line_of_sight(const Sight& sight, Vec3 eye, const Silhouette& body, Blockers& blockers);
inline bool in_line_of_sight(const Sight& sight, Vec3 eye, const Silhouette& body) {
  Blockers none;
  return in_line_of_sight(sight, eye, body, none);
}

// 1 - distance / range, which is above 0, if the watcher sees the body; otherwise 0. Distance is measured from above,
// and the range is as `range_for` gives it.
double closeness_if_seen(const Sight& sight, const Watcher& watcher, const Silhouette& body, Blockers& blockers);
inline double closeness_if_seen(const Sight& sight, const Watcher& watcher, const Silhouette& body) {
  Blockers none;
  return closeness_if_seen(sight, watcher, body, none);
}

}  // namespace covey
