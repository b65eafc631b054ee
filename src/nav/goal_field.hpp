// The way to one goal from everywhere: one search that a whole group shares.
#pragma once

#include "base/budget.hpp"
#include "nav/path_ground.hpp"

namespace covey {

struct Heading {
  Vec3 point;                  // the next bend or the goal, in a straight line over the ground
  Vec3 beyond;                 // the bend after that, or the far end of `link`; the same as `point` at the goal
  double distance = 0;         // metres left to the goal
  double cost = kUnlimited;    // left to the goal, as Ground counts it
  std::uint32_t link = kNone;  // the index in Ground::links of the link to take at `point`
  bool last = false;           // `point` is the goal

  bool reachable() const { return cost < kUnlimited; }
};

// Exact on ground of one weight. Following the headings always lowers the cost, so nothing traps a follower.
// Keep it between goals: it reuses its memory.
class GoalField {
 public:
  GoalField();
  GoalField(GoalField&& other) noexcept;
  GoalField& operator=(GoalField&& other) noexcept;
  ~GoalField();

  // Copies the links and the extra costs. Start again when the mesh changes.
  void start(const Ground& ground, MeshPoint goal);
  // Returns true once the field is complete.
  bool advance(Budget& budget);
  bool done() const;

  // Any number of threads may ask at once. Nothing is reachable until the field is complete.
  Heading heading(MeshPoint from) const;

 private:
  struct State;
  Owned<State> state_;
};

}  // namespace covey
