// Compiles the avoidance kernels for each instruction set, and picks one at run time.
#include "body/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "body/kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace covey::HWY_NAMESPACE {
namespace {

#include "body/lanes.inc"
// After lanes.inc, which the kernels build on.
#include "body/contacts.inc"
#include "body/make_way.inc"

using Kernels = AvoidanceKernels;

template <std::size_t Most> Kernels kernels_of_width() {
  using D = hn::CappedTag<float, Most>;
  return {make_way<D>,
          {find_contacts<D, Pair<D>>, correct<D, Pair<D>>},
          {find_contacts<D, Triple<D>>, correct<D, Triple<D>>},
          {nullptr, brake<D, Triple<D>>}};
}

#include "body/pick_width.inc"

}  // namespace

AvoidanceKernels avoidance_kernels(Simd simd) { return pick_width(simd); }

}  // namespace covey::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace covey {

HWY_EXPORT(avoidance_kernels);

AvoidanceKernels avoidance_kernels_for(Simd simd) {
  if (simd == Simd::scalar) return HWY_STATIC_DISPATCH(avoidance_kernels)(simd);
  return HWY_DYNAMIC_DISPATCH(avoidance_kernels)(simd);
}

}  // namespace covey
#endif
