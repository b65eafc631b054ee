// Reads a Tiled map: picks the layers that hold the walls, and turns their tiles and objects into obstacles.
#include "io/levels/flat/tiled_parts.hpp"
#include "io/levels/text.hpp"
#include "level/polygon.hpp"

namespace covey::levels {
namespace {

constexpr std::size_t kMostShapePoints = 1U << 22U;  // a tile's shapes are copied wherever it is placed

struct Layer {
  const Json* json;
  std::string name, path;  // the path has its groups' names too, with slashes between
  Vec2 offset;
  bool of_tiles;
};

void gather_layers(const Json& group, const std::string& prefix, Vec2 offset, Fields& fields,
                   std::vector<Layer>& layers) {
  for (const Json& layer : fields.list(group, "layers")) {
    const std::string name(text_of(layer, "name"));
    const Vec2 own = offset + Vec2{fields.number(layer, "offsetx"), fields.number(layer, "offsety")};
    const bool of_tiles = layer.contains("data") || layer.contains("chunks");
    if (of_tiles || layer.contains("objects")) layers.push_back({&layer, name, prefix + name, own, of_tiles});
    gather_layers(layer, prefix + name.substr(0, 100) + "/", own, fields, layers);
  }
}

template <class Keep> std::vector<Layer> layers_where(const std::vector<Layer>& layers, Keep keep) {
  std::vector<Layer> kept;
  std::copy_if(layers.begin(), layers.end(), std::back_inserter(kept), keep);
  return kept;
}

std::string names_of(const std::vector<Layer>& layers) {
  std::string names;
  for (const Layer& layer : layers) names += (names.empty() ? "" : ", ") + in_quotes(layer.path);
  return names;
}

Result<std::vector<Layer>> layers_named(const std::vector<Layer>& layers, std::string_view names) {
  std::vector<Layer> chosen;
  for (std::string_view word; !(word = take_word(names, ",")).empty();) {
    const std::string name = lower_case(trimmed(word));
    const auto found = layers_where(layers, [&](const Layer& layer) {
      return lower_case(layer.name) == name || (lower_case(layer.path) + "/").starts_with(name + "/");
    });
    if (found.empty())
      return bad_input("layer: there is no ", in_quotes(trimmed(word)), "; the layers are ", names_of(layers));
    chosen.insert(chosen.end(), found.begin(), found.end());
  }
  return chosen;
}

bool has_any(const Layer& layer, std::initializer_list<const char*> words) {
  const std::string path = lower_case(layer.path);
  return collides(*layer.json) != false && std::any_of(words.begin(), words.end(), [&](const char* word) {
           return path.find(word) != std::string::npos;
         });
}

struct Choice {
  std::vector<Layer> layers;
  bool marked_tiles_only = false;
};

Result<Choice> choose_layers(const std::vector<Layer>& layers, const TileKinds& kinds, const LevelOptions& options) {
  if (!options.layer.empty()) {
    Result<std::vector<Layer>> named = layers_named(layers, options.layer);
    COVEY_TRY(named);
    return Choice{*std::move(named)};
  }
  if (layers.empty()) return bad_input("the map has no layer of tiles or objects");
  auto likely = layers_where(layers, [](const Layer& layer) { return collides(*layer.json) == true; });
  if (!likely.empty()) return Choice{likely};
  likely = layers_where(layers, [](const Layer& layer) { return has_any(layer, {"colli"}); });
  if (likely.empty()) {
    likely = layers_where(layers, [](const Layer& layer) {
      return has_any(layer, {"wall", "obstacle", "block", "solid"});
    });
  }
  if (likely.size() == 1) return Choice{likely};
  const auto marked = [](const auto& entry) { return entry.second.collides.value_or(!entry.second.shapes.empty()); };
  if (likely.empty() && std::any_of(kinds.begin(), kinds.end(), marked)) {
    return Choice{layers_where(layers, [](const Layer& layer) { return layer.of_tiles; }), true};
  }
  if (layers.size() == 1) return Choice{layers};
  return bad_input("cannot tell which layer holds the walls; name one or more with --layer (\"layer\" in a scene): ",
                   names_of(layers));
}

// A block of a tile layer. All but an infinite map have one.
struct Chunk {
  const Json* data;
  Vec2 corner;  // in tiles
  std::uint32_t columns, rows;
};

Result<std::vector<Chunk>> chunks_of(const Json& layer, const Json& map) {
  Fields fields;
  std::vector<Chunk> chunks;
  if (!layer.contains("chunks")) {
    chunks.push_back({&member(layer, "data"),
                      {},
                      fields.count(layer, "width", fields.count(map, "width")),
                      fields.count(layer, "height", fields.count(map, "height"))});
  }
  for (const Json& chunk : fields.list(layer, "chunks")) {
    chunks.push_back({&member(chunk, "data"),
                      {fields.number(chunk, "x"), fields.number(chunk, "y")},
                      fields.count(chunk, "width"),
                      fields.count(chunk, "height")});
  }
  COVEY_TRY(fields.status());
  return chunks;
}

// The properties `height` and `kind`, of a layer or an object.
Result<Obstacle> styled(Obstacle like, const Json& owner) {
  const Json &height = property(owner, "height"), &kind = property(owner, "kind");
  if (!height.is_null() && !height.is_number())
    return bad_input("the property height is ", shown(height), ", but must be a float or an int");
  if (height.is_number()) like.height = height.get<double>();
  if (kind == "wall") like.kind = ObstacleKind::wall;
  if (kind == "water") like.kind = ObstacleKind::water;
  if (kind == "foliage") like.kind = ObstacleKind::foliage;
  return like;
}

class Builder {
 public:
  Builder(const Json& map, const TileKinds& kinds, Vec2 tile, double scale, const ReadBeside& beside)
      : map_(map),
        kinds_(kinds),
        tile_(tile),
        scale_(scale),
        beside_(beside),
        isometric_(text_of(map, "orientation") == "isometric") {}

