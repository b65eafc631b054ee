// The integer grid on which meshes are built, so that every test of side is exact.
#pragma once

#include <compare>
#include <cstdint>

#include "base/vec.hpp"

namespace covey {

// Seen from above, a mesh's vertices lie on a grid of this many steps to the metre.
inline constexpr double kGridSteps = 1024;
inline constexpr double kGridStep = 1 / kGridSteps;

// In steps from the level's origin, and within 2^26 of it.
struct GridPoint {
  std::int32_t x = 0, z = 0;
  auto operator<=>(const GridPoint&) const = default;
};

inline GridPoint to_grid(Vec2 point, Vec2 origin) {
  const auto steps = [](double metres) { return static_cast<std::int32_t>(std::floor(metres * kGridSteps + 0.5)); };
  return {steps(point.x - origin.x), steps(point.z - origin.z)};
}

inline Vec2 from_grid(GridPoint point, Vec2 origin) { return origin + Vec2{point.x * kGridStep, point.z * kGridStep}; }

// Twice the signed area: positive when c lies on the positive side of a-b.
inline std::int64_t turn(GridPoint a, GridPoint b, GridPoint c) {
  return std::int64_t{b.x - a.x} * (c.z - a.z) - std::int64_t{b.z - a.z} * (c.x - a.x);
}

// The dot product of b - a and c - a.
inline std::int64_t ahead(GridPoint a, GridPoint b, GridPoint c) {
  return std::int64_t{b.x - a.x} * (c.x - a.x) + std::int64_t{b.z - a.z} * (c.z - a.z);
}

inline bool opposite(std::int64_t a, std::int64_t b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

}  // namespace covey
