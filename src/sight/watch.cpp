// Who sees whom: range, view, awareness and hearing, then a line to the centre or a shoulder.
#include "sight/watch.hpp"

#include <array>
#include <utility>

#include "base/maths.hpp"
#include "base/vec.hpp"

namespace covey {
namespace {

constexpr double kLeastDistance = 1e-9;  // metres; a body under the eye has no shoulders to either side
constexpr double kViewSlack = 1e-12;     // so that rounding does not hide a body exactly on the edge of the view

}  // namespace

double cos_of_half(Sector view) { return view.angle >= 360 ? -1 : maths::cos(maths::radians(view.angle) / 2); }

Watcher watcher_at(const Threat& threat, double time) {
  const ThreatPose pose = pose_at(threat, time);
  return {.eye = raised(pose.position, threat.eye_height),
          .facing = pose.facing,
          .cos_half_view = cos_of_half(threat.view),
          .range = threat.view.radius,
          .awareness = threat.awareness,
          .hearing = threat.hearing,
          .walking_eye_height = threat.patrol.points.empty() ? 0 : threat.eye_height};
}

void move_watcher(Watcher& watcher, const Threat& threat, double time) {
  const ThreatPose pose = pose_at(threat, time);
  watcher.eye = raised(pose.position, threat.eye_height);
  watcher.facing = pose.facing;
}

Box2 beat_of(const Threat& threat) {
  Box2 box = box_around(flat(threat.position), 0);
  for (const Vec3 point : threat.patrol.points) box = including(box, flat(point));
  return box;
}

double period_of(const Threat& threat) {
  double loop = 0;
  Vec3 last = threat.position;
  for (const Vec3 point : threat.patrol.points) loop += flat_distance(std::exchange(last, point), point);
  loop += flat_distance(last, threat.position);
  return std::max(patrols(threat) ? loop / threat.patrol.speed : 0, threat.sweep.angle != 0 ? threat.sweep.period : 0);
}

Vec3 eye_of(const Sight& sight, const Watcher& watcher) {
  const Level& level = sight.level();
  if (watcher.walking_eye_height <= 0 || level.terrain.empty() || !level.surfaces.empty()) return watcher.eye;
  return at_height(flat(watcher.eye), terrain_height(level, flat(watcher.eye)) + watcher.walking_eye_height);
}

bool in_line_of_sight(const Sight& sight, Vec3 eye, const Silhouette& body, Blockers& blockers) {
  const Vec2 way = flat(body.feet - eye);
  const Vec3 side = at_height(perpendicular(way) * (body.radius / std::max(length(way), kLeastDistance)), 0);
  const Vec3 head = raised(body.feet, body.head_height);
  const std::array<Vec3, 3> spots = {head, head - side, head + side};
  return sight.any_clear(eye, std::span(spots).first(body.radius > 0 ? 3 : 1), blockers);
}

double closeness_if_seen(const Sight& sight, const Watcher& watcher, const Silhouette& body, Blockers& blockers) {
  const Vec2 way = flat(body.feet - watcher.eye);
  const double range = range_for(watcher.range, body.visibility);
  const double squared = length_squared(way);
  if (squared >= range * range) return 0;
  const double metres = std::sqrt(squared);
  const bool noticed = dot(way, watcher.facing) >= (watcher.cos_half_view - kViewSlack) * metres ||
                       metres < watcher.awareness || (body.running && metres < watcher.hearing);
  if (!noticed || !in_line_of_sight(sight, eye_of(sight, watcher), body, blockers)) return 0;
  return 1 - metres / range;
}

}  // namespace covey
