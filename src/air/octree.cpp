#include "air/octree.hpp"

namespace covey {
namespace {

constexpr double kLeastCellSide = 0.1;  // metres
constexpr std::uint64_t kDescentWork = 6;

// On how many axes two cells only meet, or -1 if they are apart.
int axes_that_meet(const AirOctree::Cell& a, const AirOctree::Cell& b) {
  int count = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::int32_t shared =
        std::min(a.corner[axis] + a.side, b.corner[axis] + b.side) - std::max(a.corner[axis], b.corner[axis]);
    if (shared < 0) return -1;
    count += shared == 0 ? 1 : 0;
  }
  return count;
}

}  // namespace

void AirOctree::start(const Airspace& space, const AirExposure& exposure) {
  space_ = &space;
  exposure_ = &exposure;
  smallest_side_ = std::max(space.radius(), kLeastCellSide);
  const Vec3 size = space.limits().max - space.limits().min;
  Cell root = {.side = 1};
  while (root.side * smallest_side_ <= std::max({size.x, size.y, size.z})) root.side *= 2;
  cells_.assign(1, root);
  classify(kRoot);
}

Box3 AirOctree::box_of(std::uint32_t index) const {
  const Cell& cell = cells_[index];
  const auto corner = [&](std::int32_t offset) {
    const auto along = [&](std::size_t axis) { return (cell.corner[axis] + offset) * smallest_side_; };
    return space_->limits().min + Vec3{along(0), along(1), along(2)};
  };
  return shared_part({corner(0), corner(cell.side)}, space_->limits());
}

void AirOctree::classify(std::uint32_t index) {
  Cell& cell = cells_[index];
  const Box3 box = box_of(index);
  if (is_empty(box)) {
    cell.kind = Kind::closed;
  } else if (!space_->box_is_free(box)) {
    cell.kind = cell.side > 1 ? Kind::mixed : Kind::closed;
  } else {
    const Box3 in_world = {space_->from_band(box.min), space_->from_band(box.max)};
    const bool is_coarse = cell.side > 1 && cell.side * smallest_side_ > exposure_->longest_side_in(in_world);
    cell.kind = is_coarse ? Kind::coarse : Kind::free;
  }
}

void AirOctree::split(std::uint32_t index, Budget& budget) {
  if (cells_[index].first_child != kNone) return;
  cells_[index].first_child = size();
  for (std::uint32_t child = 0; child < 8; ++child) {
    Cell cell = {cells_[index].corner, cells_[index].side / 2};
    for (std::uint32_t axis = 0; axis < 3; ++axis) cell.corner[axis] += (child >> axis & 1U) != 0 ? cell.side : 0;
    cells_.push_back(cell);
    classify(size() - 1);
  }
  budget.charge(8 * space_->work_of_box());
}

bool AirOctree::share_face(std::uint32_t one, std::uint32_t other) const {
  return axes_that_meet(cells_[one], cells_[other]) == 1;
}

void AirOctree::add_neighbours(std::uint32_t under, std::uint32_t of, Vector<std::uint32_t>& leaves) const {
  const Cell& cell = cells_[under];
  const int axes = axes_that_meet(cell, cells_[of]);
  if (under == of || cell.kind == Kind::closed || axes < 0 || axes > 1) return;
  if (cell.first_child == kNone) return leaves.push_back(under);
  for (std::uint32_t child = 0; child < 8; ++child) add_neighbours(cell.first_child + child, of, leaves);
}

void AirOctree::list_neighbours(std::uint32_t index, Vector<std::uint32_t>& leaves, Budget& budget) const {
  leaves.clear();
  add_neighbours(kRoot, index, leaves);
  budget.charge(kDescentWork + leaves.size() / 2);
}

void AirOctree::add_free_in(std::uint32_t under, Box3 box, Vector<std::uint32_t>& leaves, Budget& budget) {
  if (cells_[under].kind == Kind::closed || !overlap(box_of(under), box)) return;
  if (!can_split(under)) return leaves.push_back(under);
  split(under, budget);
  for (std::uint32_t child = 0; child < 8; ++child) add_free_in(cells_[under].first_child + child, box, leaves, budget);
}

void AirOctree::list_free_in(Box3 box, Vector<std::uint32_t>& leaves, Budget& budget) {
  leaves.clear();
  add_free_in(kRoot, box, leaves, budget);
}

}  // namespace covey
