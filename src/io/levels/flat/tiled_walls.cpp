#include "io/levels/flat/tiled_walls.hpp"

#include "base/maths.hpp"
#include "base/vec.hpp"
#include "covey/names.hpp"
#include "io/levels/flat/rings.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr std::size_t kMostShapePoints = 1U << 22U;  // a tile's shapes are copied wherever it is placed
constexpr std::size_t kMostStyles = 32;              // of height and kind, among the tiles of one layer

// A tile's image as it is drawn in a box of some size.
struct DrawnTile {
  Vec2 scale = {1, 1};
  Vec2 margin;  // within the box
  Vec2 size;    // of the box

  DrawnTile(const TileKind& kind, Vec2 box) : size(box) {
    if (box == kind.size || kind.size.x <= 0 || kind.size.z <= 0) return;
    scale = {box.x / kind.size.x, box.z / kind.size.z};
    if (!kind.keeps_aspect) return;
    scale.x = scale.z = std::min(scale.x, scale.z);
    margin = (box - kind.size * scale.x) / 2;
  }

  Vec2 scaled(Vec2 point) const { return {point.x * scale.x, point.z * scale.z}; }

  // From the image to the box. A diagonal flip swaps the box's sides too.
  Vec2 place(Vec2 point, std::uint32_t tile, bool is_hexagonal) const {
    point = margin + scaled(point);
    Vec2 box = size;
    if (!is_hexagonal && (tile & kFlipDiagonal) != 0) {
      std::swap(point.x, point.z);
      std::swap(box.x, box.z);
    }
    if ((tile & kFlipX) != 0) point.x = box.x - point.x;
    if ((tile & kFlipY) != 0) point.z = box.z - point.z;
    if (!is_hexagonal) return point;
    const double degrees = ((tile & kFlipDiagonal) != 0 ? 60 : 0) + ((tile & kTurnHex) != 0 ? 120 : 0);
    return box / 2 + rotated(point - box / 2, maths::direction(maths::radians(degrees)));
  }
};

}  // namespace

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

void WallBuilder::add_outline(Outline on_ground, const Style& style) {
  points_ += on_ground.points.size();
  for (Vec2& point : on_ground.points) point = point * options_.scale;
  if (!on_ground.closed) return add_fence(on_ground.points, style.obstacle(), obstacles);
  if (!on_ground.points.empty()) obstacles.emplace_back(style.obstacle()).polygon = std::move(on_ground.points);
}

void WallBuilder::count_one(const Style& style, std::string_view what) { ++counts_[{style.obstacle().kind, what}]; }

Status WallBuilder::check_size() const {
  if (points_ <= kMostShapePoints) return {};
  return bad_input("its shapes have more than ", kMostShapePoints, " points in all");
}

Result<const WallBuilder::Template*> WallBuilder::template_named(const std::string& name) {
  if (const auto known = templates_.find(name); known != templates_.end()) return &known->second;
  const Result<Json> document = read_document(name, beside_);
  COVEY_TRY(document);
  const Json& object = member(*document, "object");
  const Result<Style> style = style_of(object);
  COVEY_TRY(style);
  Result<Tilesets> tilesets =
      Tilesets::of(*document, name.substr(0, name.find_last_of("/\\") + 1), options_.log, beside_);
  COVEY_TRY(tilesets);
  return &(templates_[name] = {object, *style, *std::move(tilesets)});
}

// In the picture, from the object's position. One with no shapes fills its box, or on slanted ground stands on its
// foot.
Vector<Outline> WallBuilder::outlines_of_tile_object(const TileKind& kind, std::uint32_t tile, Vec2 size) const {
  const Vec2 usual = kind.size == Vec2{} || kind.fills_cell ? grid_.tile() : kind.size;
  const DrawnTile drawn(kind, {size.x != 0 ? size.x : usual.x, size.z != 0 ? size.z : usual.z});
  size = drawn.size;
  Vector<Outline> outlines = kind.shapes;
  for (Outline& outline : outlines) {
    for (Vec2& point : outline.points) point = drawn.place(point, tile & (kFlipX | kFlipY), false);
  }
  const double depth = size.x * grid_.tile().z / grid_.tile().x;
  if (outlines.empty() && grid_.is_slanted()) {
    outlines.push_back(
        {{{size.x / 2, size.z}, {size.x, size.z - depth / 2}, {size.x / 2, size.z - depth}, {0, size.z - depth / 2}}});
  } else if (outlines.empty()) {
    outlines.push_back({{{0, size.z}, size, {size.x, 0}, {0, 0}}});
  }
  const Vec2 anchor = kind.anchor.value_or(Vec2{grid_.kind() == TileGrid::Kind::isometric ? 0.5 : 0, 1});
  const Vec2 shift = drawn.scaled(kind.offset) - Vec2{anchor.x * size.x, anchor.z * size.z};
  for (Outline& outline : outlines) {
    for (Vec2& point : outline.points) point += shift;
  }
  return outlines;
}

