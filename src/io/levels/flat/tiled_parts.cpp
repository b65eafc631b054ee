#include "io/levels/flat/tiled_parts.hpp"

#include <cstring>

#include "base/maths.hpp"
#include "base/vec.hpp"
#include "io/levels/flat/unpack.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr int kEllipseSides = 16;

Status add_tile(const Json& tile, const Json& tileset, TileKind& kind) {
  Fields fields;
  if (const auto said = collides(tile)) kind.collides = said;
  kind.size = {fields.number(tile, "imagewidth", fields.number(tileset, "tilewidth")),
               fields.number(tile, "imageheight", fields.number(tileset, "tileheight"))};
  kind.offset = {fields.number(member(tileset, "tileoffset"), "x"), fields.number(member(tileset, "tileoffset"), "y")};
  for (const Json& object : fields.list(member(tile, "objectgroup"), "objects")) {
    Result<Outline> outline = outline_of(object);
    COVEY_TRY(outline);
    if (!outline->points.empty()) kind.shapes.push_back(*std::move(outline));
  }
  return fields.status();
}

Status add_tileset(const Json& tileset, std::uint32_t first, TileKinds& kinds) {
  Fields fields;
  const Json& tiles = member(tileset, "tiles");
  // Before Tiled 1.2, tiles were keyed by their numbers, with their properties apart.
  for (const auto& [key, tile] : tiles.items()) {
    const std::uint32_t id = tiles.is_array() ? fields.count(tile, "id") : number_in<std::uint32_t>(key).value_or(0);
    if (const Status added = add_tile(tile, tileset, kinds[first + id]); !added)
      return inside(added.error(), "tile ", id, ": ");
  }
  for (const auto& [key, properties] : member(tileset, "tileproperties").items()) {
    const auto said = collides(Json{{"properties", properties}});
    if (said) kinds[first + number_in<std::uint32_t>(key).value_or(0)].collides = said;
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

const Json& property(const Json& owner, std::string_view name) {
  static const Json none;
  const Json& properties = member(owner, "properties");
  for (auto each = properties.begin(); properties.is_structured() && each != properties.end(); ++each) {
    if (properties.is_object() && lower_case(each.key()) == name) return *each;
    if (properties.is_array() && lower_case(text_of(*each, "name")) == name) return member(*each, "value");
  }
  return none;
}

std::optional<bool> collides(const Json& owner) {
  for (const char* name : {"collides", "collision", "collidable", "solid", "blocked"}) {
    const Json& value = property(owner, name);
    if (!value.is_null()) return value == true || value == "true" || value == 1;
  }
  return std::nullopt;
}

Result<Outline> outline_of(const Json& object) {
  Fields fields;
  Outline outline = {.closed = !object.contains("polyline")};
  const Vec2 size = {fields.number(object, "width"), fields.number(object, "height")};
  if (!outline.closed || object.contains("polygon")) {
    for (const Json& point : fields.list(object, outline.closed ? "polygon" : "polyline")) {
      outline.points.push_back({fields.number(point, "x"), fields.number(point, "y")});
    }
    outline.closed = outline.closed && outline.points.size() > 2;
  } else if (object.contains("text") || size == Vec2{}) {
    outline.points.clear();
  } else if (size.x == 0 || size.z == 0) {
    outline = {{{0, 0}, size}, false};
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
  for (Vec2& point : outline.points) point = place + rotated(point, turn);
  COVEY_TRY(fields.status());
  return outline;
}

Result<Json> read_document(std::string_view name, const ReadBeside& beside) {
  if (!beside) return fail(ErrorCode::file, in_quotes(name), " is a file of its own");
  const Result<std::string> bytes = beside(std::string(name));
  COVEY_TRY(bytes);
  Result<Json> document = parse_document(*bytes);
  if (!document) return inside(document.error(), in_quotes(name), ": ");
  return document;
}

Result<TileKinds> read_tilesets(const Json& map, LogHook log, const ReadBeside& beside) {
  Fields fields;
  TileKinds kinds;
  for (const Json& entry : fields.list(map, "tilesets")) {
    const std::string_view source = text_of(entry, "source");
    const Result<Json> tileset = source.empty() ? Result<Json>(entry) : read_document(source, beside);
    if (!tileset && tileset.error().code == ErrorCode::file) {
      notify(log,
             "warning: a tileset is missing, so its tiles have no shapes or properties: ", tileset.error().message);
      continue;
    }
    COVEY_TRY(tileset);
    const Status added = add_tileset(*tileset, fields.count(entry, "firstgid", 1), kinds);
    if (!added) return inside(added.error(), "tileset ", in_quotes(text_of(*tileset, "name")), ": ");
  }
  COVEY_TRY(fields.status());
  return kinds;
}

Result<Vector<std::uint32_t>> read_tiles(const Json& data, const Json& layer, std::size_t count) {
  Result<Vector<std::uint32_t>> tiles = decode_tiles(data, layer, count);
  if (tiles && tiles->size() != count)
    return bad_input("has ", tiles->size(), " tiles, but its size calls for ", count);
  return tiles;
}

}  // namespace covey::levels
