// Every body's numbers for one step, laid out for vector code. Each body has a lane of its own and meets its neighbours
// in one fixed order, so every instruction set gives the same bits.
#pragma once

#include <algorithm>
#include <array>

#include "base/index.hpp"
#include "covey/memory.hpp"

namespace covey {

inline constexpr std::uint32_t kMostLanes = 16;
inline constexpr std::uint32_t kColumnSlack = 32;  // numbers that a kernel may read past the end of a column

// No number of bodies moves one with this many times their mass. A hair is taken off for rounding.
inline constexpr float kImmovableRatio = 9.9999F;

// One number for each body of a batch.
using Lanes = std::array<float, kMostLanes>;

// The bodies are in rows of rising z, and each row is sorted by x. Lengths are from the level's origin.
struct Columns {
  enum Column : std::uint8_t {
    x,
    z,
    heading_x,
    heading_z,
    speed,
    group,
    // Its Intent.
    way_x,
    way_z,
    wanted_speed,
    flocking,
    // The wall that it is heading for.
    wall_x,
    wall_z,
    wall_gap,

    kSteeringColumns,
    y = kSteeringColumns,
    radius,  // below 0 for one that takes no part in avoidance
    give,    // how readily it gives way; 0 for never
    mass,
    time_gap,
    settled_group,  // its group if it is settled, and else -1
    top_speed,
    // Its velocity in the last step, and then after each even round of correction.
    velocity_x,
    velocity_z,
    // The velocity that it wants, and then that after each odd round.
    chosen_x,
    chosen_z,
    // The nearest wall, and the next that faces another way.
    near_x,
    near_z,
    near_gap,
    next_x,
    next_z,
    next_gap,
    kColumns,

    // Flyers have these too. Their headings, ways and walls are of length 1 in space.
    heading_y = kColumns,
    way_y,
    wall_y,
    // The sines of pitch that keep it in its band and within its climb.
    least_rise,
    most_rise,
    kAirSteeringEnd,
    velocity_y = kAirSteeringEnd,
    chosen_y,
    near_y,
    next_y,
    steepest,  // the tangent of its climb
    lift,      // the vertical speed that it may have however slowly it goes
    kAirColumns
  };
  // The y of the vector whose x is in this column.
  static constexpr Column y_of(Column first) {
    constexpr std::array<Column, 8> kXs = {x, heading_x, way_x, wall_x, velocity_x, chosen_x, near_x, next_x};
    constexpr std::array<Column, 8> kYs = {y, heading_y, way_y, wall_y, velocity_y, chosen_y, near_y, next_y};
    return kYs[static_cast<std::size_t>(std::find(kXs.begin(), kXs.end(), first) - kXs.begin())];
  }

  std::array<Vector<float>, kAirColumns> columns;
  Vector<std::uint32_t> row_starts;
  std::uint32_t layers = 1, rows_in_layer = 0;
  float row_height = 1;
  float contact_reach = 0;     // metres at which two bodies may touch within a step
  bool layered = false;        // the level has floors above floors
  bool avoiding = false;       // some group uses avoidance
  bool masses_differ = false;  // some group is too heavy for another to move
  bool mixed = false;          // more than one group has members

  float* operator[](Column column) { return columns[column].data(); }
  const float* operator[](Column column) const { return columns[column].data(); }
};

}  // namespace covey
