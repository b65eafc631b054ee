// Compiles the kernels for each instruction set, and picks one at run time.
#include "flock/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "flock/kernels.cpp"
#ifndef HWY_DISABLED_TARGETS
// Vectors of unknown size cannot be members of a struct, and the oldest sets are not worth their code.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#endif
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace covey::HWY_NAMESPACE {
namespace {

#include "flock/lanes.inc"
// After lanes.inc, which they build on.
#include "flock/avoid.inc"
#include "flock/steer.inc"

template <std::size_t Most> Kernels kernels_of_width() {
  using D = hn::CappedTag<float, Most>;
  return {steer_row<D>, find_contacts<D>, correct<D>};
}

}  // namespace

// NOLINTBEGIN(bugprone-branch-clone, misc-redundant-expression): branches that are alike on one target differ on others
Kernels kernels(Simd simd) {
  // A fallback target has no real vectors, so it needs only one lane.
  constexpr bool kScalar = HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128;
  if constexpr (kScalar) {
    return kernels_of_width<1>();
  } else if (simd == Simd::best) {
    return kernels_of_width<kMostLanes>();
  } else if (simd == Simd::bits128) {
    return kernels_of_width<4>();
  } else if constexpr (HWY_TARGET == HWY_STATIC_TARGET) {
    return kernels_of_width<1>();
  }
  return {};
}

// NOLINTEND(bugprone-branch-clone, misc-redundant-expression)

}  // namespace covey::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace covey {

HWY_EXPORT(kernels);

Kernels kernels_for(Simd simd) {
  return simd == Simd::scalar ? HWY_STATIC_DISPATCH(kernels)(simd) : HWY_DYNAMIC_DISPATCH(kernels)(simd);
}

}  // namespace covey
#endif
