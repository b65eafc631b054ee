// The flying members of every flock in a world, and the order of their work in a step.
#pragma once

#include "flight/air_planner.hpp"
#include "flight/flight_step.hpp"
#include "flock/flocks.hpp"

namespace covey {

// They go by the world's group indices. Members that have landed are the business of Flocks. A step calls `think`,
// advances the planning queue with `planner`, and calls `step` once the bodies on the ground have moved.
class Flights {
 public:
  Flights(Bodies& bodies, Flocks& on_ground, PlanningQueue& queue)
      : bodies_(bodies),
        on_ground_(on_ground),
        planner_(bodies, flocks_, progress_, queue),
        step_(bodies, flocks_, progress_) {}
  Flights(const Flights&) = delete;
  Flights& operator=(const Flights&) = delete;

  // Each of these follows the same change to the bodies and to Flocks, and does nothing for a group that cannot fly.
  void add_group(std::uint32_t group);
  void change_settings(std::uint32_t group, const GroupDef& old);
  void remove_group(std::uint32_t group);
  void add_member(std::uint32_t agent);
  void remove_member(std::uint32_t agent);
  void order(std::uint32_t group);
  void goal_moved(std::uint32_t group, std::span<const Vec3> old_goals);
  // A flyer that a solid now covers goes to free air nearby, or else is trapped.
  void follow_map(std::span<const MapChange> changes, double time);
  // Likewise for another level. It appends those that had to move.
  void change_level(Vector<MovedBody>& moved);

  // The game has put a flyer in free air.
  void place(std::uint32_t agent, Vec3 centre, Vec2 velocity);

  void think(const FlockStep& step, const FlockClock& clock);
  PlanningClient& planner() { return planner_; }
  std::span<const FlockEvent> step(const FlockClock& clock, const BodyStep& step);

  // These are for an agent that is aloft.
  SteeringReport steering(std::uint32_t agent) const { return step_.report(agent); }
  FlightState state_of(std::uint32_t agent) const;
  bool is_trapped(std::uint32_t agent) const { return progress_[agent].trapped; }

  // As for Flocks. A world with no flying group stores nothing.
  bool any() const { return !groups_.empty(); }
  void save(RecordWriter& writer) const;
  Status load(RecordReader& reader, bool resume);
  bool has_search(std::uint32_t group, bool begun) const {
    return std::binary_search(groups_.begin(), groups_.end(), group) && (planner_.begun(group) != nullptr) == begun;
  }
  bool searches_are_in(const PlanningQueue& queue) const;

 private:
  bool flies(std::uint32_t group) const { return bodies_.group(group).def.flight.has_value(); }
  template <class Visit> void for_each_flyer(std::uint32_t group, Visit visit) {
    bodies_.for_each_member(group, [&](std::uint32_t agent) {
      if (bodies_.agent(agent).is(MovingBody::flying)) visit(bodies_.flyer(agent));
    });
  }

  // flights.cpp
  void derive_settings(std::uint32_t group);
  Vec3 middle_of(std::uint32_t group) const;
  void drop_way(Flyer& flyer);
  void drop_ways(std::uint32_t group);
  std::optional<Vec3> free_air_near(std::uint32_t group, Vec3 point, double reach) const;
  void keep_in_free_air(Flyer& flyer, double reach);

  // air_pursuit.cpp
  void aim_at_target(std::uint32_t group);
  void list_dangers(std::uint32_t group);

  // landing.cpp
  void choose_landing(std::uint32_t group);
  std::optional<Vec3> find_intruder(std::uint32_t group) const;
  void watch_for_intruders(std::uint32_t group, const FlockClock& clock);
  void take_off(std::uint32_t group);
  void touch_down(std::uint32_t group);

  Bodies& bodies_;
  Flocks& on_ground_;
  Vector<std::uint32_t> groups_;  // those that can fly, in order
  Vector<AirFlock> flocks_;       // by group, as far as the last of those
  Vector<FlyerProgress> progress_;
  AirPlanner planner_;
  FlightStep step_;
  Vector<FlockEvent> events_;
  Vector<std::uint32_t> newly_trapped_;  // in order of agent
  Vector<std::pair<std::uint32_t, MeshPoint>> touching_down_;
};

}  // namespace covey
