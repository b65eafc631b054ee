// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
#include <cmath>
#include <pugixml.hpp>

#include "io/levels/flat/documents.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

// What is no number stays text, for the reader to refuse where it needs one.
Json number_or_text(std::string_view text) {
  if (const auto whole = number_in<std::int64_t>(trimmed(text))) return *whole;
  const auto number = number_in<double>(trimmed(text));
  return number && std::isfinite(*number) ? Json(*number) : Json(text);
}

Json attributes_of(pugi::xml_node node) {
  Json object = Json::object();
  for (const pugi::xml_attribute attribute : node.attributes()) {
    const std::string_view key = attribute.name();
    object[attribute.name()] =
        is_among(key, "name source template class type") ? Json(attribute.value()) : number_or_text(attribute.value());
  }
  return object;
}

Json points_of(std::string_view text) {
  Json points = Json::array();
  for (std::string_view x; !(x = take_word(text, ", \t\r\n")).empty();) {
    points.push_back({{"x", number_or_text(x)}, {"y", number_or_text(take_word(text, ", \t\r\n"))}});
  }
  return points;
}

Json tiles_of(pugi::xml_node node, bool encoded) {
  if (encoded) return node.text().get();
  Json tiles = Json::array();
  for (const pugi::xml_node tile : node.children("tile"))
    tiles.push_back(number_or_text(tile.attribute("gid").as_string("0")));
  return tiles;
}

void add_data(pugi::xml_node data, Json& layer) {
  layer.update(attributes_of(data));
  const bool encoded = !data.attribute("encoding").empty();
  if (!data.child("chunk") && !data.root().child("map").attribute("infinite").as_bool()) {
    layer["data"] = tiles_of(data, encoded);
    return;
  }
  Json& chunks = layer["chunks"] = Json::array();
  for (const pugi::xml_node chunk : data.children("chunk")) {
    chunks.emplace_back(attributes_of(chunk))["data"] = tiles_of(chunk, encoded);
  }
}

void add_to_list(Json& owner, const char* key, Json item) {
  if (!owner[key].is_array()) owner[key] = Json::array();
  owner[key].push_back(std::move(item));
}

Result<Json> convert(pugi::xml_node node, int depth) {
  if (depth > kMaxNesting) return bad_input("the XML is nested more than ", kMaxNesting, " deep");
  const std::string_view own = node.name();
  Json object = attributes_of(node);
  if (own == "map") object["layers"] = Json::array();
  if (own == "objectgroup") object["objects"] = Json::array();
  for (const pugi::xml_node child : node.children()) {
    const std::string tag = child.name();
    if (tag == "data") {
      add_data(child, object);
    } else if (tag == "polygon" || tag == "polyline") {
      object[tag] = points_of(child.attribute("points").value());
    } else if (tag == "ellipse" || tag == "capsule" || tag == "point" || tag == "text") {
      object[tag] = true;
    } else if (tag == "image") {
      object["imagewidth"] = member(attributes_of(child), "width");
      object["imageheight"] = member(attributes_of(child), "height");
    } else if (tag == "properties") {
      for (const pugi::xml_node each : child.children("property")) {
        Json property = attributes_of(each);
        property.emplace("value", each.text().get());  // one of several lines stands inside
        add_to_list(object, "properties", std::move(property));
      }
    } else if (child.type() == pugi::node_element) {
      Result<Json> part = convert(child, depth + 1);
      COVEY_TRY(part);
      if (tag == "tileoffset" || tag == "grid" || (own == "tile" && tag == "objectgroup") || own == "template") {
        object[tag] = *std::move(part);
      } else if (tag == "layer" || tag == "objectgroup" || tag == "group") {
        add_to_list(object, "layers", *std::move(part));
      } else if (tag == "tileset" || tag == "tile" || tag == "object") {
        add_to_list(object, (tag + "s").c_str(), *std::move(part));
      }
    }
  }
  return object;
}

}  // namespace

Result<Json> tiled_json_from_xml(std::string_view text) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
  if (parsed) return convert(document.document_element(), 0);
  const std::string_view before = text.substr(0, static_cast<std::size_t>(parsed.offset));
  return bad_input("line ", std::count(before.begin(), before.end(), '\n') + 1,
                   ": the XML is malformed: ", lower_case(parsed.description()));
}

}  // namespace covey::levels
