#include "flight/air_way_following.hpp"

#include "base/random.hpp"

namespace covey {
namespace {

constexpr double kJoiningMetres = 10;  // from a way, besides the width of the flock
constexpr double kWidestLane = 2;      // metres by which a member of a large flock clears a corner
constexpr double kCornerSlack = 1;     // metres
// A goal may drift this far from the one that was searched for: metres, plus a share of the distance to it.
constexpr double kAimDriftMetres = 2, kAimDriftShare = 0.1;
// Seconds from one search to the next, however often the map or the threats change.
constexpr double kLeastAgeIfUnreached = 2, kLeastAgeIfCautious = 3;

}  // namespace

void AirWayFollower::set_target(Vec3 point) {
  flyer_.body.target = narrow(flat(point) - group_.view.mesh->origin());
  flyer_.target_y = static_cast<float>(point.y);
  flyer_.body.set(MovingBody::has_target, true);
}

bool AirWayFollower::is_stale(const AirWay& way, const AirDestination& destination) const {
  const double allowed_drift = kAimDriftMetres + kAimDriftShare * distance(flyer_.position(), destination.point);
  if (way.stop != destination.stop || distance(way.goal, destination.point) > allowed_drift) return true;
  const double age = clock_.time - way.made_at;
  if (!way.reaches_goal && flock_.map_changed_at > way.made_at && age > kLeastAgeIfUnreached) return true;
  const double changed_at = std::max(flock_.map_changed_at, flock_.threats_changed_at);
  return flock_.is_cautious && changed_at > way.made_at && age > kLeastAgeIfCautious;
}

bool AirWayFollower::way_is_stale(const AirDestination& destination) const {
  const AirWay* way = flock_.find_way(progress_.way);
  return way == nullptr || is_stale(*way, destination);
}

// It makes for the end of the nearest leg, or else for that leg's start.
bool AirWayFollower::join(const AirWay& way) {
  const Vec3 position = flyer_.position();
  std::uint32_t end = 0;
  double least = distance(position, way.points[0]);
  for (std::uint32_t i = 1; i < count_of(way.points); ++i) {
    const double gap = distance(position, nearest_on_segment(way.points[i - 1], way.points[i], position));
    if (gap > least) continue;
    least = gap;
    end = i;
  }
  if (least > kJoiningMetres + 2 * flock_.cloud_radius) return false;
  if (!sees(way.points[end])) {
    // Going far back, or to a leg that is blocked, is worse than asking for a new way.
    if (end == 0 || distance(position, way.points[end - 1]) > kCornerSlack + kWidestLane) return false;
    if (!sees(way.points[end - 1])) return false;
    if (!flock_.space.is_clear(way.points[end - 1], way.points[end])) return false;
    --end;
  }
  progress_.way = way.serial;
  progress_.next = end;
  return true;
}

bool AirWayFollower::join_recent_way(const AirDestination& destination) {
  const std::span<const AirWay> recent = std::span(flock_.ways).last(std::min(flock_.ways.size(), kRecentAirWays));
  return std::any_of(recent.rbegin(), recent.rend(),
                     [&](const AirWay& way) { return !is_stale(way, destination) && join(way); });
}

// A cautious flock cuts no corner, as that may bring it into view.
bool AirWayFollower::has_passed_corner(const AirWay& way) const {
  const double gap = distance(flyer_.position(), way.points[progress_.next]);
  if (gap < flock_.space.radius() / 2) return true;
  const Vec3 after = way.points[progress_.next + 1];
  const double girth = std::min(flock_.cloud_radius, kWidestLane);
  if (gap < kCornerSlack + near_corner() + girth + group_.def.steering.turning_radius) return sees(after);
  return !flock_.is_cautious && sees(after, girth * Random{scramble(flyer_.body.agent)}.unit());
}

// Returns false if it cannot see the corner that it needs.
bool AirWayFollower::follow(const AirWay& way, const AirDestination& destination) {
  const std::uint32_t last = count_of(way.points) - 1;
  progress_.next = std::min(progress_.next, last);
  while (progress_.next < last && has_passed_corner(way)) ++progress_.next;
  const bool is_at_end = progress_.next == last;
  const bool sees_goal = is_at_end && way.reaches_goal && sees(destination.point);
  const Vec3 corner = sees_goal ? destination.point : way.points[progress_.next];
  if (!sees_goal && !sees(corner)) return false;
  const bool goal_has_gone = is_at_end && way.reaches_goal && !sees_goal;
  set_target(corner);
  flyer_.body.set(MovingBody::last_leg, is_at_end && !goal_has_gone);
  flyer_.body.set(MovingBody::stranded, !way.reaches_goal);
  flyer_.body.set(MovingBody::needs_way, goal_has_gone || is_stale(way, destination));
  return true;
}

void AirWayFollower::look(const AirDestination& destination) {
  MovingBody& body = flyer_.body;
  if (!flock_.is_cautious && sees(destination.point)) {
    set_target(destination.point);
    progress_.way = 0;
    body.set(MovingBody::last_leg, true);
    body.set(MovingBody::stranded, false);
    body.set(MovingBody::needs_way, false);
    return;
  }
  if (way_is_stale(destination)) join_recent_way(destination);
  const AirWay* way = flock_.find_way(progress_.way);
  if (way != nullptr && way->stop == destination.stop) {
    if (follow(*way, destination) || (join(*way) && follow(*way, destination))) return;
    if (join_recent_way(destination) && follow(*flock_.find_way(progress_.way), destination)) return;
  }
  progress_.way = 0;
  body.set(MovingBody::has_target, false);
  body.set(MovingBody::last_leg, false);
  body.set(MovingBody::needs_way, true);
}

}  // namespace covey
