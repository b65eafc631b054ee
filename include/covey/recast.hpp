// Bakes 3D triangles with Recast. Part of covey::recast, which is native only.
#pragma once

#include "covey/map.hpp"

namespace covey {

// A 0 is worked out from the body.
struct RecastOptions {
  double max_slope = 45;  // degrees
  double max_step = 0;    // 0.3 of the standing height
  double headroom = 0;    // the standing height
  // A gap two cells wider than the body is always open. Recast's voxels are a third of a cell wide.
  double cell_size = 0;    // half the radius, or more on a large level
  double cell_height = 0;  // a tenth of the step, or more on a tall level
};

// Bakes any level. One with `solid` triangles and no surface first gets a surface for each body, and bounds if it has
// none. Ground is the side of a triangle from which its corners run anticlockwise.
Result<Map> bake_with_recast(Level level, const BakeOptions& bake = {}, const RecastOptions& options = {});

}  // namespace covey
