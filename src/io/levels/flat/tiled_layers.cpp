#include "io/levels/flat/tiled_layers.hpp"

#include "base/vec.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

// Parts of names.
constexpr std::string_view kCollisionParts =
    "colli colis kolli koliz hitbox physics impassable unwalkable nowalk blocker";
constexpr std::string_view kWallParts = "wall obstacle block solid barrier";
constexpr std::string_view kNegatedParts = "nocolli noncolli uncolli nonsolid notsolid nonblock unblock withoutcolli";
// Whole words.
constexpr std::string_view kPictureWords =
    "art deco decor decoration decorations decal decals detail details shadow "
    "shadows bg back background backdrop wallpaper";
constexpr std::string_view kOverheadWords = "above overhead overlay roof roofs canopy ceiling sky";

bool has_part(std::string_view name, std::string_view parts) {
  std::string letters(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  for (std::string_view part; !(part = take_word(parts)).empty();) {
    if (letters.find(part) != std::string::npos) return true;
  }
  return false;
}

bool has_word(std::string_view name, std::string_view words) {
  for (std::string_view word; !(word = take_word(name, " _-/.()0123456789")).empty();) {
    if (is_among(word, words)) return true;
  }
  return false;
}

bool is_named(std::string_view name, std::string_view parts) {
  return has_part(name, parts) && !has_part(name, kNegatedParts);
}

Status gather_layers(const Json& group, const Layer& outer, const LevelOptions& options, std::vector<Layer>& layers) {
  constexpr std::size_t kLongestName = 100;
  Fields fields;
  for (const Json& json : fields.list(group, "layers")) {
    Layer layer = {&json, std::string(text_of(json, "name"))};
    layer.path = outer.path + layer.name;
    const Result<Style> style = style_of(json);
    if (!style) return inside(style.error(), "layer ", in_quotes(layer.path), ": ");
    layer.style = options.old_reading ? *style : outer.style.under(*style);
    layer.words = outer.words + lower_case(layer.name.substr(0, kLongestName)) + "/" +
                  lower_case(text_of(json, "class").substr(0, kLongestName)) + "/";
    layer.offset = outer.offset + Vec2{fields.number(json, "offsetx"), fields.number(json, "offsety")};
    layer.of_tiles = json.contains("data") || json.contains("chunks");
    if (layer.of_tiles || json.contains("objects")) layers.push_back(layer);
    layer.path = outer.path + layer.name.substr(0, kLongestName) + "/";
    COVEY_TRY(gather_layers(json, layer, options, layers));
  }
  return fields.status();
}

template <class Keep> std::vector<Layer> layers_where(const std::vector<Layer>& layers, Keep keep) {
  std::vector<Layer> kept;
  std::copy_if(layers.begin(), layers.end(), std::back_inserter(kept), keep);
  return kept;
}

Result<LayerChoice> layers_named(const std::vector<Layer>& layers, std::string_view names) {
  LayerChoice choice;
  for (std::string_view word; !(word = take_word(names, ",")).empty();) {
    const std::string name = lower_case(trimmed(word));
    const auto found = layers_where(layers, [&](const Layer& layer) {
      return lower_case(layer.name) == name || (lower_case(layer.path) + "/").starts_with(name + "/");
    });
    if (found.empty())
      return bad_input("layer: there is no ", in_quotes(trimmed(word)), "; the layers are ", names_of(layers));
    choice.layers.insert(choice.layers.end(), found.begin(), found.end());
  }
  return choice;
}

bool has_marked_object(const Layer& layer) {
  const Json& objects = member(*layer.json, "objects");
  return std::any_of(objects.begin(), objects.end(), [](const Json& object) {
    const Result<Style> style = style_of(object);
    return style && style->collides.value_or(is_named_as_wall(object));
  });
}

}  // namespace

Result<std::vector<Layer>> layers_of(const Json& map, const LevelOptions& options) {
  std::vector<Layer> layers;
  COVEY_TRY(gather_layers(map, {&map}, options, layers));
  return layers;
}

std::string names_of(const std::vector<Layer>& layers) {
  std::string names;
  for (const Layer& layer : layers) names += (names.empty() ? "" : ", ") + in_quotes(layer.path);
  return names;
}

Error cannot_choose(const std::vector<Layer>& layers) {
  return bad_input("cannot tell which layer holds the walls; name one or more with --layer (\"layer\" in a scene): ",
                   names_of(layers));
}

bool is_named_as_wall(const Json& object) {
  const auto says_so = [&](const char* key) {
    const std::string name = lower_case(text_of(object, key));
    return is_named(name, kCollisionParts) || is_among(name, "wall walls obstacle solid barrier");
  };
  return says_so("name") || says_so("type") || says_so("class");
}

Result<LayerChoice> choose_layers(const std::vector<Layer>& layers, const Tilesets& tilesets,
                                  const LevelOptions& options) {
  if (!options.layer.empty()) return layers_named(layers, options.layer);
  if (layers.empty()) return bad_input("the map has no layer of tiles or objects");
  LayerChoice choice = {layers_where(layers, [](const Layer& layer) { return layer.style.collides == true; })};
  if (!choice.layers.empty()) return choice;

  // A layer that scrolls at its own pace is scenery.
  const std::vector<Layer> possible = layers_where(layers, [](const Layer& layer) {
    const Json& parallax = member(*layer.json, "parallaxx");
    return layer.style.collides != false && (parallax.is_null() || parallax == 1);
  });
  choice.layers = layers_where(possible, [](const Layer& layer) { return is_named(layer.words, kCollisionParts); });
  if (!choice.layers.empty()) return choice;
  choice.layers = layers_where(possible, [&](const Layer& layer) {
    const bool is_picture = has_word(layer.words, kPictureWords) || has_word(layer.words, kOverheadWords);
    return is_named(layer.words, kWallParts) && (options.old_reading || !is_picture);
  });
  if (!choice.layers.empty()) return choice;

  const bool any_tile_is_marked = tilesets.any_marked();
  choice.marked_only = true;
  choice.layers = layers_where(options.old_reading ? layers : possible, [&](const Layer& layer) {
    if (options.old_reading) return any_tile_is_marked && layer.of_tiles;
    return !has_word(layer.words, kOverheadWords) && (any_tile_is_marked || has_marked_object(layer));
  });
  if (!choice.layers.empty()) return choice;
  if (layers.size() == 1) return LayerChoice{layers, false, !options.old_reading};
  return cannot_choose(layers);
}

}  // namespace covey::levels
