// Boxes in space, and tests of a point or a box against one triangle.
#pragma once

#include "sight/solids.hpp"

namespace covey {

Vec3 nearest_on_triangle(const SolidTriangle& triangle, Vec3 point);
bool touches(Box3 box, const SolidTriangle& triangle);

constexpr double square_of(Vec3 a) { return dot(a, a); }
// Of length 1, or `fallback` for a vector with no direction.
inline Vec3 direction_of(Vec3 a, Vec3 fallback = {}) {
  const double size = length(a);
  return size > 1e-12 ? a * (1 / size) : fallback;
}
constexpr Vec3 nearest_on_segment(Vec3 a, Vec3 b, Vec3 point) {
  return square_of(b - a) > 0 ? lerp(a, b, std::clamp(dot(point - a, b - a) / square_of(b - a), 0.0, 1.0)) : a;
}

// A leg that is steeper than a flyer's climb counts as the spiral that gains its height.
inline double flown_metres(Vec3 from, Vec3 to, double sin_climb) {
  return std::max(distance(from, to), std::abs(to.y - from.y) / sin_climb);
}

constexpr Box3 padded(Box3 box, double margin) {
  return {box.min - Vec3{margin, margin, margin}, box.max + Vec3{margin, margin, margin}};
}
constexpr Box3 cube_around(Vec3 centre, double radius) { return padded({centre, centre}, radius); }
constexpr Vec3 centre_of(Box3 box) { return lerp(box.min, box.max, 0.5); }
constexpr bool is_empty(Box3 box) { return box.min.x > box.max.x || box.min.y > box.max.y || box.min.z > box.max.z; }
// Empty if the two do not overlap.
constexpr Box3 shared_part(Box3 a, Box3 b) {
  const Box2 ground = common_part(flat(a), flat(b));
  return {at_height(ground.min, std::max(a.min.y, b.min.y)), at_height(ground.max, std::min(a.max.y, b.max.y))};
}
constexpr Vec2 nearest_in(Box2 box, Vec2 point) {
  return {std::max(box.min.x, std::min(point.x, box.max.x)), std::max(box.min.z, std::min(point.z, box.max.z))};
}
constexpr Vec3 nearest_in(Box3 box, Vec3 point) {
  return at_height(nearest_in(flat(box), flat(point)), std::max(box.min.y, std::min(point.y, box.max.y)));
}

}  // namespace covey
