// Scores a path through the air by the risk model, in short slices of time.
#include "air/exposure.hpp"
#include "base/errors.hpp"
#include "base/maths.hpp"
#include "covey/flight.hpp"
#include "map/map_version.hpp"
#include "map/map_view.hpp"

namespace covey {
namespace {

constexpr double kSliceSeconds = 0.02;
constexpr double kMostSlicesInLeg = 1e5;
constexpr double kUnaimedShare = 0.2;  // of the hazard, at an aim of 0

class AirScorer {
 public:
  AirScorer(const Sight& sight, const AirPathRequest& request, std::span<const Threat> threats, double time)
      : sight_(sight), request_(request), threats_(threats), time_(time), watches_(threats.size()) {
    score_.threats.resize(threats.size());
  }

  void add_leg(Vec3 from, Vec3 to, double seconds) {
    score_.legs.emplace_back();
    unbroken_in_leg_ = 0;
    const double slices = std::min(std::ceil(seconds / kSliceSeconds), kMostSlicesInLeg);
    for (double slice = 0.5; slice < slices; ++slice) add_slice(lerp(from, to, slice / slices), seconds / slices);
    score_.length += distance(from, to);
  }

  RouteScore finish() {
    const auto set_chance = [](RiskTotals& totals) { totals.hit_chance = 1 - maths::exp(-totals.hazard); };
    set_chance(score_);
    std::for_each(score_.legs.begin(), score_.legs.end(), set_chance);
    std::for_each(score_.threats.begin(), score_.threats.end(), set_chance);
    score_.cost = score_.seconds + request_.caution * score_.hazard;
    return std::move(score_);
  }

 private:
  struct Watch {
    double aim = 0;
    double unbroken = 0;  // seconds for which it has seen the flyer
    std::size_t exposure = 0;
  };

  static void add(RiskTotals& totals, double& unbroken, bool is_seen, double seconds, double hazard) {
    unbroken = is_seen ? unbroken + seconds : 0;
    totals.seconds += seconds;
    totals.exposed_seconds += is_seen ? seconds : 0;
    totals.longest_exposure = std::max(totals.longest_exposure, unbroken);
    totals.hazard += hazard;
  }

  void add_slice(Vec3 place, double seconds) {
    const Silhouette flyer = flyer_silhouette(place, request_.body.radius, request_.body.visibility);
    const double now = score_.seconds;
    double all_hazard = 0;
    bool is_seen_by_any = false;
    for (std::uint32_t i = 0; i < count_of(threats_); ++i) {
      const Threat& threat = threats_[i];
      Watch& watch = watches_[i];
      const double closeness = closeness_if_seen(sight_, watcher_at(threat, time_ + now + seconds / 2), flyer);
      const bool is_seen = closeness > 0;
      const double change = is_seen ? seconds / threat.aim_time : -seconds / threat.forget_time;
      const double old_aim = std::exchange(watch.aim, std::clamp(watch.aim + change, 0.0, 1.0));
      const double aimed_share = kUnaimedShare + (1 - kUnaimedShare) * (old_aim + watch.aim) / 2;
      const double hazard = threat.hit_rate * closeness * aimed_share * seconds;
      if (is_seen && watch.unbroken == 0) {
        watch.exposure = score_.exposures.size();
        score_.exposures.push_back({i, now});
      }
      if (is_seen) {
        score_.exposures[watch.exposure].end = now + seconds;
        score_.exposures[watch.exposure].hazard += hazard;
      }
      add(score_.threats[i], watch.unbroken, is_seen, seconds, hazard);
      all_hazard += hazard;
      is_seen_by_any = is_seen_by_any || is_seen;
    }
    add(score_.legs.back(), unbroken_in_leg_, is_seen_by_any, seconds, all_hazard);
    add(score_, unbroken_, is_seen_by_any, seconds, all_hazard);
  }

  const Sight& sight_;
  const AirPathRequest& request_;
  std::span<const Threat> threats_;
  double time_;
  Vector<Watch> watches_;
  double unbroken_ = 0, unbroken_in_leg_ = 0;
  RouteScore score_;
};

}  // namespace

Result<Route> score_air_path(const Map& map, const Path& path, const AirPathRequest& request, double time) {
  const Shared<MapVersion> version = map.version();
  if (const Status valid = validate(request.body); !valid) return inside(valid.error(), "body.");
  if (const Status valid = validate(request.flight); !valid) return inside(valid.error(), "flight.");
  COVEY_TRY(check_range("caution", request.caution, 0, kMaxCaution));
  COVEY_TRY(check_range("time", time, -kMaxTime, kMaxTime));
  Vector<Threat> threats = request.threats;
  COVEY_TRY(settle_all(*version, threats));
  for (const PathPoint& point : path.points) COVEY_TRY(check_point("points", point.position));

  const double sin_climb = maths::sin(maths::radians(request.flight.climb));
  AirScorer scorer(version->sight, request, threats, time);
  Route route = {.start_snap = path.start_snap, .goal_snap = path.goal_snap};
  for (std::size_t i = 0; i < path.points.size(); ++i) {
    const Vec3 from = path.points[i].position;
    const Vec3 to = path.points[std::min(i + 1, path.points.size() - 1)].position;
    route.waypoints.push_back({from, Gait::run});
    scorer.add_leg(from, to, flown_metres(from, to, sin_climb) / request.body.run_speed);
  }
  route.score = scorer.finish();
  return route;
}

}  // namespace covey