  Vector<Obstacle> obstacles;

  Status add(const Layer& layer, bool marked_only) {
    const Result<Obstacle> like = styled({}, *layer.json);
    COVEY_TRY(like);
    Vec2 shift = in_tiles(layer.offset);
    if (isometric_) shift = {shift.z + shift.x, shift.z - shift.x};
    if (!layer.of_tiles) return add_objects(*layer.json, shift, *like);
    const Result<std::vector<Chunk>> chunks = chunks_of(*layer.json, map_);
    COVEY_TRY(chunks);
    for (Chunk chunk : *chunks) {
      chunk.corner += shift;
      COVEY_TRY(add_chunk(chunk, *layer.json, *like, marked_only));
    }
    return {};
  }

 private:
  Vec2 in_tiles(Vec2 pixels) const { return {pixels.x / tile_.x, pixels.z / tile_.z}; }

  // Its points are in tiles.
  void add_outline(Outline outline, Obstacle like) {
    for (Vec2& point : outline.points) point = point * scale_;
    if (!outline.closed) return add_fence(outline.points, like, obstacles);
    like.polygon = std::move(outline.points);
    if (!like.polygon.empty()) obstacles.push_back(std::move(like));
  }

  Status add_object(Json object, Vec2 shift, const Obstacle& like) {
    if (const std::string name(text_of(object, "template")); !name.empty()) {
      if (!templates_.contains(name)) {
        const Result<Json> document = read_document(name, beside_);
        if (!document) return inside(document.error(), "its template: ");
        templates_[name] = member(*document, "object");
      }
      for (const auto& [key, value] : templates_[name].items()) object.emplace(key, value);
    }
    Result<Outline> outline = outline_of(object);
    COVEY_TRY(outline);
    const Result<Obstacle> own = styled(like, object);
    COVEY_TRY(own);
    // On an isometric map, both axes of an object count in tile heights.
    for (Vec2& point : outline->points) point = shift + (isometric_ ? point / tile_.z : in_tiles(point));
    if (collides(object) != false) add_outline(*std::move(outline), *own);
    return {};
  }

  Status add_objects(const Json& layer, Vec2 shift, const Obstacle& like) {
    Fields fields;
    for (const Json& object : fields.list(layer, "objects")) {
      const Status added = add_object(object, shift, like);
      if (!added) return inside(added.error(), "object ", shown(member(object, "id")), ": ");
    }
    return fields.status();
  }

