// Compiles the steering kernels for each instruction set, and picks one at run time.
#include "flock/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "flock/kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace covey::HWY_NAMESPACE {
namespace {

#include "body/lanes.inc"
// After lanes.inc, which the kernels build on.
#include "flock/steer.inc"

using Kernels = SteeringKernels;

template <std::size_t Most> Kernels kernels_of_width() {
  using D = hn::CappedTag<float, Most>;
  return {steer_row<D, Pair<D>>, steer_row<D, Triple<D>>};
}

#include "body/pick_width.inc"

}  // namespace

SteeringKernels steering_kernels(Simd simd) { return pick_width(simd); }

}  // namespace covey::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace covey {

HWY_EXPORT(steering_kernels);

SteeringKernels steering_kernels_for(Simd simd) {
  if (simd == Simd::scalar) return HWY_STATIC_DISPATCH(steering_kernels)(simd);
  return HWY_DYNAMIC_DISPATCH(steering_kernels)(simd);
}

}  // namespace covey
#endif
