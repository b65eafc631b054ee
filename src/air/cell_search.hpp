// A* over the free cells of an octree that it splits as it goes. Splitting a small cell is put off for longer than
// splitting a large one, so open air costs little, and a narrow gap is found only if no wide way is nearly as short.
#pragma once

#include "air/octree.hpp"
#include "base/heap.hpp"

namespace covey {

// What a leg through the air costs, in metres.
struct AirCosts {
  const Airspace* space = nullptr;
  const AirExposure* exposure = nullptr;
  double sin_climb = 1;
  double margin = 0;  // metres that it keeps from the edges of a gap, where there is room

  // These take band points.
  double least(Vec3 from, Vec3 to) const { return flown_metres(from, to, sin_climb); }
  double of(Vec3 from, Vec3 to, Budget& budget) const {
    if (exposure->empty()) return least(from, to);
    return least(from, to) + exposure->cost_of(space->from_band(from), space->from_band(to), budget);
  }
};

// All its points are band points.
class CellSearch {
 public:
  // It keeps its memory.
  void start(const AirCosts& costs, Vec3 start, Vec3 goal, Budget& budget);
  // Expands or splits one cell. Returns false once it has reached the goal, or nothing is left to try.
  bool step(Budget& budget);
  // The goal is known to be out of reach, so it now only looks a little way round for the nearest point.
  void settle_for_nearest();

  bool has_reached_goal() const { return has_reached_goal_; }
  // From the start to the goal, or else to the nearest point that was reached.
  void copy_points(Vector<Vec3>& points) const;

 private:
  struct Node {
    Vec3 entry;  // where the way comes into the cell
    double cost = kUnlimited;
    std::uint32_t parent = kNone;
    bool is_done = false;
    bool is_by_goal = false;  // the goal can be flown to straight from the cell's nearest point
  };
  static constexpr std::uint32_t kGoal = kNone;  // as an item of the heap

  Vec3 crossing(std::uint32_t from, std::uint32_t to) const;
  void list_cells_in_view(Vec3 point, Budget& budget);
  void offer(std::uint32_t from, std::uint32_t to, Budget& budget);
  void expand(std::uint32_t cell, Budget& budget);
  void split(std::uint32_t cell, Budget& budget);

  AirCosts costs_;
  Vec3 start_, goal_;
  AirOctree tree_;
  Vector<Node> nodes_;  // by cell
  MinHeap<double> open_;
  Vector<std::uint32_t> leaves_;
  std::uint32_t last_ = kNone;  // the cell from which the goal is best reached, or else the nearest to it
  double goal_cost_ = kUnlimited, nearest_gap_ = kUnlimited;
  double greatest_key_ = kUnlimited;
  double greatest_detour_ = 1;  // the greatest factor by which danger has raised the cost of a way so far
  bool has_reached_goal_ = false;
};

}  // namespace covey