// What the object says goes before what its template says, and that before its tile and its layer.
Status WallBuilder::add_object(Json object) {
  Result<Style> said = style_of(object);
  COVEY_TRY(said);
  const Tilesets* tilesets = &tilesets_;
  if (const std::string name(text_of(object, "template")); !name.empty()) {
    const Result<const Template*> model = template_named(name);
    if (!model) return inside(model.error(), "its template: ");
    if (!object.contains("gid")) tilesets = &(*model)->tilesets;
    if (!options_.old_reading || !object.contains("properties")) said = (*model)->style.under(*said);
    for (const auto& [key, value] : (*model)->object.items()) {
      if (key != "properties") object.emplace(key, value);
    }
  }
  Fields fields;
  const std::uint32_t tile = fields.count(object, "gid");
  const Vec2 size = {fields.number(object, "width"), fields.number(object, "height")};
  COVEY_TRY(fields.status());
  const Result<ObjectShape> shape = shape_of(object);
  COVEY_TRY(shape);
  const bool shows_tile = tile != 0 && !options_.old_reading;
  const TileKind& kind = (*tilesets)[shows_tile ? tile : 0];
  const Style own = kind.style.under(*said);
  const bool collides = own.collides.value_or(!marked_only_ || !kind.shapes.empty() || is_named_as_wall(object));
  if (!collides || (!shows_tile && shape->outline.points.empty())) {
    count(options_, "nothing", collides ? "points and texts" : "objects that do not collide");
    return {};
  }

  const Style style = layer_->style.under(own);
  count_one(style, "objects");
  // An object is turned in the picture.
  const bool turns_at_a_slant =
      grid_.kind() == TileGrid::Kind::isometric && shape->turn != Vec2{1, 0} && !options_.old_reading;
  for (Outline outline : shows_tile ? outlines_of_tile_object(kind, tile, size) : Vector<Outline>{shape->outline}) {
    for (Vec2& point : outline.points) {
      if (shows_tile || turns_at_a_slant) {
        const Vec2 drawn = rotated(shows_tile ? point : grid_.object_to_picture(point), shape->turn);
        point = shift_ + grid_.to_ground(grid_.object_to_picture(shape->place) + drawn);
      } else {
        point = shift_ + grid_.object_to_ground(shape->place + rotated(point, shape->turn));
      }
    }
    add_outline(std::move(outline), style);
  }
  return check_size();
}

// A tile's image stands on the bottom left corner of the box round its cell.
void WallBuilder::add_tile_shapes(const TileKind& kind, std::uint32_t tile, Vec2 cell, const Style& style) {
  const bool is_hexagonal = grid_.kind() == TileGrid::Kind::hexagonal;
  const DrawnTile drawn(kind, kind.fills_cell && !options_.old_reading ? grid_.tile() : kind.size);
  const double height = !is_hexagonal && (tile & kFlipDiagonal) != 0 ? drawn.size.x : drawn.size.z;
  const bool is_orthogonal = grid_.kind() == TileGrid::Kind::orthogonal;
  const Vec2 corner = (is_orthogonal ? cell : grid_.to_ground(grid_.corner_of(cell))) + shift_;
  for (Outline shape : kind.shapes) {
    for (Vec2& point : shape.points) {
      const Vec2 in_cell =
          drawn.place(point, tile, is_hexagonal) + drawn.scaled(kind.offset) + Vec2{0, grid_.tile().z - height};
      point = corner + grid_.to_ground(in_cell);
    }
    add_outline(std::move(shape), style);
  }
}

