// Cuts segments where they cross, with every new point on the grid.
#pragma once

#include <span>

#include "covey/memory.hpp"
#include "nav/grid_point.hpp"

namespace covey {

// One edge of a shape's outline. Crossing it toward its positive side adds 1 to the shape's winding number.
struct GridSegment {
  GridPoint a, b;
  std::uint32_t shape = 0;
};

// Returns fragments that meet only at their ends, or coincide. Each stays within a step of its segment.
Vector<GridSegment> snap_round(std::span<const GridSegment> segments);

}  // namespace covey