  // A tile's image stands on the bottom left corner of its cell.
  void add_shapes(const TileKind& kind, std::uint32_t tile, Vec2 cell, const Obstacle& like) {
    const bool turned = (tile & kFlipDiagonal) != 0;
    const Vec2 size = turned ? Vec2{kind.size.z, kind.size.x} : kind.size;
    for (Outline shape : kind.shapes) {
      for (Vec2& point : shape.points) {
        if (turned) std::swap(point.x, point.z);
        if ((tile & kFlipX) != 0) point.x = size.x - point.x;
        if ((tile & kFlipY) != 0) point.z = size.z - point.z;
        point = cell + in_tiles(point + kind.offset + Vec2{0, tile_.z - size.z});
      }
      shape_points_ += shape.points.size();
      add_outline(std::move(shape), like);
    }
  }

  Status add_chunk(const Chunk& chunk, const Json& layer, const Obstacle& like, bool marked_only) {
    const std::uint64_t count = std::uint64_t{chunk.columns} * chunk.rows;
    if (count > kMaxCells - cells_)
      return bad_input(chunk.columns, " by ", chunk.rows, " tiles take the map over the limit of ", kMaxCells);
    cells_ += count;
    const Result<Vector<std::uint32_t>> tiles = read_tiles(*chunk.data, layer, static_cast<std::size_t>(count));
    COVEY_TRY(tiles);
    Vector<std::uint8_t> blocked(tiles->size());
    const TileKind plain;
    for (std::uint32_t i = 0; i < count; ++i) {
      const std::uint32_t tile = (*tiles)[i], row = i / chunk.columns;
      if ((tile & kTileBits) == 0) continue;
      const auto found = kinds_.find(tile & kTileBits);
      const TileKind& kind = found == kinds_.end() ? plain : found->second;
      if (!kind.collides.value_or(!marked_only || !kind.shapes.empty())) continue;
      blocked[i] = kind.shapes.empty() || isometric_ ? 1 : 0;
      if (blocked[i] == 0) add_shapes(kind, tile, chunk.corner + Vec2{1.0 * (i % chunk.columns), 1.0 * row}, like);
      if (shape_points_ > kMostShapePoints)
        return bad_input("its tiles' shapes have more than ", kMostShapePoints, " points in all");
    }
    for (Obstacle& clump : obstacles_from_cells(blocked, chunk.columns, chunk.corner * scale_, {scale_, scale_},
                                                like.kind, like.height)) {
      obstacles.push_back(std::move(clump));
    }
    return {};
  }

  const Json& map_;
  const TileKinds& kinds_;
  Vec2 tile_;
  double scale_;
  const ReadBeside& beside_;
  bool isometric_;
  std::map<std::string, Json> templates_;
  std::uint64_t cells_ = 0, shape_points_ = 0;
};

// In tiles. An infinite map reaches as far as the chunks of any layer.
Result<Box2> extent_of(const Json& map, const std::vector<Layer>& layers) {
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

}  // namespace

Result<Level> level_from_tiled(const Json& map, const LevelOptions& options, const ReadBeside& beside) {
  const std::string_view orientation = text_of(map, "orientation");
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
    return bad_input("orientation is ", in_quotes(orientation), ", but only orthogonal and isometric maps can be read");
  }
  Fields fields;
  std::vector<Layer> layers;
  gather_layers(map, "", {}, fields, layers);
  const Vec2 tile = {fields.number(map, "tilewidth"), fields.number(map, "tileheight")};
  COVEY_TRY(fields.status());
  COVEY_TRY(check_positive("tilewidth", tile.x, kMaxCoordinate));
  COVEY_TRY(check_positive("tileheight", tile.z, kMaxCoordinate));
  const Result<Box2> extent = extent_of(map, layers);
  COVEY_TRY(extent);
  const Result<TileKinds> kinds = read_tilesets(map, options.log, beside);
  COVEY_TRY(kinds);
  const Result<Choice> choice = choose_layers(layers, *kinds, options);
  COVEY_TRY(choice);
  if (options.layer.empty()) {
    notify(options.log, "the walls are ", choice->marked_tiles_only ? "the tiles that collide in " : "",
           choice->layers.size() == 1 ? "the layer " : "the layers ", names_of(choice->layers),
           "; --layer picks others");
  }
  Builder builder(map, *kinds, tile, options.scale, beside);
  for (const Layer& layer : choice->layers) {
    const Status added = builder.add(layer, choice->marked_tiles_only);
    if (!added) return inside(added.error(), "layer ", in_quotes(layer.path), ": ");
  }
  return Level{{extent->min * options.scale, extent->max * options.scale}, std::move(builder.obstacles)};
}

}  // namespace covey::levels
