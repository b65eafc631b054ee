// The parts of a Tiled map: properties, objects, tilesets and the tiles of a layer. Lengths are in pixels.
#pragma once

#include <map>

#include "io/levels/flat/documents.hpp"

namespace covey::levels {

// The high bits of a tile's number. On a hexagonal map the third turns it by 60 degrees, and the fourth by 120.
inline constexpr std::uint32_t kFlipX = 1U << 31U, kFlipY = 1U << 30U, kFlipDiagonal = 1U << 29U, kTurnHex = 1U << 28U;
inline constexpr std::uint32_t kTileBits = kTurnHex - 1;

// What the properties of a group, a layer, a tile or an object say.
struct Style {
  std::optional<bool> collides;
  std::optional<double> height;
  std::optional<ObstacleKind> kind;

  // Where `inner` says nothing, this holds.
  Style under(const Style& inner) const {
    return {inner.collides ? inner.collides : collides, inner.height ? inner.height : height,
            inner.kind ? inner.kind : kind};
  }
  Obstacle obstacle() const {
    return {.height = height.value_or(Obstacle().height), .kind = kind.value_or(ObstacleKind::wall)};
  }
};
Result<Style> style_of(const Json& owner);

struct Outline {
  Ring points;  // empty for a point or a text
  bool closed = true;
};
// An object's outline, measured from its own position, and then that position and its turn.
struct ObjectShape {
  Outline outline;
  Vec2 place, turn;
};
Result<ObjectShape> shape_of(const Json& object);

// What its tileset says of a tile.
struct TileKind {
  Style style;
  Vector<Outline> shapes;      // from the top left of its image
  Vec2 size, offset;           // of its image
  std::optional<Vec2> anchor;  // of a tile object, in shares of its size
  bool fills_cell = false;     // it is drawn at the size of the map's cells
  bool keeps_aspect = false;   // when it is drawn at another size

  bool is_marked() const { return style.collides.value_or(!shapes.empty()); }
};

class Tilesets {
 public:
  // `folder` is that of the document, which is a map or a template.
  static Result<Tilesets> of(const Json& document, std::string_view folder, LogHook log, const ReadBeside& beside);

  // The flips of `tile` are not looked at. One of no known tileset has no size.
  const TileKind& operator[](std::uint32_t tile) const;
  bool any_marked() const;

 private:
  Status add(const Json& tileset, std::uint32_t first);

  std::map<std::uint32_t, TileKind> usual_;  // by the first number of each tileset
  std::map<std::uint32_t, TileKind> described_;
  TileKind unknown_;
};

// A tileset or a template.
Result<Json> read_document(std::string_view name, const ReadBeside& beside);

// The tiles of a layer or of a chunk, row by row. `layer` gives the encoding.
Result<Vector<std::uint32_t>> read_tiles(const Json& data, const Json& layer, std::size_t count);

}  // namespace covey::levels
