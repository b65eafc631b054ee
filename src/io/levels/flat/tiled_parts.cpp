#include "io/levels/flat/tiled_parts.hpp"

#include <cstring>

#include "base/maths.hpp"
#include "base/vec.hpp"
#include "io/levels/flat/unpack.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr int kEllipseSides = 16, kCapsuleEndSides = 16;

// A custom property, in any letter case. Null where there is none, and empty text for one that has no value.
const Json& property(const Json& owner, std::string_view name) {
  static const Json none;
  static const Json empty = "";
  static const Json unticked = false;
  const Json& properties = member(owner, "properties");
  for (auto each = properties.begin(); properties.is_structured() && each != properties.end(); ++each) {
    if (properties.is_object() && lower_case(trimmed(each.key())) == name) return *each;
    if (!properties.is_array() || lower_case(trimmed(text_of(*each, "name"))) != name) continue;
    const Json& value = member(*each, "value");
    if (!value.is_null() && value != empty) return value;
    return text_of(*each, "type") == "bool" ? unticked : empty;
  }
  return none;
}

std::string word_in(const Json& value) {
  if (value.is_structured()) return "?";
  return value.is_string() ? lower_case(trimmed(value.get_ref<const std::string&>())) : value.dump();
}

// A property that has only a name marks its owner.
std::optional<bool> says_it_collides(const Json& owner) {
  for (std::string_view names = "collides collide collision collidable collider solid blocked obstacle", name;
       !(name = take_word(names)).empty();) {
    const Json& value = property(owner, name);
    if (!value.is_null()) return word_in(value).empty() || is_among(word_in(value), "true yes 1 1.0");
  }
  return std::nullopt;
}

// A rectangle whose shorter sides are half circles.
Ring capsule_of(Vec2 size) {
  const double radius = std::min(size.x, size.z) / 2;
  const Vec2 reach = size / 2 - Vec2{radius, radius};
  const double first = size.x > size.z ? -maths::kPi / 2 : 0;
  Ring ring;
  for (const double end : {0.0, 1.0}) {
    for (int i = 0; i <= kCapsuleEndSides; ++i) {
      const Vec2 spoke = maths::direction(first + maths::kPi * (end + static_cast<double>(i) / kCapsuleEndSides));
      ring.push_back(size / 2 + reach * (1 - 2 * end) + spoke * radius);
    }
  }
  return ring;
}

Result<std::optional<Vec2>> anchor_of(const Json& tileset) {
  constexpr std::array<std::string_view, 9> kNames = {"topleft", "top",        "topright", "left",       "center",
                                                      "right",   "bottomleft", "bottom",   "bottomright"};
  const std::string name = lower_case(text_of(tileset, "objectalignment"));
  if (name.empty() || name == "unspecified") return std::optional<Vec2>();
  const auto number = static_cast<int>(std::find(kNames.begin(), kNames.end(), name) - kNames.begin());
  if (number == 9) return bad_input("objectalignment is ", in_quotes(name), ", which is not known");
  const int row = number / 3;
  return std::optional(Vec2{number % 3 / 2.0, row / 2.0});
}

Status describe_tile(const Json& tile, const Json& tileset, TileKind& kind) {
  Fields fields;
  const Result<Style> style = style_of(tile);
  COVEY_TRY(style);
  kind.style = kind.style.under(*style);
  kind.size = {fields.number(tile, "width", fields.number(tile, "imagewidth", kind.size.x)),
               fields.number(tile, "height", fields.number(tile, "imageheight", kind.size.z))};
  // In a tileset with an isometric grid, shapes are drawn on one cell of that grid, at the bottom left of the image.
  const Json& grid = member(tileset, "grid");
  const Vec2 cell = {fields.number(grid, "width"), fields.number(grid, "height")};
  const bool is_slanted = text_of(grid, "orientation") == "isometric" && cell.z > 0;
  const auto drawn = [&](Vec2 p) { return is_slanted ? Vec2{(p.x - p.z) / cell.z * cell.x / 2, (p.x + p.z) / 2} : p; };
  const Vec2 origin = is_slanted ? Vec2{cell.x / 2, kind.size.z - cell.z} : Vec2{};
  for (const Json& object : fields.list(member(tile, "objectgroup"), "objects")) {
    Result<ObjectShape> shape = shape_of(object);
    COVEY_TRY(shape);
    for (Vec2& point : shape->outline.points) point = origin + drawn(shape->place) + rotated(drawn(point), shape->turn);
    if (!shape->outline.points.empty()) kind.shapes.push_back(std::move(shape->outline));
  }
  return fields.status();
}

