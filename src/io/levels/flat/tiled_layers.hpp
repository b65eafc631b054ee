// The layers of a Tiled map, and which of them hold the walls.
#pragma once

#include "io/levels/flat/tiled_parts.hpp"

namespace covey::levels {

struct Layer {
  const Json* json;
  std::string name, path;  // the path has its groups' names too, with slashes between
  std::string words;       // its path and the classes on it, in lower case
  Vec2 offset;             // pixels
  Style style;             // with what it takes from its groups
  bool of_tiles = false;
};
Result<std::vector<Layer>> layers_of(const Json& map, const LevelOptions& options);

struct LayerChoice {
  std::vector<Layer> layers;
  bool marked_only = false;  // of what is in them, only that which says that it collides counts
  bool is_guess = false;     // nothing says that the one layer holds walls
};
Result<LayerChoice> choose_layers(const std::vector<Layer>& layers, const Tilesets& tilesets,
                                  const LevelOptions& options);
Error cannot_choose(const std::vector<Layer>& layers);
std::string names_of(const std::vector<Layer>& layers);

// Whether an object's name or class is such as "wall" or "collider".
bool is_named_as_wall(const Json& object);

}  // namespace covey::levels
