// Turns the polygons of a 3D model into triangles.
#pragma once

#include <span>

#include "covey/level.hpp"

namespace covey {

inline constexpr std::uint32_t kMaxFaceCorners = 1024;  // the time to split a face can grow with the cube of this

// Adds the triangles of a flat polygon, which may be concave, in its own winding. `corners` index the mesh's vertices.
void add_face(TriangleMesh& mesh, std::span<const std::uint32_t> corners);

// Seen from above.
Box2 bounds_of(const TriangleMesh& mesh);

}  // namespace covey
