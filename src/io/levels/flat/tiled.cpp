// Reads a Tiled map: picks the layers that hold the walls, and turns their tiles and objects into obstacles.
#include "base/vec.hpp"
#include "io/levels/flat/tiled_walls.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

// An infinite map reaches as far as the chunks of any layer.
Result<Box2> cells_of(const Json& map, const std::vector<Layer>& layers) {
  Box2 box = kEmptyBox;
  for (const Layer& layer : layers) {
    if (!layer.json->contains("chunks")) continue;
    const Result<std::vector<Chunk>> chunks = chunks_of(*layer.json, map);
    if (!chunks) return inside(chunks.error(), "layer ", in_quotes(layer.path), ": ");
    for (const Chunk& chunk : *chunks) {
      box = including(including(box, chunk.corner), chunk.corner + Vec2{1.0 * chunk.columns, 1.0 * chunk.rows});
    }
  }
  if (box != kEmptyBox) return box;
  Fields fields;
  box = {{0, 0}, {1.0 * fields.count(map, "width"), 1.0 * fields.count(map, "height")}};
  COVEY_TRY(fields.status());
  if (box.max.x == 0 || box.max.z == 0) return bad_input("the map needs a width and a height above 0");
  return box;
}

std::set<std::string> paths_of(const std::vector<Layer>& layers) {
  std::set<std::string> paths;
  for (const Layer& layer : layers) paths.insert(layer.path);
  return paths;
}

}  // namespace

Result<Level> level_from_tiled(const Json& map, const LevelOptions& options, const ReadBeside& beside) {
  note_format(options, LevelFormat::tiled);
  const Result<TileGrid> grid = TileGrid::of(map);
  COVEY_TRY(grid);
  const Result<std::vector<Layer>> layers = layers_of(map, options);
  COVEY_TRY(layers);
  if (options.contents != nullptr) options.contents->parts = paths_of(*layers);
  const Result<Box2> cells = cells_of(map, *layers);
  COVEY_TRY(cells);
  const Result<Tilesets> tilesets = Tilesets::of(map, "", options.log, beside);
  COVEY_TRY(tilesets);
  const Result<LayerChoice> choice = choose_layers(*layers, *tilesets, options);
  COVEY_TRY(choice);

  WallBuilder builder(map, *grid, *tilesets, options, beside);
  for (const Layer& layer : choice->layers) {
    const Status added = builder.add(layer, choice->marked_only);
    if (!added) return inside(added.error(), "layer ", in_quotes(layer.path), ": ");
  }
  // A lone layer with a tile in every cell is the floor, and marks on tiles that are never placed say nothing.
  const bool is_floor = choice->is_guess && choice->layers[0].of_tiles && builder.open_cells == 0;
  if (is_floor || (choice->marked_only && builder.obstacles.empty() && !options.old_reading))
    return cannot_choose(*layers);
  if (options.contents != nullptr) options.contents->chosen = paths_of(choice->layers);
  if (options.layer.empty()) {
    notify(options.log, "the walls are ", choice->marked_only ? "the tiles and objects that collide in " : "",
           choice->layers.size() == 1 ? "the layer " : "the layers ", names_of(choice->layers),
           "; --layer picks others");
  }
  count(options, "nothing", "other layers", layers->size() - std::min(layers->size(), choice->layers.size()));
  COVEY_TRY(builder.fill_notches(*cells));
  const Box2 extent = grid->extent_of(*cells);
  return Level{{extent.min * options.scale, extent.max * options.scale}, std::move(builder.obstacles)};
}

}  // namespace covey::levels
