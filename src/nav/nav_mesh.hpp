// The ground on which the centre of one size of body may stand, as joined triangles. Floors may lie above floors.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "base/index.hpp"
#include "base/vec.hpp"
#include "covey/result.hpp"

namespace covey {

class ByteReader;
class ByteWriter;
struct Random;

// Seen from above, vertices lie on a grid of this many steps to the metre. So cross(b - a, c - a) of three vertices
// is exact in doubles.
inline constexpr double kGridSteps = 1024;

// Edge i runs from corners[i] to corners[(i + 1) % 3], with the inside on its positive side: cross(b - a, p - a) > 0.
// Where ground touches at only a point, each side has a vertex of its own, so nothing passes there.
struct Triangle {
  std::array<std::uint32_t, 3> corners;
  std::array<std::uint32_t, 3> across;  // the triangle beyond each edge, or kNone at a border
  float speed;                          // a factor, from areas and slope; 0 marks a triangle that a cut has replaced
  float visibility;
  std::uint32_t tags;

  bool alive() const { return speed > 0; }
  bool open_to(AreaFilter filter) const { return alive() && (tags & filter.forbidden) == 0; }
};

// A place on the mesh. The triangle's number holds until the mesh next changes.
struct MeshPoint {
  Vec3 position;
  std::uint32_t triangle = kNone;
};

struct MeshHit {
  MeshPoint end;
  std::uint32_t edge = kNone;  // the edge of end.triangle that stopped the ray, or kNone if it got there
  double fraction = 1;         // of the way
  bool blocked() const { return edge != kNone; }
};

class NavMesh {
 public:
  std::span<const Vec3> vertices() const { return vertices_; }
  std::span<const Triangle> triangles() const { return triangles_; }
  const Triangle& triangle(std::uint32_t index) const { return triangles_[index]; }
  Vec3 corner(std::uint32_t triangle, std::uint32_t i) const { return vertices_[triangles_[triangle].corners[i]]; }

  double radius() const { return radius_; }
  Box2 bounds() const { return bounds_; }
  bool flat() const { return flat_; }        // every vertex is at y = 0
  bool layered() const { return layered_; }  // some ground may lie above other ground
  float least_speed() const { return least_speed_; }
  float greatest_speed() const { return greatest_speed_; }

  // Two triangles have the same island exactly when ground joins them. Links and filters play no part.
  std::uint32_t island(std::uint32_t triangle) const;

  double height_at(std::uint32_t triangle, Vec2 point) const;

  // The triangle under or over a point, edges and corners included. Of several floors, the one nearest to point.y.
  std::optional<MeshPoint> locate(Vec3 point) const;
  // The nearest open point within `reach`, measured from above. Height counts only on a layered mesh.
  std::optional<MeshPoint> nearest(Vec3 point, double reach, AreaFilter filter = {}) const;
  // Follows the ground in a straight line. Running along a border, or past its corner, does not block it.
  MeshHit ray(MeshPoint from, Vec2 to, AreaFilter filter = {}) const;
  // As `ray`, but slides along borders. It never leaves the mesh.
  MeshPoint walk(MeshPoint from, Vec2 to, AreaFilter filter = {}) const;
  // Appends each living triangle that may overlap the box, once, in rising order.
  void triangles_in(Box2 box, Vector<std::uint32_t>& found) const;
  MeshPoint random_point(MeshPoint from, double reach, Random& random, AreaFilter filter = {}) const;

  // Of a mesh without cuts. `load` checks all that queries rely on.
  void save(ByteWriter& writer) const;
  static Result<NavMesh> load(ByteReader& reader);

 private:
  Vector<Vec3> vertices_;
  Vector<Triangle> triangles_;
  double radius_ = 0;
  Box2 bounds_;
  bool flat_ = true;
  bool layered_ = false;
  float least_speed_ = 1;
  float greatest_speed_ = 1;
};

}  // namespace covey
