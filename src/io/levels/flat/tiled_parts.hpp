// The parts of a Tiled map: properties, objects, tilesets and the tiles of a layer. Lengths are in pixels.
#pragma once

#include <map>

#include "io/levels/flat/documents.hpp"

namespace covey::levels {

// The high bits of a tile's number.
inline constexpr std::uint32_t kFlipX = 1U << 31U, kFlipY = 1U << 30U, kFlipDiagonal = 1U << 29U;
inline constexpr std::uint32_t kTileBits = (1U << 28U) - 1;

// A custom property, in any letter case. Null where there is none.
const Json& property(const Json& owner, std::string_view name);
// What a property such as `collides` says, if there is one.
std::optional<bool> collides(const Json& owner);

struct Outline {
  Ring points;  // empty for a point or a text
  bool closed = true;
};
Result<Outline> outline_of(const Json& object);

// What its tileset says of a tile.
struct TileKind {
  std::optional<bool> collides;
  Vector<Outline> shapes;
  Vec2 size, offset;  // of its image
};
using TileKinds = std::map<std::uint32_t, TileKind>;
Result<TileKinds> read_tilesets(const Json& map, LogHook log, const ReadBeside& beside);

// A tileset or a template.
Result<Json> read_document(std::string_view name, const ReadBeside& beside);

// The tiles of a layer or of a chunk, row by row. `layer` gives the encoding.
Result<Vector<std::uint32_t>> read_tiles(const Json& data, const Json& layer, std::size_t count);

}  // namespace covey::levels
