// Two passes over Recast's walkable voxels that it lacks.
#pragma once

#include <Recast.h>

#include "recast/probe.hpp"

namespace covey::recast {

// Closes the voxels that have any part within `radius` cells of a wall or a drop. Recast's own erosion measures in
// steps along and across the grid, which is up to 12% out.
void erode(rcCompactHeightfield& field, double radius);

// Closes each joined stretch of ground that lies inside a solid. `corner` is the world's point at the field's zero.
void close_insides(rcCompactHeightfield& field, const Probe& probe, Vec3 corner);

}  // namespace covey::recast
