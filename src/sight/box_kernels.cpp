// Compiles the walks of a tree of boxes for each instruction set, and picks one at run time. The test of a ray is the
// slab test (Kay and Kajiya, 1986).
#include "sight/box_kernels.hpp"

#include <bit>

#include "base/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sight/box_kernels.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again for each target.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace covey::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using BoxLanes = hn::CappedTag<float, BoxNode::kWidth>;
using Floats = hn::Vec<BoxLanes>;

HWY_INLINE Floats in_each_lane(float value) { return hn::Set(BoxLanes(), value); }

HWY_INLINE Floats load_row(const BoxNode& node, std::size_t row, std::size_t first) {
  return hn::LoadU(BoxLanes(), node.bounds[row].data() + first);
}

// The share of the ray at which it meets one side of each box.
HWY_INLINE Floats share_at(Floats sides, float start, float inverse) {
  return hn::Mul(hn::Sub(sides, in_each_lane(start)), in_each_lane(inverse));
}

HWY_INLINE hn::Mask<BoxLanes> touched(const BoxNode& node, std::size_t first, const BoxRay& ray) {
  Floats enter = in_each_lane(0);
  Floats leave = in_each_lane(1);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Floats near = load_row(node, ray.entering_row[axis], first);
    const Floats far = load_row(node, ray.leaving_row[axis], first);
    enter = hn::Max(enter, share_at(near, ray.entering_start[axis], ray.inverse[axis]));
    leave = hn::Min(leave, share_at(far, ray.leaving_start[axis], ray.inverse[axis]));
  }
  return hn::Le(enter, leave);
}

HWY_INLINE hn::Mask<BoxLanes> touched(const BoxNode& node, std::size_t first, const BoxRegion& region) {
  // The widest gap between the two, which is not above 0 where they touch.
  Floats gap = in_each_lane(0);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    gap = hn::Max(gap, hn::Sub(load_row(node, axis, first), in_each_lane(region.max[axis])));
    gap = hn::Max(gap, hn::Sub(in_each_lane(region.min[axis]), load_row(node, 3 + axis, first)));
  }
  for (const BoxRegion::Side& side : region.sides) {
    const Floats x = hn::Mul(load_row(node, side.x > 0 ? 3 : 0, first), in_each_lane(side.x));
    const Floats z = hn::Mul(load_row(node, side.z > 0 ? 5 : 2, first), in_each_lane(side.z));
    gap = hn::Max(gap, hn::Sub(in_each_lane(side.least), hn::Add(x, z)));
  }
  return hn::Le(gap, in_each_lane(0));
}

// A bit for each child.
template <class Shape> HWY_INLINE std::uint32_t touched_children(const BoxNode& node, const Shape& shape) {
  std::uint32_t children = 0;
  for (std::size_t first = 0; first < BoxNode::kWidth; first += hn::Lanes(BoxLanes())) {
    std::array<std::uint8_t, 8> bits = {};
    hn::StoreMaskBits(BoxLanes(), touched(node, first, shape), bits.data());
    children |= std::uint32_t{bits[0]} << first;
  }
  return children;
}

template <class Shape> HWY_INLINE bool walk(const BoxNode* nodes, const Shape shape, ItemTest test) {
  std::array<std::uint32_t, BoxNode::kMostDepth * BoxNode::kWidth> pending;
  std::size_t waiting = 0;
  for (std::uint32_t next = 0;; next = pending[--waiting]) {
    if ((next & BoxNode::kLeaf) == 0) {
      const BoxNode& node = nodes[next];
      for (std::uint32_t left = touched_children(node, shape); left != 0; left &= left - 1)
        pending[waiting++] = node.children[static_cast<std::size_t>(std::countr_zero(left))];
    } else if (test.test(next & ~BoxNode::kLeaf, test.context)) {
      return true;
    }
    if (waiting == 0) return false;
  }
}

}  // namespace

bool walk_along(const BoxNode* nodes, const BoxRay& ray, ItemTest test) { return walk(nodes, ray, test); }
bool walk_in(const BoxNode* nodes, const BoxRegion& region, ItemTest test) { return walk(nodes, region, test); }

}  // namespace covey::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace covey {

HWY_EXPORT(walk_along);
HWY_EXPORT(walk_in);

bool any_box_along(const BoxNode* nodes, const BoxRay& ray, ItemTest test) {
  return HWY_DYNAMIC_DISPATCH(walk_along)(nodes, ray, test);
}

bool any_box_in(const BoxNode* nodes, const BoxRegion& region, ItemTest test) {
  return HWY_DYNAMIC_DISPATCH(walk_in)(nodes, region, test);
}

}  // namespace covey
#endif
