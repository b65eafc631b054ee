// Faces are split by clipping ears (Meisters, 1975).
#include "level/faces.hpp"

#include "base/errors.hpp"
#include "base/vec.hpp"

namespace covey {

void add_face(TriangleMesh& mesh, std::span<const std::uint32_t> corners) {
  Vector<std::uint32_t> left(corners.begin(), corners.end());
  const auto point = [&](std::size_t i) { return mesh.vertices[left[i % left.size()]]; };
  Vec3 normal;
  for (std::size_t i = 1; i + 1 < left.size(); ++i)
    normal = normal + cross(point(i) - point(0), point(i + 1) - point(0));
  const auto side = [&](Vec3 a, Vec3 b, Vec3 p) { return dot(cross(b - a, p - a), normal); };
  const auto is_ear = [&](std::size_t first) {
    const Vec3 a = point(first), b = point(first + 1), c = point(first + 2);
    if (side(a, b, c) <= 0) return false;
    for (std::size_t i = 3; i < left.size(); ++i) {
      const Vec3 p = point(first + i);
      if (p != a && p != b && p != c && std::min({side(a, b, p), side(b, c, p), side(c, a, p)}) >= 0) return false;
    }
    return true;
  };
  for (std::size_t first = 0, misses = 0; left.size() > 3 && misses < left.size();) {
    if (!is_ear(first)) {
      first = (first + 1) % left.size();
      ++misses;
      continue;
    }
    const std::size_t tip = (first + 1) % left.size();
    mesh.triangles.push_back({left[first], left[tip], left[(first + 2) % left.size()]});
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
    first %= left.size();
    misses = 0;
  }
  // The last triangle, or a face that crosses itself and so has no ear.
  for (std::size_t i = 1; i + 1 < left.size(); ++i) mesh.triangles.push_back({left[0], left[i], left[i + 1]});
}

Box2 bounds_of(const TriangleMesh& mesh) {
  Box2 box = kEmptyBox;
  for (const auto& triangle : mesh.triangles) {
    for (const std::uint32_t corner : triangle) box = including(box, flat(mesh.vertices[corner]));
  }
  return box;
}

Result<Surface> surface_from_polygons(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices,
                                      std::span<const std::uint32_t> sizes, double clearance) {
  Surface surface = {.mesh = {.vertices = {vertices.begin(), vertices.end()}}, .clearance = clearance};
  COVEY_TRY(validate(surface));
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] < 3 || sizes[i] > kMaxFaceCorners) {
      return bad_input("sizes[", i, "]: a polygon has 3 to ", kMaxFaceCorners, " corners, not ", sizes[i]);
    }
    if (sizes[i] > indices.size()) {
      return bad_input("sizes[", i, "]: needs ", sizes[i], " more indices, and ", indices.size(), " are left");
    }
    const auto corners = indices.first(sizes[i]);
    const std::uint32_t greatest = *std::max_element(corners.begin(), corners.end());
    if (greatest >= vertices.size()) {
      return bad_input("indices: polygon ", i, " uses vertex ", greatest, ", and there are only ", vertices.size());
    }
    add_face(surface.mesh, corners);
    indices = indices.subspan(sizes[i]);
  }
  if (!indices.empty()) return bad_input("indices: ", indices.size(), " are left after the last polygon");
  return surface;
}

}  // namespace covey
