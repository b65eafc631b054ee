// Plans one route: finds some ways, gives each its gaits and waits, and picks one.
#pragma once

#include "route/cover_planner.hpp"
#include "route/lattice.hpp"
#include "route/lee_finder.hpp"
#include "route/refiner.hpp"
#include "route/scheduler.hpp"
#include "route/scorer.hpp"

namespace covey {

// Keep it between routes, at one address: it reuses its memory.
class RoutePlanner {
 public:
  RouteRequest request;

  // The version must outlive the search.
  Status begin(const MapVersion& map);
  bool advance(Budget& budget);
  Status outcome() const;
  const Route& route() const { return route_; }
  // Once there is a route: its shape, what it was planned with, and the nearest point to a goal that is out of reach.
  const Polyline& way() const { return way_; }
  RouteContext& context() { return context_; }
  MeshPoint nearest() const { return nearest_; }
  // Whether there is a route, and it is not just the quickest way.
  bool detours() const { return !route_.waypoints.empty() && route_.score.length > 1.003 * quickest_metres_; }

 private:
  enum class Stage : std::uint8_t { quickest, set_up_danger, cover, lattice, refine, schedule, score, lee, done };
  struct Candidate {
    Polyline way;
    Vector<Waypoint> waypoints;
    float cost = 0;  // as the scheduler reckons it

    bool operator<(const Candidate& other) const { return cost < other.cost; }
  };

  bool advance_stage(Budget& budget);
  void end_stage();
  void after_quickest();
  void after_danger();
  void set_spacing(double slack);
  void after_lattice();
  void schedule();
  double useful_slack() const;
  void after_schedule();
  void search_again();
  bool differs(const Polyline& way, const Polyline& other);
  void choose();
  void score(Route& route);
  void after_score();
  void try_next_lee();
  void after_lee();
  void after_lee_schedule();

  Stage stage_ = Stage::done;
  RouteContext context_;
  PathFinder paths_;
  MeshPoint nearest_;
  CoverPlanner cover_;
  Lattice lattice_;
  Refiner refiner_;
  Scheduler scheduler_;
  Scorer scorer_;
  LeeFinder lees_;
  Polyline way_;                             // that is being worked on
  Vector<Candidate> candidates_;             // the first is the quickest way
  std::uint32_t found_ = 0;                  // of the candidates; the rest are spare memory
  std::uint32_t searches_ = 0, misses_ = 0;  // of the lattice; a miss finds no way that variety allows
  double quickest_metres_ = 0;
  Route route_;
  bool tries_lees_ = false;  // `way_` and `rival_` may then replace `best_way_` and `route_`
  Polyline best_way_;
  Route rival_;
};

}  // namespace covey
