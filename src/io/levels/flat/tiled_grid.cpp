#include "io/levels/flat/tiled_grid.hpp"

#include "base/vec.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {

Result<TileGrid> TileGrid::of(const Json& map) {
  constexpr std::array<std::string_view, 4> kNames = {"orthogonal", "isometric", "staggered", "hexagonal"};
  const std::string orientation = lower_case(text_of(map, "orientation"));
  const auto number = static_cast<std::size_t>(std::find(kNames.begin(), kNames.end(), orientation) - kNames.begin());
  if (!orientation.empty() && number == kNames.size()) {
    return bad_input("orientation is ", in_quotes(orientation),
                     ", but only orthogonal, isometric, staggered and hexagonal maps can be read");
  }
  TileGrid grid;
  Fields fields;
  grid.kind_ = static_cast<Kind>(number % kNames.size());
  grid.tile_ = {fields.number(map, "tilewidth"), fields.number(map, "tileheight")};
  grid.staggers_columns_ = lower_case(text_of(map, "staggeraxis")) == "x";
  grid.staggers_even_ = lower_case(text_of(map, "staggerindex")) == "even";
  const double side = grid.kind_ == Kind::hexagonal ? fields.number(map, "hexsidelength") : 0;
  grid.side_ = grid.staggers_columns_ ? Vec2{side, 0} : Vec2{0, side};
  COVEY_TRY(fields.status());
  COVEY_TRY(check_positive("tilewidth", grid.tile_.x, kMaxCoordinate));
  COVEY_TRY(check_positive("tileheight", grid.tile_.z, kMaxCoordinate));
  COVEY_TRY(check_range("hexsidelength", side, 0, grid.staggers_columns_ ? grid.tile_.x : grid.tile_.z));
  return grid;
}

Vec2 TileGrid::to_ground(Vec2 in_picture) const {
  const Vec2 tiles = {in_picture.x / tile_.x, in_picture.z / tile_.z};
  if (kind_ == Kind::orthogonal) return tiles;
  if (kind_ == Kind::isometric) return {tiles.z + tiles.x, tiles.z - tiles.x};
  if (kind_ == Kind::staggered) return tiles * std::sqrt(2.0);
  // Rows of regular hexagons whose middles are 1 apart lie sqrt(3) / 2 apart.
  const Vec2 across_rows =
      Vec2{in_picture.x / (tile_.x + side_.x), in_picture.z / (tile_.z + side_.z)} * std::sqrt(3.0);
  return staggers_columns_ ? Vec2{across_rows.x, tiles.z} : Vec2{tiles.x, across_rows.z};
}

Vec2 TileGrid::object_to_picture(Vec2 point) const {
  if (kind_ != Kind::isometric) return point;
  return {(point.x - point.z) / tile_.z * tile_.x / 2, (point.x + point.z) / 2};
}

Vec2 TileGrid::object_to_ground(Vec2 point) const {
  return kind_ == Kind::isometric ? point / tile_.z : to_ground(point);
}

Vec2 TileGrid::corner_of(Vec2 cell) const {
  if (kind_ == Kind::orthogonal) return {cell.x * tile_.x, cell.z * tile_.z};
  if (kind_ == Kind::isometric) return object_to_picture(cell * tile_.z) - Vec2{tile_.x / 2, 0};
  const Vec2 pitch = (tile_ + side_) / 2;
  const bool is_odd = std::fmod(staggers_columns_ ? cell.x : cell.z, 2) != 0;
  const double shift = is_odd != staggers_even_ ? 1 : 0;
  if (staggers_columns_) return {cell.x * pitch.x, (2 * cell.z + shift) * pitch.z};
  return {(2 * cell.x + shift) * pitch.x, cell.z * pitch.z};
}

Ring TileGrid::outline_of(Vec2 cell) const {
  const Vec2 near = (tile_ - side_) / 2;
  const Vec2 far = (tile_ + side_) / 2;
  Ring outline = {{0, far.z},        {0, near.z},      {near.x, 0},      {far.x, 0},
                  {tile_.x, near.z}, {tile_.x, far.z}, {far.x, tile_.z}, {near.x, tile_.z}};
  outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
  for (Vec2& point : outline) point = to_ground(corner_of(cell) + point);
  return outline;
}

Box2 TileGrid::extent_of(Box2 cells) const {
  if (is_square()) return cells;
  Box2 box = kEmptyBox;
  const Vec2 last = cells.max - Vec2{1, 1};
  // Two cells at each corner, since one of them is shifted.
  const Vec2 step = {last.x > cells.min.x ? 1.0 : 0.0, last.z > cells.min.z ? 1.0 : 0.0};
  for (const Vec2 cell : {cells.min, cells.min + step, last - step, last})
    box = including(including(box, to_ground(corner_of(cell))), to_ground(corner_of(cell) + tile_));
  return box;
}

}  // namespace covey::levels
