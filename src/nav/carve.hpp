// Presses obstacles and areas into a mesh, remaking only the triangles that they touch.
#pragma once

#include "nav/stamp.hpp"

namespace covey {

// Remembers its last patches, so that only those whose stamps have changed are made again. The patches depend on the
// mesh and the stamps alone.
class Carver {
 public:
  // `mesh` has no patches, and is the same in every call.
  std::span<const Shared<Patch>> carve(const NavMesh& mesh, std::span<const Stamp> stamps);

 private:
  struct Outcome {
    std::uint64_t key;  // a hash of the triangles and the stamps
    Shared<Patch> patch;
    Vector<std::uint32_t> missing;  // triangles that must join the patch first, because rounding bent their edge
  };

  Vector<Outcome> outcomes_;  // ordered by key
  Vector<Shared<Patch>> patches_;
};

}  // namespace covey
