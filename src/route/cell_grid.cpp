#include "route/cell_grid.hpp"

namespace covey {

void CellGrid::reset(const Ground& ground, double spacing) {
  ground_ = &ground;
  spacing_ = spacing;
  cells_a_metre_ = 1 / spacing;
  // A spare tile on each side keeps every neighbour's address above 0.
  corner_ = ground.mesh->bounds().min - Vec2{kTileSide * spacing, kTileSide * spacing};
  tiles_.clear();
  recent_.fill({});
  cells_.clear();
  borders_.clear();
}

std::uint32_t CellGrid::find_tile(std::uint64_t key) {
  std::uint32_t& first = tiles_[key];
  if (first != kNone) return first;
  first = count_of(cells_);
  cells_.resize(cells_.size() + std::size_t{kTileSide} * kTileSide);
  return first;
}

// Of the whole block that holds this cell.
void CellGrid::file_borders(const Cell& member, Vec2 centre) {
  const NavMesh& mesh = *ground_->mesh;
  const auto index = static_cast<std::uint32_t>(&member - cells_.data());
  const std::uint32_t across = index % kBlockSide, along = index / kTileSide % kBlockSide;
  const std::uint32_t first = index - along * kTileSide - across;
  const Vec2 corner = centre - Vec2{across + 0.5, along + 0.5} * spacing_;
  for (std::uint32_t i = 0; i < kBlockSide * kBlockSide; ++i)
    cells_[first + i / kBlockSide * kTileSide + i % kBlockSide].border = kNone;
  // The mesh names a triangle once for each of its own cells. Most repeats are caught here, and the rest do no harm.
  std::array<std::uint32_t, 128> lately;
  lately.fill(kNone);
  std::array<std::uint32_t, 64> batch;
  std::size_t count = 0;
  const auto file_batch = [&] {
    work_ += 2 + count / 3;
    for (const std::uint32_t triangle : std::span(batch).first(std::exchange(count, 0)))
      file_edges(triangle, corner, first);
  };
  mesh.for_each_near(
      {corner, corner + Vec2{kBlockSide * spacing_, kBlockSide * spacing_}}, [&](std::uint32_t triangle) {
        batch[count] = triangle;
        count += static_cast<std::size_t>(std::exchange(lately[triangle % lately.size()], triangle) != triangle);
        if (count == batch.size()) file_batch();
      });
  file_batch();
}

// `corner` is that of the block, and `first` its first cell.
inline void CellGrid::file_edges(std::uint32_t triangle, Vec2 corner, std::uint32_t first) {
  const NavMesh& mesh = *ground_->mesh;
  const Triangle& own = mesh.triangle(triangle);
  if (!ground_->open(triangle)) return;
  const auto index_of = [](double cells) {
    return static_cast<std::uint32_t>(static_cast<int>(std::clamp(cells, 0.0, kBlockSide - 1.0)));
  };
  for (std::uint32_t i = 0; i < 3; ++i) {
    const std::uint32_t beyond = own.across[i];
    if (beyond != kNone && (ground_->filter.forbidden == 0 || ground_->open(beyond))) continue;
    const Vec2 a = (mesh.spot(own.corners[i]) - corner) * cells_a_metre_,
               b = (mesh.spot(own.corners[after(i)]) - corner) * cells_a_metre_;
    const Box2 box = including({a, a}, b);
    if (std::min(box.max.x, box.max.z) < 0 || std::max(box.min.x, box.min.z) > kBlockSide) continue;
    const double girth = (box.max.x - box.min.x + box.max.z - box.min.z) * 0.5001;
    for (std::uint32_t row = index_of(box.min.z), top = index_of(box.max.z); row <= top; ++row) {
      for (std::uint32_t column = index_of(box.min.x), last = index_of(box.max.x); column <= last; ++column) {
        if (std::abs(cross(b - a, Vec2{column + 0.5, row + 0.5} - a)) > girth) continue;
        Cell& cell = cells_[first + row * kTileSide + column];
        borders_.push_back({4 * triangle + i, std::exchange(cell.border, count_of(borders_))});
      }
    }
  }
}

}  // namespace covey