Status WallBuilder::add_cells(const Chunk& chunk, std::span<const std::uint8_t> cells, const Style& style) {
  if (grid_.is_square()) {
    const Obstacle like = style.obstacle();
    const double scale = options_.scale;
    for (Obstacle& clump : obstacles_from_cells(cells, chunk.columns, (chunk.corner + shift_) * scale, {scale, scale},
                                                like.kind, like.height))
      obstacles.push_back(std::move(clump));
    return {};
  }
  for (std::uint32_t i = 0; i < cells.size(); ++i) {
    if (cells[i] == 0) continue;
    const std::uint32_t row = i / chunk.columns;
    Ring outline = grid_.outline_of(chunk.corner + Vec2{1.0 * (i % chunk.columns), 1.0 * row});
    for (Vec2& point : outline) point += shift_;
    add_outline({std::move(outline)}, style);
    COVEY_TRY(check_size());
  }
  return {};
}

Status WallBuilder::add_chunk(const Chunk& chunk) {
  const std::uint64_t size = std::uint64_t{chunk.columns} * chunk.rows;
  if (size > kMaxCells - cells_)
    return bad_input(chunk.columns, " by ", chunk.rows, " tiles take the map over the limit of ", kMaxCells);
  cells_ += size;
  const Result<Vector<std::uint32_t>> tiles = read_tiles(*chunk.data, *layer_->json, static_cast<std::size_t>(size));
  COVEY_TRY(tiles);
  // The cells that are filled whole, by their kind and height.
  std::map<std::pair<ObstacleKind, double>, Vector<std::uint8_t>> filled;
  for (std::uint32_t i = 0; i < size; ++i) {
    const std::uint32_t tile = (*tiles)[i];
    const TileKind& kind = tilesets_[tile];
    if ((tile & kTileBits) == 0 || !kind.style.collides.value_or(!marked_only_ || !kind.shapes.empty())) {
      ++open_cells;
      continue;
    }
    const Style style = options_.old_reading ? layer_->style : layer_->style.under(kind.style);
    count_one(style, "tiles");
    if (kind.shapes.empty() || (options_.old_reading && grid_.is_slanted())) {
      Vector<std::uint8_t>& cells = filled[{style.obstacle().kind, style.obstacle().height}];
      if (filled.size() > kMostStyles) return bad_input("its tiles have more than ", kMostStyles, " heights and kinds");
      cells.resize(tiles->size());
      cells[i] = 1;
      continue;
    }
    const std::uint32_t row = i / chunk.columns;
    ++open_cells;
    add_tile_shapes(kind, tile, chunk.corner + Vec2{1.0 * (i % chunk.columns), 1.0 * row}, style);
    COVEY_TRY(check_size());
  }
  for (const auto& [key, cells] : filled) COVEY_TRY(add_cells(chunk, cells, {.height = key.second, .kind = key.first}));
  return {};
}

Status WallBuilder::add(const Layer& layer, bool marked_only) {
  layer_ = &layer;
  shift_ = grid_.to_ground(layer.offset);
  marked_only_ = marked_only;
  counts_.clear();
  Fields fields;
  if (layer.of_tiles) {
    const Result<std::vector<Chunk>> chunks = chunks_of(*layer.json, map_);
    COVEY_TRY(chunks);
    for (const Chunk& chunk : *chunks) COVEY_TRY(add_chunk(chunk));
  }
  for (const Json& object : fields.list(*layer.json, "objects")) {
    const Status added =
        object.is_object() ? add_object(object) : bad_input("is ", shown(object), ", but must be an object");
    if (!added) return inside(added.error(), "object ", shown(member(object, "id")), ": ");
  }
  for (const auto& [key, number] : counts_)
    count(options_, name_of(key.first), std::string(key.second) + " in " + in_quotes(layer.path), number);
  return fields.status();
}

Status WallBuilder::fill_notches(Box2 cells) {
  if (grid_.is_square()) return {};
  const auto fill = [&](Vec2 cell) {
    add_outline({grid_.outline_of(cell)}, {});
    return check_size();
  };
  for (double step = -1; step <= cells.max.x - cells.min.x; ++step) {
    COVEY_TRY(fill({cells.min.x + step, cells.min.z - 1}));
    COVEY_TRY(fill({cells.min.x + step, cells.max.z}));
  }
  for (double step = 0; step < cells.max.z - cells.min.z; ++step) {
    COVEY_TRY(fill({cells.min.x - 1, cells.min.z + step}));
    COVEY_TRY(fill({cells.max.x, cells.min.z + step}));
  }
  return {};
}

}  // namespace covey::levels
