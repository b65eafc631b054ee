// The way to one goal from everywhere: one search that a whole group shares.
#pragma once

#include "nav/wavefront.hpp"

namespace covey {

struct Heading {
  Vec2 point;                  // the next bend or the goal, in a straight line over the ground
  Vec2 beyond;                 // the bend after that; the same as `point` at the goal or a link
  double cost = kUnlimited;    // left to the goal, as Ground counts it
  std::uint32_t link = kNone;  // the index in Ground::links of the link to take at `point`
  bool last = false;           // `point` is the goal

  bool reachable() const { return cost < kUnlimited; }
};

// It spreads only as far as it is asked about, and an answer never depends on how far that is.
// Keep it between goals: it reuses its memory.
class GoalField {
 public:
  // Start again when the mesh or the links change.
  void start(const Ground& ground, MeshPoint goal);
  // Nothing if the field has not spread that far. Any number of threads may ask at once.
  std::optional<Heading> heading(MeshPoint from) const;
  Heading spread_to(MeshPoint from);

 private:
  const NavMesh* mesh_ = nullptr;
  Vector<MeshLink> reversed_links_;
  Wavefront wave_;
};

}  // namespace covey
