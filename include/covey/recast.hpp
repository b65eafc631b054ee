// Bakes 3D triangles with Recast. Part of covey::recast, which is native only.
#pragma once

#include "covey/map.hpp"

namespace covey {

// A 0 is worked out from the body.
struct RecastOptions {
  double max_slope = 45;  // degrees
  double max_step = 0;
  double headroom = 0;
  double cell_size = 0;
  double cell_height = 0;
};

// Bakes any level. One with `solid` triangles and no surface first gets a surface for each body, and its bounds.
Result<Map> bake_with_recast(Level level, const BakeOptions& bake = {}, const RecastOptions& options = {});

}  // namespace covey
