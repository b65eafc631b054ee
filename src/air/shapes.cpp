// The box test is by separating axes (Akenine-Moller, 2001).
#include "air/shapes.hpp"

namespace covey {

Vec3 nearest_on_triangle(const SolidTriangle& triangle, Vec3 point) {
  const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
  bool is_over_face = dot(normal, normal) > 0;
  Vec3 nearest = triangle[0];
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 from = triangle[i];
    const Vec3 to = triangle[(i + 1) % 3];
    if (dot(cross(to - from, point - from), normal) > 0) continue;
    is_over_face = false;
    const Vec3 on_edge = nearest_on_segment(from, to, point);
    if (square_of(on_edge - point) < square_of(nearest - point)) nearest = on_edge;
  }
  return is_over_face ? point - normal * (dot(point - triangle[0], normal) / dot(normal, normal)) : nearest;
}

bool touches(Box3 box, const SolidTriangle& triangle) {
  if (!overlap(box, box_of(triangle))) return false;
  const Vec3 centre = centre_of(box);
  const Vec3 half = box.max - centre;
  const SolidTriangle local = {triangle[0] - centre, triangle[1] - centre, triangle[2] - centre};
  const auto separates = [&](Vec3 axis) {
    const double reach = half.x * std::abs(axis.x) + half.y * std::abs(axis.y) + half.z * std::abs(axis.z);
    const auto [least, greatest] = std::minmax({dot(local[0], axis), dot(local[1], axis), dot(local[2], axis)});
    return least > reach || greatest < -reach;
  };
  if (separates(cross(local[1] - local[0], local[2] - local[0]))) return false;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 edge = local[(i + 1) % 3] - local[i];
    if (separates({0, -edge.z, edge.y}) || separates({edge.z, 0, -edge.x}) || separates({-edge.y, edge.x, 0}))
      return false;
  }
  return true;
}

}  // namespace covey
