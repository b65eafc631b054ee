// Ground is the front of a triangle, so one that is drawn from both sides may need a twin.
#pragma once

#include "covey/level_file.hpp"

namespace covey::levels {

// Adds a twin that faces up for each marked triangle that faces down, but for the underside of a closed solid: most
// exporters mark every material. Returns how many it added.
std::size_t add_upper_sides(TriangleMesh& mesh, const Vector<bool>& is_marked, UpAxis up);

}  // namespace covey::levels
