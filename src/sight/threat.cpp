// Checks a threat, and finds where its patrol and sweep have taken it.
#include "covey/threat.hpp"

#include "base/errors.hpp"
#include "base/index.hpp"
#include "base/maths.hpp"
#include "base/vec.hpp"

namespace covey {
namespace {

constexpr double kMaxValue = 1e6;   // for metres, seconds and rates alike
constexpr double kMinTime = 1e-6;   // seconds; these times are divisors
constexpr double kMaxSweep = 3600;  // degrees
constexpr std::uint32_t kMaxPatrolPoints = 10'000;

Status validate_motion(const Threat& threat) {
  const Vector<Vec3>& points = threat.patrol.points;
  if (points.size() > kMaxPatrolPoints) {
    return bad_input("patrol.points has ", points.size(), " points, but the limit is ", kMaxPatrolPoints);
  }
  for (std::uint32_t i = 0; i < count_of(points); ++i) {
    if (!check_point("", points[i])) return check_point(join("patrol.points[", i, "]"), points[i]);
  }
  COVEY_TRY(check_range("patrol.speed", threat.patrol.speed, 0, kMaxValue));
  COVEY_TRY(check_range("sweep.angle", threat.sweep.angle, -kMaxSweep, kMaxSweep));
  return check_range("sweep.period", threat.sweep.period, kMinTime, kMaxValue);
}

// The remainder in [0, period), for negative values too.
double wrapped(double value, double period) {
  const double rest = std::fmod(value, period);
  if (rest >= 0) return rest;
  return rest + period < period ? rest + period : 0;
}

void walk_patrol(const Threat& threat, double time, ThreatPose& pose) {
  const Vector<Vec3>& points = threat.patrol.points;
  const auto stop = [&](std::size_t i) { return i == 0 || i > points.size() ? threat.position : points[i - 1]; };
  double loop = 0;
  for (std::size_t i = 0; i <= points.size(); ++i) loop += flat_distance(stop(i), stop(i + 1));
  if (loop <= 0) return;
  double left = wrapped(time * threat.patrol.speed, loop);
  for (std::size_t i = 0; i <= points.size(); ++i) {
    const Vec3 a = stop(i);
    const Vec3 b = stop(i + 1);
    const double leg = flat_distance(a, b);
    if (left < leg) {
      pose = {lerp(a, b, left / leg), flat(b - a) / leg};
      if (a.y == kOnGround || b.y == kOnGround) pose.position.y = kOnGround;
      return;
    }
    left -= leg;
  }
}

}  // namespace

Status validate(const Threat& threat) {
  COVEY_TRY(check_point("position", threat.position));
  COVEY_TRY(check_point("facing", threat.facing));
  if (length(threat.facing) <= 1e-12) return bad_input("facing is ", threat.facing, ", which has no direction");
  COVEY_TRY(check_positive("fov", threat.view.angle, 360));
  COVEY_TRY(check_positive("range", threat.view.radius, kMaxValue));
  COVEY_TRY(check_range("awareness", threat.awareness, 0, kMaxValue));
  COVEY_TRY(check_range("hearing", threat.hearing, 0, kMaxValue));
  COVEY_TRY(check_positive("eye_height", threat.eye_height, kMaxValue));
  COVEY_TRY(check_range("aim_time", threat.aim_time, kMinTime, kMaxValue));
  COVEY_TRY(check_range("forget_time", threat.forget_time, kMinTime, kMaxValue));
  COVEY_TRY(check_range("hit_rate", threat.hit_rate, 0, kMaxValue));
  COVEY_TRY(check_range("strength", threat.strength, 0, kMaxValue));
  return validate_motion(threat);
}

ThreatPose pose_at(const Threat& threat, double time) {
  ThreatPose pose = {threat.position, unit(threat.facing)};
  if (!threat.patrol.points.empty()) walk_patrol(threat, time, pose);
  if (threat.sweep.angle != 0) {
    const double phase = 2 * maths::kPi * wrapped(time, threat.sweep.period) / threat.sweep.period;
    pose.facing = rotated(pose.facing, maths::direction(maths::radians(threat.sweep.angle) / 2 * maths::sin(phase)));
  }
  return pose;
}

}  // namespace covey
