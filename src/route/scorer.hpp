// The exact risk of a route, leg by leg.
#pragma once

#include "covey/route.hpp"
#include "map/map_view.hpp"
#include "sight/watch.hpp"

namespace covey {

// Keep it between routes: it reuses its memory.
class Scorer {
 public:
  // The request's threats must be settled. All three must outlive the scoring.
  void start(const MapView& view, const RouteRequest& request, std::span<const Waypoint> waypoints, RouteScore& score);
  // Returns true once the score is complete.
  bool advance(Budget& budget);

 private:
  struct Tracker {
    Watcher watcher;
    bool moves = false;
    Box2 reach;  // holds all that it can ever see
    double aim = 0;
    double closeness = 0;            // at the start of the next step
    std::uint32_t exposure = kNone;  // the one that is under way
  };
  // A body in one gait, on its way from one point to another.
  struct Move {
    Vec3 from, to;
    Gait gait;
    double seconds;
    double visibility;
  };

  void begin_leg(Budget& budget);
  void step_leg(Budget& budget);
  void pause(double seconds, Gait gait);
  void spend(const Move& move, Budget& budget);
  double closeness(const Tracker& tracker, std::uint32_t threat, const Move& move, double share, Budget& budget) const;
  void account(std::uint32_t threat, double closeness, double begin, double seconds);
  void finish();

  MapView view_;
  const RouteRequest* request_ = nullptr;
  std::span<const Waypoint> waypoints_;
  RouteScore* score_ = nullptr;
  Vector<Tracker> trackers_;
  Vector<std::uint32_t> near_;  // the threats that may see this leg
  Vector<Move> moves_;          // what is left of this leg, last first
  Vector<Crossing> crossings_;
  std::size_t next_leg_ = 0;
  double stamina_ = 0, stretch_ = 0, leg_stretch_ = 0;
  bool crouched_ = false, fresh_ = true, done_ = true;
};

// Checks what a route's score depends on.
Status check_risk_settings(const RouteRequest& request);

}  // namespace covey
