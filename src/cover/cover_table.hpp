// The cover that each edge of a baked mesh offers.
#pragma once

#include "covey/cover.hpp"
#include "nav/nav_mesh.hpp"
#include "sight/sight.hpp"

namespace covey {

// Never changes after the bake. Edges near obstacles that have come since are measured when they are asked for.
class CoverTable {
 public:
  static CoverTable bake(const NavMesh& mesh, const Sight& sight, const Body& body, ProgressHook progress = {});

  void save(ByteWriter& writer) const;
  static Result<CoverTable> load(const NavMesh& mesh, ByteReader& reader);
};

}  // namespace covey
