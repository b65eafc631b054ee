// Every flock in a world, and the order of their work in a step.
#pragma once

#include "flock/flock_planner.hpp"
#include "flock/flock_steerer.hpp"

namespace covey {

// Flocks go by the world's group indices. Every group has one, since a squad may be given a flock's order. A step calls
// `think`, advances the planning queue with `planner`, steps the bodies with `steerer`, and calls `end_step`.
class Flocks {
 public:
  Flocks(Bodies& bodies, PlanningQueue& queue, std::uint64_t seed)
      : bodies_(bodies), seed_(seed), planner_(bodies, flocks_, ways_, queue), steerer_(bodies, flocks_, ways_) {}
  Flocks(const Flocks&) = delete;
  Flocks& operator=(const Flocks&) = delete;

  // Each of these follows the same change to the bodies.
  void add_group(std::uint32_t group);
  void change_settings(std::uint32_t group, const GroupDef& old);
  void remove_group(std::uint32_t group);
  void add_member(std::uint32_t agent);
  void remove_member(std::uint32_t agent) { ways_.progress(agent) = {}; }
  // The group has a new order. Its members start it afresh, those aloft too, and drop their ways.
  void order(std::uint32_t group);
  // Only the goal or goals of its order differ from the old ones, and by little. Its members keep their ways.
  void goal_moved(std::uint32_t group, std::span<const Vec3> old_goals);
  // The game has put a member far from where it was.
  void member_jumped(std::uint32_t agent);
  void member_took_link(std::uint32_t agent, LinkId link);
  void follow_map(std::span<const MapChange> changes);
  // The level is another, so nothing that was found on it holds.
  void change_level();

  void think(const FlockStep& step);
  FlockClock clock(const FlockStep& step) const { return {seed_, steps_, step.time, step.seconds}; }
  PlanningClient& planner() { return planner_; }
  Steerer& steerer() { return steerer_; }
  std::span<const FlockEvent> end_step();

  SteeringReport steering(std::uint32_t agent) const { return steerer_.report(agent); }

  // Before `load`, make the slots, give every group, member and order, and load the bodies. With `resume`, searches
  // that had begun go on. A record that lacks ways is fine: its members search again.
  void make_slots(std::uint32_t agents);
  void save(RecordWriter& writer) const;
  Status load(RecordReader& reader, bool resume);
  // For loading the queue: whether it may hold a search with this key, and whether it holds all that have begun.
  bool has_search(std::uint32_t key, bool begun) const {
    return FlockPlanner::group_of(key) < flocks_.size() && (planner_.begun(key) != nullptr) == begun;
  }
  bool searches_are_in(const PlanningQueue& queue) const;

 private:
  void place_stops(std::uint32_t group);
  void drop_way(MovingBody& body);
  void drop_ways(std::uint32_t group);
  void wake(MovingBody& body);
  void follow_map(std::uint32_t group, const ChangedGround& closed, const ChangedGround& opened);

  Bodies& bodies_;
  std::uint64_t seed_;
  std::uint64_t steps_ = 0;
  Vector<Flock> flocks_;
  Ways ways_;
  FlockPlanner planner_;
  FlockSteerer steerer_;
  Vector<FlockEvent> events_;
  Vector<Crossing> crossings_;
};

}  // namespace covey
