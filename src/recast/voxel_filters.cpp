#include "recast/voxel_filters.hpp"

#include <deque>

namespace covey::recast {
namespace {

struct Voxel {
  int x, z;
  std::uint32_t span;
};

template <class Visit> void for_each_voxel(const rcCompactHeightfield& field, Visit visit) {
  for (int z = 0; z < field.height; ++z) {
    for (int x = 0; x < field.width; ++x) {
      const rcCompactCell cell = field.cells[x + z * field.width];
      for (std::uint32_t i = 0; i < cell.count; ++i) visit(Voxel{x, z, cell.index + i});
    }
  }
}

// Its span is kNone where no ground continues that way.
Voxel beside(const rcCompactHeightfield& field, Voxel voxel, int way) {
  Voxel next = {voxel.x + rcGetDirOffsetX(way), voxel.z + rcGetDirOffsetY(way), kNone};
  const int layer = rcGetCon(field.spans[voxel.span], way);
  if (layer != RC_NOT_CONNECTED) {
    next.span = field.cells[next.x + next.z * field.width].index + static_cast<std::uint32_t>(layer);
  }
  return next;
}

}  // namespace

// Each voxel hands its nearest closed cell on to its neighbours (Danielsson, 1980).
void erode(rcCompactHeightfield& field, double radius) {
  struct Offset {
    std::int16_t x = 0, z = 0;  // both 0 while no closed cell is near
    int squared() const { return x * x + z * z; }
  };
  // Distances run between centres. The wall may be anywhere in its cell, and the body anywhere in its own.
  const double reach = radius + 1 - 1e-4;
  Vector<Offset> nearest(static_cast<std::size_t>(field.spanCount));
  std::deque<Voxel> pending;
  const auto offer = [&](Voxel voxel, int x, int z) {
    const Offset offset = {static_cast<std::int16_t>(x), static_cast<std::int16_t>(z)};
    const int known = nearest[voxel.span].squared();
    if (offset.squared() == 0 || offset.squared() >= reach * reach || (known > 0 && known <= offset.squared())) return;
    nearest[voxel.span] = offset;
    field.areas[voxel.span] = RC_NULL_AREA;
    pending.push_back(voxel);
  };
  for_each_voxel(field, [&](Voxel voxel) {
    for (int way = 0; way < 4; ++way) {
      const Voxel next = beside(field, voxel, way);
      if (next.span == kNone) offer(voxel, next.x - voxel.x, next.z - voxel.z);
    }
  });
  for (; !pending.empty(); pending.pop_front()) {
    const Voxel voxel = pending.front();
    const Offset offset = nearest[voxel.span];
    for (int way = 0; way < 4; ++way) {
      const Voxel next = beside(field, voxel, way);
      if (next.span != kNone) offer(next, voxel.x + offset.x - next.x, voxel.z + offset.z - next.z);
    }
  }
}

void close_insides(rcCompactHeightfield& field, const Probe& probe, Vec3 corner) {
  constexpr std::size_t kSamples = 5;
  Vector<bool> seen(static_cast<std::size_t>(field.spanCount));
  Vector<Voxel> stretch;
  const auto take = [&](Voxel voxel) {
    if (voxel.span == kNone || seen[voxel.span] || field.areas[voxel.span] == RC_NULL_AREA) return;
    seen[voxel.span] = true;
    stretch.push_back(voxel);
  };
  const auto shut_in = [&](Voxel voxel) {
    const double waist = (field.spans[voxel.span].y + field.walkableHeight / 2.0) * field.ch;
    return probe.inside_solid(corner + Vec3{(voxel.x + 0.5) * field.cs, waist, (voxel.z + 0.5) * field.cs});
  };
  for_each_voxel(field, [&](Voxel seed) {
    stretch.clear();
    take(seed);
    if (stretch.empty()) return;
    for (std::size_t next = 0; next < stretch.size(); ++next) {
      for (int way = 0; way < 4; ++way) take(beside(field, stretch[next], way));
    }
    for (std::size_t i = 0; i < kSamples; ++i) {
      if (!shut_in(stretch[(stretch.size() - 1) * i / (kSamples - 1)])) return;
    }
    for (const Voxel voxel : stretch) field.areas[voxel.span] = RC_NULL_AREA;
  });
}

}  // namespace covey::recast
