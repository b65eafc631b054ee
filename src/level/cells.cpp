// Outlines the blocked cells of a grid, by following the cracks between cells (Rosenfeld, 1970).
#include <array>

#include "base/index.hpp"
#include "covey/level.hpp"

namespace covey {
namespace {

struct Spot {
  std::int64_t x = 0, z = 0;
  bool operator==(const Spot&) const = default;
  Spot operator+(Spot other) const { return {x + other.x, z + other.z}; }
};

// Headings are +x, +z, -x and -z. An outline keeps its cells on the side of the next heading.
constexpr std::array<Spot, 4> kStep = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
// From a grid corner, the cell ahead on that side. The cell ahead on the other side is the entry before.
constexpr std::array<Spot, 4> kCellAhead = {{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};

class Outliner {
 public:
  Outliner(std::span<const std::uint8_t> cells, std::uint32_t columns, Vec2 corner, Vec2 cell)
      : cells_(cells),
        columns_(columns),
        rows_(static_cast<std::int64_t>(cells.size() / columns)),
        corner_(corner),
        cell_(cell),
        owner_(cells.size(), kNone),
        traced_(cells.size()) {}

  Vector<Obstacle> outline(ObstacleKind kind, double height) {
    Vector<Obstacle> obstacles;
    for (Spot at; at.z < rows_; ++at.z) {
      for (at.x = 0; at.x < columns_; ++at.x) {
        if (!blocked(at) || blocked({at.x, at.z - 1}) || traced_[index(at)] != 0) continue;
        // Row by row, a clump's outer ring is met before any of its holes.
        if (owner_[index(at)] == kNone) {
          claim(at, count_of(obstacles));
          obstacles.push_back({.polygon = trace(at), .height = height, .kind = kind});
        } else {
          obstacles[owner_[index(at)]].holes.push_back(trace(at));
        }
      }
    }
    return obstacles;
  }

 private:
  std::size_t index(Spot at) const { return static_cast<std::size_t>(at.z * columns_ + at.x); }
  bool blocked(Spot at) const {
    return at.x >= 0 && at.z >= 0 && at.x < columns_ && at.z < rows_ && cells_[index(at)] != 0;
  }

  // Gives one owner to all the cells that touch this one, by edges or corners.
  void claim(Spot seed, std::uint32_t owner) {
    owner_[index(seed)] = owner;
    pending_.push_back(seed);
    while (!pending_.empty()) {
      const Spot at = pending_.back();
      pending_.pop_back();
      for (int around = 0; around < 9; ++around) {
        const Spot next = at + Spot{around % 3 - 1, around / 3 - 1};
        if (!blocked(next) || owner_[index(next)] != kNone) continue;
        owner_[index(next)] = owner;
        pending_.push_back(next);
      }
    }
  }

  // Follows the ring that runs along the least-z edge of this cell, and keeps only its turns.
  Ring trace(Spot start) {
    Ring ring;
    Spot at = start;
    std::size_t heading = 0;
    do {
      if (heading == 0) traced_[index(at)] = 1;
      at = at + kStep[heading];
      const std::size_t outward = (heading + 3) % 4;
      if (blocked(at + kCellAhead[outward])) {
        heading = outward;
      } else if (blocked(at + kCellAhead[heading])) {
        continue;
      } else {
        heading = (heading + 1) % 4;
      }
      ring.push_back(
          {corner_.x + static_cast<double>(at.x) * cell_.x, corner_.z + static_cast<double>(at.z) * cell_.z});
    } while (at != start || heading != 0);
    return ring;
  }

  std::span<const std::uint8_t> cells_;
  std::int64_t columns_, rows_;
  Vec2 corner_, cell_;
  Vector<std::uint32_t> owner_;  // the obstacle of each blocked cell
  Vector<std::uint8_t> traced_;  // whether a ring already runs along the cell's least-z edge
  Vector<Spot> pending_;
};

}  // namespace

Vector<Obstacle> obstacles_from_cells(std::span<const std::uint8_t> cells, std::uint32_t columns, Vec2 corner,
                                      Vec2 cell, ObstacleKind kind, double height) {
  if (columns == 0) return {};
  return Outliner(cells, columns, corner, cell).outline(kind, height);
}

}  // namespace covey
