// Reads the triangles of a glTF 2.0 scene, each placed by its nodes.
#include <numeric>
#include <set>

#include "base/index.hpp"
#include "base/vec.hpp"
#include "io/levels/gltf_data.hpp"

namespace covey::levels {
namespace {

constexpr std::uint32_t kTriangles = 4, kStrip = 5, kFan = 6;

struct Transform {
  Vec3 x = {1, 0, 0}, y = {0, 1, 0}, z = {0, 0, 1}, origin;

  Vec3 turn(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 place(Vec3 p) const { return origin + turn(p); }
  Transform after(const Transform& inner) const {
    return {turn(inner.x), turn(inner.y), turn(inner.z), place(inner.origin)};
  }
  bool mirrors() const { return dot(cross(x, y), z) < 0; }
};

// Leaves `values` as they are where the node has no such key.
Status read_numbers(const Json& node, const char* key, std::span<double> values) {
  const Json& list = member(node, key);
  if (list.is_null()) return {};
  if (!list.is_array() || list.size() != values.size() ||
      !std::all_of(list.begin(), list.end(), [](const Json& each) { return each.is_number(); })) {
    return bad_input(key, " must be a list of ", values.size(), " numbers");
  }
  std::transform(list.begin(), list.end(), values.begin(), [](const Json& each) { return each.get<double>(); });
  return {};
}

Result<Transform> transform_of(const Json& node) {
  if (!member(node, "matrix").is_null()) {
    std::array<double, 16> m = {};
    COVEY_TRY(read_numbers(node, "matrix", m));
    return Transform{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
  }
  std::array<double, 3> shift = {}, scale = {1, 1, 1};
  std::array<double, 4> quaternion = {0, 0, 0, 1};
  COVEY_TRY(read_numbers(node, "translation", shift));
  COVEY_TRY(read_numbers(node, "rotation", quaternion));
  COVEY_TRY(read_numbers(node, "scale", scale));
  const Vec3 axis = {quaternion[0], quaternion[1], quaternion[2]};
  const auto turn = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * quaternion[3]) * 2; };
  return Transform{
      turn({scale[0], 0, 0}), turn({0, scale[1], 0}), turn({0, 0, scale[2]}), {shift[0], shift[1], shift[2]}};
}

Status add_primitive(const Json& primitive, const Transform& transform, GltfData& data, TriangleMesh& mesh) {
  Fields fields;
  const std::uint32_t mode = fields.count(primitive, "mode", kTriangles);
  const Json& position = member(member(primitive, "attributes"), "POSITION");
  if (mode < kTriangles || mode > kFan || position.is_null() || !fields.status()) return fields.status();
  const Result<Vector<double>> points = data.numbers(position, 3);
  COVEY_TRY(points);
  const std::uint32_t first = count_of(mesh.vertices), count = count_of(*points) / 3;
  const bool indexed = primitive.contains("indices");
  Result<Vector<double>> indices = indexed ? data.numbers(member(primitive, "indices"), 1) : Vector<double>(count);
  COVEY_TRY(indices);
  if (!indexed) std::iota(indices->begin(), indices->end(), 0.0);
  const std::size_t step = mode == kTriangles ? 3 : 1;
  if (first + count > kMaxTriangles || mesh.triangles.size() + indices->size() / step > kMaxTriangles) {
    return bad_input("the model is over the limit of ", kMaxTriangles, " triangles or vertices");
  }
  for (const double index : *indices) {
    if (!(index >= 0 && index < count))
      return bad_input("indices: uses vertex ", index, ", and there are only ", count);
  }
  for (std::size_t i = 0; i < points->size(); i += 3) {
    mesh.vertices.push_back(transform.place({(*points)[i], (*points)[i + 1], (*points)[i + 2]}));
    COVEY_TRY(check_point("POSITION", mesh.vertices.back()));
  }
  const auto corner = [&](std::size_t i) { return first + static_cast<std::uint32_t>((*indices)[i]); };
  for (std::size_t i = 0; i + 2 < indices->size(); i += step) {
    auto& triangle =
        mesh.triangles.emplace_back(std::array{corner(mode == kFan ? 0 : i), corner(i + 1), corner(i + 2)});
    if (transform.mirrors() != (mode == kStrip && i % 2 == 1)) std::swap(triangle[1], triangle[2]);
  }
  return {};
}

// Those of the default scene, or where there is no scene, the nodes that have no parent.
Result<Json> roots_of(const Json& document) {
  Fields fields;
  Json roots = Json::array();
  if (fields.list(document, "scenes").empty()) {
    std::set<Json> children;
    const Json& nodes = fields.list(document, "nodes");
    for (const Json& node : nodes)
      children.insert(fields.list(node, "children").begin(), fields.list(node, "children").end());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (!children.contains(i)) roots.push_back(i);
    }
  } else {
    const Result<const Json*> scene = gltf_entry(document, "scenes", fields.count(document, "scene"));
    COVEY_TRY(scene);
    roots = fields.list(**scene, "nodes");
  }
  COVEY_TRY(fields.status());
  return roots;
}

Status check_features(const Json& document) {
  const std::string_view version = text_of(member(document, "asset"), "version");
  if (!version.starts_with("2."))
    return bad_input("asset.version is ", shown(member(member(document, "asset"), "version")),
                     ", and only \"2.0\" can be read");
  for (const Json& name : member(document, "extensionsUsed")) {
    if (name == "KHR_draco_mesh_compression" || name == "EXT_meshopt_compression" ||
        name == "EXT_mesh_gpu_instancing") {
      return bad_input("it uses ", shown(name), ", which cannot be read; export it without that");
    }
  }
  return {};
}

Status add_mesh(const Json& document, const Json& index, const Transform& transform, GltfData& data,
                TriangleMesh& mesh) {
  const Result<const Json*> entry = gltf_entry(document, "meshes", index);
  COVEY_TRY(entry);
  Fields fields;
  for (const Json& primitive : fields.list(**entry, "primitives")) {
    const Status added = add_primitive(primitive, transform, data, mesh);
    if (!added) return inside(added.error(), "meshes[", shown(index), "]: ");
  }
  return fields.status();
}

}  // namespace

Result<TriangleMesh> parse_gltf(std::string_view bytes, const ReadBeside& beside) {
  const Result<GltfChunks> chunks = split_glb(bytes);
  COVEY_TRY(chunks);
  const Result<Json> document = parse_json(chunks->json);
  COVEY_TRY(document);
  COVEY_TRY(check_features(*document));
  const Result<Json> roots = roots_of(*document);
  COVEY_TRY(roots);
  GltfData data(*document, chunks->binary, beside);
  TriangleMesh mesh;
  std::vector<std::pair<const Json*, Transform>> pending;
  for (const Json& index : *roots) pending.emplace_back(&index, Transform{});
  std::set<const Json*> seen;
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const auto [index, outer] = pending[next];
    const Result<const Json*> node = gltf_entry(*document, "nodes", *index);
    COVEY_TRY(node);
    if (!seen.insert(*node).second)
      return bad_input("nodes[", shown(*index), "]: is in the scene twice, or inside itself");
    const Result<Transform> own = transform_of(**node);
    if (!own) return inside(own.error(), "nodes[", shown(*index), "]: ");
    const Transform transform = outer.after(*own);
    if ((*node)->contains("mesh")) COVEY_TRY(add_mesh(*document, member(**node, "mesh"), transform, data, mesh));
    Fields fields;
    for (const Json& child : fields.list(**node, "children")) pending.emplace_back(&child, transform);
    COVEY_TRY(fields.status());
  }
  return mesh;
}

}  // namespace covey::levels