Result<Vector<std::uint32_t>> tiles_from_base64(std::string_view text, std::string_view compression,
                                                std::size_t count) {
  Result<std::string> bytes = from_base64(text);
  if (bytes && !compression.empty()) bytes = unpack(*bytes, compression, 4 * count);
  COVEY_TRY(bytes);
  Vector<std::uint32_t> tiles(bytes->size() / 4);
  if (!tiles.empty()) std::memcpy(tiles.data(), bytes->data(), 4 * tiles.size());
  return tiles;
}

Result<Vector<std::uint32_t>> decode_tiles(const Json& data, const Json& layer, std::size_t count) {
  Vector<std::uint32_t> tiles;
  if (data.is_array()) {
    for (const Json& tile : data) {
      const double number = tile.is_number() ? tile.get<double>() : -1;
      if (!(number >= 0 && number <= UINT32_MAX) || number != std::floor(number)) {
        return bad_input("tile ", tiles.size(), " is ", shown(tile), ", which is no tile's number");
      }
      tiles.push_back(static_cast<std::uint32_t>(number));
    }
    return tiles;
  }
  if (!data.is_string()) return bad_input("data is ", shown(data), ", but must be a list or a text");
  std::string_view text = data.get_ref<const std::string&>();
  const std::string encoding = lower_case(text_of(layer, "encoding"));
  if (encoding == "base64") return tiles_from_base64(text, lower_case(text_of(layer, "compression")), count);
  if (encoding != "csv") return bad_input("encoding is ", in_quotes(encoding), ", but must be csv or base64");
  for (std::string_view word; !(word = take_word(text, ", \t\r\n")).empty();) {
    const auto number = number_in<std::uint32_t>(word);
    if (!number) return bad_input("tile ", tiles.size(), " is ", in_quotes(word), ", which is no tile's number");
    tiles.push_back(*number);
  }
  return tiles;
}

}  // namespace

Result<Style> style_of(const Json& owner) {
  Style style = {.collides = says_it_collides(owner)};
  if (const Json& height = property(owner, "height"); !height.is_null() && !word_in(height).empty()) {
    style.height = number_in<double>(word_in(height));
    if (!style.height || !std::isfinite(*style.height))
      return bad_input("the property height is ", shown(height), ", but must be a number");
  }
  const std::string kind = word_in(property(owner, "kind"));
  if (kind == "wall") style.kind = ObstacleKind::wall;
  if (kind == "water") style.kind = ObstacleKind::water;
  if (kind == "foliage") style.kind = ObstacleKind::foliage;
  return style;
}

Result<ObjectShape> shape_of(const Json& object) {
  Fields fields;
  Outline outline = {.closed = !object.contains("polyline")};
  const Vec2 size = {fields.number(object, "width"), fields.number(object, "height")};
  if (!outline.closed || object.contains("polygon")) {
    for (const Json& point : fields.list(object, outline.closed ? "polygon" : "polyline")) {
      outline.points.push_back({fields.number(point, "x"), fields.number(point, "y")});
    }
    outline.closed = outline.closed && outline.points.size() > 2;
  } else if (object.contains("text") || member(object, "point") == true || size == Vec2{}) {
    outline.points.clear();
  } else if (size.x == 0 || size.z == 0) {
    outline = {{{0, 0}, size}, false};
  } else if (member(object, "capsule") == true) {
    outline.points = capsule_of(size);
  } else if (member(object, "ellipse") == true) {
    for (int i = 0; i < kEllipseSides; ++i) {
      const Vec2 spoke = maths::direction(2 * maths::kPi * i / kEllipseSides);
      outline.points.push_back({(1 + spoke.x) * size.x / 2, (1 + spoke.z) * size.z / 2});
    }
  } else {
    // A tile object hangs from its bottom left corner, and any other from its top left.
    const double far = object.contains("gid") ? -size.z : size.z;
    outline.points = {{0, 0}, {size.x, 0}, {size.x, far}, {0, far}};
  }
  const Vec2 place = {fields.number(object, "x"), fields.number(object, "y")};
  const Vec2 turn = maths::direction(maths::radians(std::fmod(fields.number(object, "rotation"), 360)));
  COVEY_TRY(fields.status());
  return ObjectShape{std::move(outline), place, turn};
}

