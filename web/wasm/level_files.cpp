#include "level_files.hpp"

#include <algorithm>
#include <array>

#include "covey/scene_edits.hpp"
#include "triangles.hpp"

namespace covey::wasm {
namespace {

constexpr std::array kFormatNames = {"unknown", "moving_ai", "tiled", "geojson", "heightmap", "model"};

std::string base_name(const std::string& path) {
  std::string name = path.substr(path.find_last_of("/\\") + 1);
  std::transform(name.begin(), name.end(), name.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return name;
}

// Files that are dropped on a page lose their folders, so the last part of a path is enough.
const Json* find_file(const Json& files, const std::string& name) {
  if (files.contains(name)) return &files[name];
  for (const auto& [given, place] : files.items()) {
    if (base_name(given) == base_name(name)) return &place;
  }
  return nullptr;
}

Error not_given(const std::string& name) {
  return {ErrorCode::file, String(json_text(name) + " is not among the files that were given (the option `files`)")};
}

std::optional<std::string_view> bytes_at(const Json* place) {
  if (place == nullptr || !place->is_array() || place->size() != 2) return {};
  if (!place->front().is_number_unsigned() || !place->back().is_number_unsigned()) return {};
  return {{reinterpret_cast<const char*>(place->front().get<std::uintptr_t>()), place->back().get<std::size_t>()}};
}

Result<Level> level_in_bytes(std::string_view bytes, const Json& files, const std::string& name,
                             const LevelOptions& options) {
  const auto beside = [&](const std::string& named) -> Result<std::string> {
    const std::optional<std::string_view> found = bytes_at(find_file(files, named));
    if (!found) return not_given(named);
    return std::string(*found);
  };
  Result<Level> level = parse_level(bytes, name.substr(std::min(name.rfind('.'), name.size())), options, beside);
  if (!level) return error_at(name, level.error());
  return level;
}

// Reads the keys that both calls take, and then the level.
Result<Level> level_in_call(Arguments& arguments, LevelOptions options) {
  std::optional<std::string> text;
  std::string name = "level";
  Json files = Json::object();
  arguments.get("text", text);
  arguments.get("name", name);
  arguments.get("files", files);
  arguments.get("scale", options.scale);
  arguments.get("layer", options.layer);
  COVEY_TRY(arguments.status());
  return text ? level_in_bytes(*text, files, name, options) : level_in_files(files, name, options);
}

}  // namespace

Result<Level> level_in_files(const Json& files, const std::string& name, const LevelOptions& options) {
  const Json* place = find_file(files, name);
  if (place == nullptr) return not_given(name);
  if (const auto bytes = bytes_at(place)) return level_in_bytes(*bytes, files, name, options);
  if (options.scale != 1 || options.up != UpAxis::y || options.navmesh)
    return bad_input(name + ": triangles are taken as solid, in metres, with Y up, so leave out scale, up and navmesh");
  Result<TriangleMesh> mesh = triangles_at(*place);
  if (!mesh) return error_at(name, mesh.error());
  if (mesh->triangles.empty()) return bad_input(name + ": has no triangles");
  return Level{.solid = *std::move(mesh)};
}

Result<Json> read_flat_level(Arguments& arguments) {
  const Result<Level> level = level_in_call(arguments, {});
  COVEY_TRY(level);
  const Result<std::string> json = level_json(*level);
  COVEY_TRY(json);
  return Json(*json);
}

Result<Json> describe_level(Arguments& arguments) {
  LevelContents contents;
  Json notices = Json::array();
  const auto note = [](const char* message, void* list) { static_cast<Json*>(list)->push_back(message); };
  const Result<Level> level = level_in_call(arguments, {.log = {note, &notices}, .contents = &contents});
  if (!level && contents.parts.empty()) return level.error();
  return Json{{"format", kFormatNames[static_cast<std::size_t>(contents.format)]},
              {"parts", contents.parts},
              {"chosen", contents.chosen},
              {"notices", notices},
              {"problem", level ? Json() : Json(level.error().message.c_str())}};
}

}  // namespace covey::wasm
