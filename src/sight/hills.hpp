// Rays against terrain, sped up by a pyramid of maxima (Tevs, Ihrke and Seidel, 2008).
#pragma once

#include "base/index.hpp"
#include "base/vec.hpp"
#include "covey/level.hpp"

namespace covey {

// The level must outlive it.
class Hills {
 public:
  // Something that stands on the ground, up to `height` above it.
  struct Canopy {
    double height = 0;
    // Asked at each point where the ray may come nearest to the ground, if it is lower than `height` there.
    bool (*blocks)(Vec3 point, const void* context) = nullptr;
    const void* context = nullptr;
  };

  Hills() = default;
  explicit Hills(const Level& level);

  bool empty() const { return terrain_ == nullptr; }
  double cell_size() const { return 1 / std::max(scale_.x, scale_.z); }
  // Of the ground. Outside the level's bounds it is endlessly low.
  double height_at(Vec2 place) const {
    const Vec3 cells = {(place.x - corner_.x) * scale_.x, 0, (place.z - corner_.z) * scale_.z};
    const bool inside =
        cells.x >= 0 && cells.z >= 0 && cells.x <= terrain_->columns - 1 && cells.z <= terrain_->rows - 1;
    return inside ? ground(cells) : -kUnlimited;
  }
  // No ground in the box is higher. It may be well above the highest, in a large box.
  double highest_in(Box2 box) const {
    const auto in_cells = [&](Vec2 p) { return Vec3{(p.x - corner_.x) * scale_.x, 0, (p.z - corner_.z) * scale_.z}; };
    return highest_between(in_cells(box.min), in_cells(box.max));
  }
  // Whether the segment dips below the ground. Nothing lies outside the level's bounds.
  bool blocks(Vec3 from, Vec3 to) const { return blocks(from, to, Canopy()); }
  bool blocks(Vec3 from, Vec3 to, const Canopy& canopy) const;

 private:
  // Layer i holds the highest sample of each square of 2^(i + 1) cells.
  struct Layer {
    std::uint32_t columns = 0, rows = 0;
    Vector<float> highest;
  };

  // These take x and z in cells.
  double ground(Vec3 point) const;
  double highest_between(Vec3 a, Vec3 b) const;
  bool stopped_at(Vec3 point, const Canopy& canopy) const;
  bool stopped_at_creases(Vec3 a, Vec3 b, const Canopy& canopy) const;
  bool stopped_between(Vec3 a, Vec3 b, const Canopy& canopy) const;

  const Terrain* terrain_ = nullptr;
  Vec2 corner_, scale_;  // cells to the metre
  Vector<Layer> layers_;
};

}  // namespace covey
