// A link whose ends have been found on one mesh.
#pragma once

#include "nav/nav_mesh.hpp"

namespace covey {

// One direction of an enabled link.
struct MeshLink {
  MeshPoint from, to;
  double seconds = 0;  // as the user gave it: crossing takes the longer of this and running its length
  std::uint32_t tags = 0;
  LinkId id;
};

}  // namespace covey
