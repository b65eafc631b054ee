// A baked mesh with the obstacles that have come since cut out of it.
#pragma once

#include <span>

#include "covey/level.hpp"
#include "nav/nav_mesh.hpp"

namespace covey {

// The result depends only on the base and the present obstacles, triangle numbers included, and never on their history.
// Base triangles and vertices keep their numbers. A triangle that is cut dies, and its parts are appended.
class CutMesh {
 public:
  CutMesh(Shared<NavMesh> base, const Body& body);

  const NavMesh& base() const;
  const NavMesh& mesh() const;  // the base itself while nothing is cut
  // Replaces the whole set. Obstacles that do not stop bodies are skipped.
  void set_obstacles(std::span<const Obstacle> obstacles);
};

}  // namespace covey
