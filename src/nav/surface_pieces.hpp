// Joins loose triangles into the pieces of a mesh.
#pragma once

#include "covey/level.hpp"
#include "nav/nav_mesh.hpp"

namespace covey {

// Either winding will do. Corners at one spot and nearly one height are joined, and so is a corner that lies on another
// triangle's edge. Triangles with no area from above are left out.
Vector<Piece> pieces_of(const TriangleMesh& mesh, Vec2 origin);

// Two triangles for each cell of the level's terrain, up to `margin` from its rim, but for those that are too steep.
Vector<Piece> pieces_of_terrain(const Level& level, double margin);

}  // namespace covey
