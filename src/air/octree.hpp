// A sparse octree of the air (Brewer, Game AI Pro 3). A cell is split only when a search asks, so nothing is baked.
#pragma once

#include "air/airspace.hpp"
#include "air/exposure.hpp"

namespace covey {

class AirOctree {
 public:
  enum class Kind : std::uint8_t {
    closed,  // outside the band, or too small to split and not free
    mixed,   // it may touch a solid
    coarse,  // free, but too large to tell its danger
    free,
  };
  struct Cell {
    std::array<std::int32_t, 3> corner = {};  // in the smallest cells
    std::int32_t side = 0;
    std::uint32_t first_child = kNone;  // of eight
    Kind kind = Kind::closed;
  };
  static constexpr std::uint32_t kRoot = 0;

  // Both must outlive its use. It keeps its memory.
  void start(const Airspace& space, const AirExposure& exposure);

  std::uint32_t size() const { return count_of(cells_); }
  const Cell& operator[](std::uint32_t index) const { return cells_[index]; }
  double smallest_side() const { return smallest_side_; }
  // Its band points.
  Box3 box_of(std::uint32_t index) const;
  bool can_split(std::uint32_t index) const {
    return cells_[index].kind == Kind::mixed || cells_[index].kind == Kind::coarse;
  }
  // Does nothing if it is split already.
  void split(std::uint32_t index, Budget& budget);

  bool share_face(std::uint32_t one, std::uint32_t other) const;
  // Replaces `leaves` with those that are not closed, and share a face with the cell.
  void list_neighbours(std::uint32_t index, Vector<std::uint32_t>& leaves, Budget& budget) const;
  // Replaces `leaves` with the free ones in a box of band points, which is split as far as it can be.
  void list_free_in(Box3 box, Vector<std::uint32_t>& leaves, Budget& budget);

 private:
  void classify(std::uint32_t index);
  void add_neighbours(std::uint32_t under, std::uint32_t of, Vector<std::uint32_t>& leaves) const;
  void add_free_in(std::uint32_t under, Box3 box, Vector<std::uint32_t>& leaves, Budget& budget);

  const Airspace* space_ = nullptr;
  const AirExposure* exposure_ = nullptr;
  double smallest_side_ = 1;
  Vector<Cell> cells_;
};

}  // namespace covey
