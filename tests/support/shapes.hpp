// Levels for property tests, and answers about them that use none of Covey's own geometry.
#pragma once

#include <span>

#include "base/random.hpp"
#include "base/vec.hpp"
#include "covey/map.hpp"

namespace covey::test {

// `usual` times the environment's COVEY_TEST_ROUNDS, for a longer run.
std::uint64_t rounds(std::uint64_t usual);

// A turned box or a triangle, in or just over the bounds.
Obstacle random_obstacle(Random& random, Box2 bounds);
// A box or half of one, with corners on whole metres, so that many share corners and edges.
Obstacle lattice_obstacle(Random& random, Box2 bounds);
Vec2 random_in(Random& random, Box2 box);

// Shortest ways between convex obstacles, by a visibility graph.
class VisibilityGraph {
 public:
  // Each obstacle grows by a polygon of `sides` whose corners are `margin` from its centre.
  VisibilityGraph(Box2 bounds, std::span<const Obstacle> obstacles, double margin, int sides);

  bool free(Vec2 point) const { return clear(point, point); }
  bool clear(Vec2 from, Vec2 to) const;
  // kUnlimited where there is no way.
  double shortest(Vec2 from, Vec2 to) const;

 private:
  Box2 bounds_;
  Vector<Ring> hulls_;
  Vector<Box2> boxes_;
  Ring nodes_;
};

// Corners run anticlockwise when seen from the front.
void add_quad(TriangleMesh& mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d);
// Faces up, and rises along x from `low.y` to `high.y`.
void add_floor(TriangleMesh& mesh, Vec3 low, Vec3 high);
// Faces outward.
void add_box(TriangleMesh& mesh, Vec3 low, Vec3 high);

// A navigation mesh. The ground is 40 by 20 m. A deck at y = 4 covers x to 20 and z to 24. A ramp, at z from 21 to 24,
// falls from it to a landing at x = 36.
Level two_floors();

// The share of the way at which a segment first meets a triangle, by trying each. kUnlimited if it meets none.
double first_hit(const TriangleMesh& mesh, Vec3 from, Vec3 to);

}  // namespace covey::test
