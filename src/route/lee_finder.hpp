// Proposes ways that pass through the lee of a wall, near where a moving threat delays or sees a route.
#pragma once

#include "route/route_context.hpp"

namespace covey {

// The lattice and the refiner shape a way before its waits are known, so it may have no good place to wait. The planner
// schedules and scores each proposal.
class LeeFinder {
 public:
  // Lists the lees beside a route and its way. There are none unless moving threats make up much of its cost.
  void start(RouteContext& context, const Polyline& way, const Route& route);
  bool has_next() const { return next_ < lees_.size(); }
  // Searches for the way through the next lee, with `paths`. Returns true once it has ended.
  bool advance(PathFinder& paths, Budget& budget);
  // Empty if there is no such way.
  const Polyline& proposal() const { return proposal_; }

 private:
  enum class Stage : std::uint8_t { idle, to_lee, from_lee };

  void add_lees(double begin, double end);
  MeshPoint hide_behind(MeshPoint wall, Vec2 back, Vec2 aside, double time);
  std::uint32_t ticks_seen(MeshPoint place, double time);
  void search(PathFinder& paths, MeshPoint from, MeshPoint to);
  void begin_proposal(PathFinder& paths);
  bool append(const PathFinder& paths);

  RouteContext* context_ = nullptr;
  Polyline way_;
  Vector<MeshPoint> lees_;
  Vector<std::size_t> legs_;  // of the way, beside which each lee lies
  std::size_t next_ = 0;
  Stage stage_ = Stage::idle;
  std::size_t rejoins_at_ = 0;  // the point of the way at which the proposal comes back to it
  Polyline proposal_;
  Vector<TimedSighting> sightings_;
};

}  // namespace covey
