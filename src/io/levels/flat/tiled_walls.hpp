// Turns the tiles and objects of a Tiled map's layers into obstacles.
#pragma once

#include "io/levels/flat/tiled_grid.hpp"
#include "io/levels/flat/tiled_layers.hpp"

namespace covey::levels {

// A block of a tile layer. All but an infinite map have one.
struct Chunk {
  const Json* data;
  Vec2 corner;  // in cells
  std::uint32_t columns, rows;
};
Result<std::vector<Chunk>> chunks_of(const Json& layer, const Json& map);

class WallBuilder {
 public:
  WallBuilder(const Json& map, const TileGrid& grid, const Tilesets& tilesets, const LevelOptions& options,
              const ReadBeside& beside)
      : map_(map), grid_(grid), tilesets_(tilesets), options_(options), beside_(beside) {}

  Vector<Obstacle> obstacles;
  std::uint64_t open_cells = 0;  // in the tile layers that were added

  Status add(const Layer& layer, bool marked_only);
  // Closes the notches that a staggered grid leaves along the rim, through which a body could get round a wall.
  Status fill_notches(Box2 cells);

 private:
  struct Template {
    Json object;
    Style style;
    Tilesets tilesets;
  };

  void add_outline(Outline on_ground, const Style& style);
  void count_one(const Style& style, std::string_view what);
  Status check_size() const;

  Result<const Template*> template_named(const std::string& name);
  Vector<Outline> outlines_of_tile_object(const TileKind& kind, std::uint32_t tile, Vec2 size) const;
  Status add_object(Json object);

  void add_tile_shapes(const TileKind& kind, std::uint32_t tile, Vec2 cell, const Style& style);
  Status add_chunk(const Chunk& chunk);
  Status add_cells(const Chunk& chunk, std::span<const std::uint8_t> cells, const Style& style);

  const Json& map_;
  const TileGrid& grid_;
  const Tilesets& tilesets_;
  const LevelOptions& options_;
  const ReadBeside& beside_;
  std::map<std::string, Template> templates_;
  std::uint64_t cells_ = 0, points_ = 0;
  // Of the layer that is being added.
  const Layer* layer_ = nullptr;
  Vec2 shift_;  // on the ground
  bool marked_only_ = false;
  std::map<std::pair<ObstacleKind, std::string_view>, std::uint64_t> counts_;
};

}  // namespace covey::levels