Result<Json> read_document(std::string_view name, const ReadBeside& beside) {
  if (!beside) return fail(ErrorCode::file, in_quotes(name), " is a file of its own");
  const Result<std::string> bytes = beside(std::string(name));
  COVEY_TRY(bytes);
  Result<Json> document = parse_document(*bytes);
  if (!document) return inside(document.error(), in_quotes(name), ": ");
  return document;
}

Status Tilesets::add(const Json& tileset, std::uint32_t first) {
  Fields fields;
  const Result<std::optional<Vec2>> anchor = anchor_of(tileset);
  COVEY_TRY(anchor);
  const Json& offset = member(tileset, "tileoffset");
  const TileKind& usual =
      usual_[first] = {.size = {fields.number(tileset, "tilewidth"), fields.number(tileset, "tileheight")},
                       .offset = {fields.number(offset, "x"), fields.number(offset, "y")},
                       .anchor = *anchor,
                       .fills_cell = text_of(tileset, "tilerendersize") == "grid",
                       .keeps_aspect = text_of(tileset, "fillmode") == "preserve-aspect-fit"};
  const auto describe = [&](std::uint32_t id, const Json& tile) -> Status {
    const Status added = describe_tile(tile, tileset, described_.emplace(first + id, usual).first->second);
    return added ? added : inside(added.error(), "tile ", id, ": ");
  };
  const Json& tiles = member(tileset, "tiles");
  // Before Tiled 1.2, tiles were keyed by their numbers, with their properties apart.
  for (const auto& [key, properties] : member(tileset, "tileproperties").items())
    COVEY_TRY(describe(number_in<std::uint32_t>(key).value_or(0), Json{{"properties", properties}}));
  for (const auto& [key, tile] : tiles.items())
    COVEY_TRY(describe(tiles.is_array() ? fields.count(tile, "id") : number_in<std::uint32_t>(key).value_or(0), tile));
  return fields.status();
}

Result<Tilesets> Tilesets::of(const Json& document, std::string_view folder, LogHook log, const ReadBeside& beside) {
  Fields fields;
  Tilesets all;
  const Json& only = member(document, "tileset");  // of a template
  for (const Json& entry : only.is_null() ? fields.list(document, "tilesets") : Json::array({only})) {
    const std::string source(text_of(entry, "source"));
    const std::uint32_t first = fields.count(entry, "firstgid", 1);
    const Result<Json> tileset =
        source.empty() ? Result<Json>(entry) : read_document(std::string(folder) + source, beside);
    if (!tileset && tileset.error().code == ErrorCode::file) {
      notify(log,
             "warning: a tileset is missing, so its tiles have no shapes or properties: ", tileset.error().message);
      all.usual_[first] = {};
      continue;
    }
    COVEY_TRY(tileset);
    const Status added = all.add(*tileset, first);
    if (!added) return inside(added.error(), "tileset ", in_quotes(text_of(*tileset, "name")), ": ");
  }
  COVEY_TRY(fields.status());
  return all;
}

const TileKind& Tilesets::operator[](std::uint32_t tile) const {
  tile &= kTileBits;
  if (tile == 0) return unknown_;
  if (const auto found = described_.find(tile); found != described_.end()) return found->second;
  const auto next = usual_.upper_bound(tile);
  return next == usual_.begin() ? unknown_ : std::prev(next)->second;
}

bool Tilesets::any_marked() const {
  return std::any_of(described_.begin(), described_.end(), [](const auto& entry) { return entry.second.is_marked(); });
}

Result<Vector<std::uint32_t>> read_tiles(const Json& data, const Json& layer, std::size_t count) {
  Result<Vector<std::uint32_t>> tiles = decode_tiles(data, layer, count);
  if (tiles && tiles->size() != count)
    return bad_input("has ", tiles->size(), " tiles, but its size calls for ", count);
  return tiles;
}

}  // namespace covey::levels
