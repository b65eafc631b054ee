// Preprocessing that makes shortest paths on one baked mesh fast.
#pragma once

#include "covey/hooks.hpp"
#include "nav/nav_mesh.hpp"

namespace covey {

class PathIndex {
 public:
  static PathIndex build(const NavMesh& mesh, ProgressHook progress = {});

  void save(ByteWriter& writer) const;
  static Result<PathIndex> load(const NavMesh& mesh, ByteReader& reader);
};

}  // namespace covey
