// Turns a level's ground, obstacles and areas into the mesh for one size of body.
#pragma once

#include "covey/hooks.hpp"
#include "covey/level.hpp"
#include "nav/nav_mesh.hpp"

namespace covey {

// The level must be valid. Corners are rounded outside the true arc, so the body never touches a wall.
Result<NavMesh> bake_mesh(const Level& level, const Body& body, ProgressHook progress = {});

}  // namespace covey
