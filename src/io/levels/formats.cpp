// Tells the level formats apart.
#include "io/levels/formats.hpp"

#include "base/index.hpp"
#include "base/vec.hpp"
#include "io/levels/flat/documents.hpp"
#include "io/levels/text.hpp"
#include "level/faces.hpp"

namespace covey::levels {
namespace {

// The rest keep their order.
void drop_unused_vertices(TriangleMesh& mesh) {
  Vector<std::uint32_t> numbers(mesh.vertices.size(), kNone);
  for (const auto& corners : mesh.triangles) {
    for (const std::uint32_t corner : corners) numbers[corner] = 0;
  }
  std::uint32_t kept = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (numbers[i] == kNone) continue;
    mesh.vertices[kept] = mesh.vertices[i];
    numbers[i] = kept++;
  }
  mesh.vertices.resize(kept);
  for (auto& corners : mesh.triangles) {
    for (std::uint32_t& corner : corners) corner = numbers[corner];
  }
}

Result<Level> level_of(Result<TriangleMesh> model, const LevelOptions& options) {
  COVEY_TRY(model);
  if (model->triangles.empty()) return bad_input("the model has no faces");
  for (Vec3& v : model->vertices) v = (options.up == UpAxis::z ? Vec3{v.x, v.z, -v.y} : v) * options.scale;
  drop_unused_vertices(*model);
  Level level = {.bounds = bounds_of(*model), .solid = *std::move(model)};
  if (const Vec2 size = level.bounds.max - level.bounds.min; size.x == 0 || size.z == 0) {
    return bad_input("seen from above, the model has no area; check its up axis");
  }
  if (options.navmesh) level.surfaces.push_back({level.solid, Body{}.radius});
  return level;
}

// The first word outside a comment.
std::string first_word(std::string_view text) {
  Lines lines(without_byte_order_mark(text));
  while (auto line = lines.next()) {
    const std::string_view word = take_word(*line);
    if (!word.empty() && !word.starts_with('#'))
      return lower_case(word.substr(0, std::min<std::size_t>(word.find('#'), 16)));
  }
  return {};
}

}  // namespace
}  // namespace covey::levels

namespace covey {

Result<Level> parse_level(std::string_view bytes, std::string_view extension, const LevelOptions& options,
                          const ReadBeside& beside) {
  using namespace levels;
  COVEY_TRY(check_positive("scale", options.scale, kMaxLevelSide));
  const std::string kind = lower_case(extension);
  if (is_among(kind, ".raw .r16 .r8") || options.raw_width != 0) return parse_raw(bytes, options);
  if (trimmed(without_byte_order_mark(bytes)).empty()) return bad_input("the file is empty");
  if (bytes.starts_with("\x89PNG")) return parse_png(bytes, options);
  if (bytes.starts_with("glTF")) return level_of(parse_gltf(bytes, options, beside), options);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
      bytes.substr(0, 2).find('\0') != std::string_view::npos) {
    return bad_input("it is UTF-16 text, or no text at all; save it as UTF-8");
  }
  if (is_document(bytes)) {
    const Result<Json> document = parse_document(bytes);
    COVEY_TRY(document);
    if (document->contains("asset")) return level_of(parse_gltf(bytes, options, beside), options);
    return flat_level_from(*document, options, beside);
  }
  const std::string word = first_word(bytes);
  if (kind == ".pgm" || word == "p2" || word == "p5") return parse_pgm(bytes, options);
  if (kind == ".map" || word == "type" || word == "height" || word == "width") return parse_moving_ai(bytes, options);
  if (kind == ".obj" || word == "v" || word == "o" || word == "g" || word == "mtllib")
    return level_of(parse_obj(bytes, options), options);
  return bad_input("line 1: it starts with ", in_quotes(bytes.substr(0, 12)),
                   ", which is none of OBJ, glTF, GLB, Tiled, GeoJSON, Moving AI, PNG, PGM or a baked level");
}

}  // namespace covey
