// Where the cells and the objects of a Tiled map lie. The picture is what Tiled draws, in pixels. The ground is the
// level before its scale, on which neighbouring cells are 1 apart.
#pragma once

#include "covey/level.hpp"
#include "io/levels/flat/json_fields.hpp"

namespace covey::levels {

class TileGrid {
 public:
  enum class Kind : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

  static Result<TileGrid> of(const Json& map);

  Kind kind() const { return kind_; }
  // Whether its cells are squares on the ground, with column x and row z at [x, z].
  bool is_square() const { return kind_ <= Kind::isometric; }
  // Whether the picture shows the ground at a slant.
  bool is_slanted() const { return kind_ == Kind::isometric || kind_ == Kind::staggered; }
  Vec2 tile() const { return tile_; }

  Vec2 to_ground(Vec2 in_picture) const;
  // On an isometric map, an object counts along the grid's axes, in tile heights. On any other it is in the picture.
  Vec2 object_to_picture(Vec2 point) const;
  Vec2 object_to_ground(Vec2 point) const;

  // The top left corner of the box round a cell, in the picture.
  Vec2 corner_of(Vec2 cell) const;
  // For a grid that is not square.
  Ring outline_of(Vec2 cell) const;
  // Of the cells from `min` up to `max`, on the ground.
  Box2 extent_of(Box2 cells) const;

 private:
  Kind kind_ = Kind::orthogonal;
  Vec2 tile_;
  Vec2 side_;  // of a hexagon, along the axis that is staggered
  bool staggers_columns_ = false, staggers_even_ = false;
};

}  // namespace covey::levels
