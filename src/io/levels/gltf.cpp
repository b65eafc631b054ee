// Reads the triangles of a glTF 2.0 scene, each placed by its nodes.
#include <set>

#include "base/index.hpp"
#include "io/levels/gltf_primitive.hpp"
#include "io/levels/name_filter.hpp"
#include "io/levels/text.hpp"
#include "io/levels/two_sides.hpp"

namespace covey::levels {
namespace {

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

constexpr std::array<double, 3> kNoShift = {}, kNoScale = {1, 1, 1};
constexpr std::array<double, 4> kNoTurn = {0, 0, 0, 1};

Result<Transform> transform_of(const Json& node) {
  if (!member(node, "matrix").is_null()) {
    std::array<double, 16> matrix = {};
    COVEY_TRY(read_numbers(node, "matrix", matrix));
    return Transform::of_matrix(matrix.data());
  }
  std::array<double, 3> shift = kNoShift, scale = kNoScale;
  std::array<double, 4> quaternion = kNoTurn;
  COVEY_TRY(read_numbers(node, "translation", shift));
  COVEY_TRY(read_numbers(node, "rotation", quaternion));
  COVEY_TRY(read_numbers(node, "scale", scale));
  return Transform::of_parts(shift.data(), quaternion.data(), scale.data());
}

Result<Json> parentless_nodes(const Json& document) {
  Fields fields;
  std::set<Json> children;
  const Json& nodes = fields.list(document, "nodes");
  for (const Json& node : nodes)
    children.insert(fields.list(node, "children").begin(), fields.list(node, "children").end());
  Json roots = Json::array();
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (!children.contains(i)) roots.push_back(i);
  }
  COVEY_TRY(fields.status());
  return roots;
}

// Those of the default scene, or where there is no scene, the nodes that have no parent.
Result<Json> roots_of(const Json& document) {
  Fields fields;
  if (fields.list(document, "scenes").empty() && fields.status()) return parentless_nodes(document);
  const Result<const Json*> scene = gltf_entry(document, "scenes", fields.count(document, "scene"));
  COVEY_TRY(scene);
  Json roots = fields.list(**scene, "nodes");
  COVEY_TRY(fields.status());
  return roots;
}

// The rest change only how a model looks.
bool can_read_extension(std::string_view name) {
  constexpr std::string_view kOfGeometry =
      "KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression "
      "KHR_mesh_quantization EXT_mesh_gpu_instancing";
  const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
  return is_among(name, kOfGeometry) || has("_materials_") || has("_texture_") || has("_lights_") ||
         is_among(name, "KHR_techniques_webgl KHR_blend KHR_xmp_json_ld KHR_animation_pointer");
}

Status check_features(const Json& document) {
  const std::string_view version = text_of(member(document, "asset"), "version");
  if (!version.starts_with("2."))
    return bad_input("asset.version is ", shown(member(member(document, "asset"), "version")),
                     ", and only \"2.0\" can be read");
  for (const Json& name : member(document, "extensionsRequired")) {
    if (!name.is_string() || !can_read_extension(name.get_ref<const std::string&>()))
      return bad_input("it requires the extension ", shown(name), ", which cannot be read; export it without that");
  }
  return {};
}

struct PlacedNode {
  const Json* json;
  std::size_t index;
  Transform transform;
  NameFilter::Verdict verdict;
};

// Breadth first.
Result<std::vector<PlacedNode>> place_nodes(const Json& document, const Result<Json>& roots, NameFilter& filter) {
  COVEY_TRY(roots);
  std::vector<PlacedNode> nodes;
  std::set<const Json*> seen;
  const auto add_all = [&](const Json& indices, PlacedNode outer) -> Status {
    for (const Json& index : indices) {
      const Result<const Json*> node = gltf_entry(document, "nodes", index);
      COVEY_TRY(node);
      if (!seen.insert(*node).second)
        return bad_input("nodes[", shown(index), "]: is in the scene twice, or inside itself");
      const Result<Transform> own = transform_of(**node);
      if (!own) return inside(own.error(), "nodes[", shown(index), "]: ");
      nodes.push_back({*node, index.get<std::size_t>(), outer.transform.after(*own),
                       filter.judge(text_of(**node, "name"), outer.verdict)});
    }
    return {};
  };
  COVEY_TRY(add_all(*roots, {}));
  Fields fields;
  for (std::size_t next = 0; next < nodes.size(); ++next)
    COVEY_TRY(add_all(fields.list(*nodes[next].json, "children"), nodes[next]));
  COVEY_TRY(fields.status());
  return nodes;
}

class SceneReader {
 public:
  SceneReader(const Json& document, GltfData& data, const LevelOptions& options)
      : document_(document), data_(data), options_(options), filter_(options) {}

  Result<TriangleMesh> read() {
    const Result<std::vector<PlacedNode>> nodes = place_nodes(document_, roots_of(document_), filter_);
    COVEY_TRY(nodes);
    for (const PlacedNode& node : *nodes) {
      if (!node.json->contains("mesh")) continue;
      if (const Status added = add_node(node); !added) return inside(added.error(), "nodes[", node.index, "]: ");
    }
    COVEY_TRY(filter_.status());
    count(options_, "solid", "triangles", mesh_.triangles.size());
    count(options_, "solid", "upper sides of double-sided triangles",
          add_upper_sides(mesh_, is_double_sided_, options_.up));
    return std::move(mesh_);
  }

 private:
  // A joint need not be in the scene.
  Status place_all_nodes() {
    if (!all_transforms_.empty()) return {};
    NameFilter any({});
    const Result<std::vector<PlacedNode>> nodes = place_nodes(document_, parentless_nodes(document_), any);
    COVEY_TRY(nodes);
    for (const PlacedNode& node : *nodes) all_transforms_[node.json] = node.transform;
    return {};
  }

  Result<std::span<const Transform>> joints_of(const Json& index) {
    const Result<const Json*> skin = gltf_entry(document_, "skins", index);
    COVEY_TRY(skin);
    std::vector<Transform>& joints = skins_[*skin];
    if (!joints.empty()) return std::span<const Transform>(joints);
    COVEY_TRY(place_all_nodes());
    const Json& binding = member(**skin, "inverseBindMatrices");
    const Result<Vector<double>> matrices = binding.is_null() ? Vector<double>() : data_.numbers(binding, 16);
    COVEY_TRY(matrices);
    for (const Json& joint : member(**skin, "joints")) {
      const Result<const Json*> node = gltf_entry(document_, "nodes", joint);
      COVEY_TRY(node);
      const std::size_t first = 16 * joints.size();
      if (!binding.is_null() && first >= matrices->size()) return bad_input("its skin has more joints than matrices");
      joints.push_back(
          all_transforms_[*node].after(binding.is_null() ? Transform() : Transform::of_matrix(&(*matrices)[first])));
    }
    return std::span<const Transform>(joints);
  }

  Result<std::vector<Transform>> instances_of(const Json& node, const Transform& placed) {
    const Json& attributes = member(extension_of(node, "EXT_mesh_gpu_instancing"), "attributes");
    if (attributes.empty()) return std::vector{placed};
    constexpr std::array kNames = {"TRANSLATION", "ROTATION", "SCALE"};
    const std::array<std::span<const double>, 3> usual = {kNoShift, kNoTurn, kNoScale};
    std::array<Vector<double>, 3> parts;
    Fields fields;
    const std::size_t size = fields.count(data_.accessor(*attributes.begin()), "count");
    if (size > kMaxInstances) return bad_input("it has more than ", kMaxInstances, " instances");
    for (std::size_t i = 0; i < 3; ++i) {
      if (!attributes.contains(kNames[i])) continue;
      Result<Vector<double>> numbers = data_.numbers(member(attributes, kNames[i]), count_of(usual[i]));
      COVEY_TRY(numbers);
      if (numbers->size() != size * usual[i].size()) return bad_input(kNames[i], " has another number of instances");
      parts[i] = *std::move(numbers);
    }
    std::vector<Transform> instances;
    for (std::size_t k = 0; k < size; ++k) {
      const auto part = [&](std::size_t i) {
        return parts[i].empty() ? usual[i].data() : &parts[i][k * usual[i].size()];
      };
      instances.push_back(placed.after(Transform::of_parts(part(0), part(1), part(2))));
    }
    return instances;
  }

  Status add_copy(const TriangleMesh& part, const Transform& transform, bool is_double_sided) {
    const std::uint32_t first = count_of(mesh_.vertices);
    if (std::max(first + part.vertices.size(), mesh_.triangles.size() + part.triangles.size()) > kMaxTriangles)
      return too_large();
    for (const Vec3 vertex : part.vertices) {
      mesh_.vertices.push_back(transform.place(vertex));
      COVEY_TRY(check_point("POSITION", mesh_.vertices.back()));
    }
    for (const auto& [a, b, c] : part.triangles) {
      auto& triangle = mesh_.triangles.emplace_back(std::array{first + a, first + b, first + c});
      if (transform.mirrors()) std::swap(triangle[1], triangle[2]);
    }
    is_double_sided_.resize(mesh_.triangles.size(), is_double_sided);
    return {};
  }

  Status add_primitive(const Json& primitive, const Pose& pose, std::span<const Transform> instances) {
    const Result<TriangleMesh> part = read_primitive(primitive, pose, kMaxTriangles - mesh_.vertices.size(), data_);
    COVEY_TRY(part);
    if (part->vertices.empty()) {
      count(options_, "nothing", "primitives of points or lines");
      return {};
    }
    const Result<const Json*> material = gltf_entry(document_, "materials", member(primitive, "material"));
    const bool is_double_sided =
        material && member(**material, "doubleSided") == true && !options_.old_reading && !options_.navmesh;
    for (const Transform& instance : instances) COVEY_TRY(add_copy(*part, instance, is_double_sided));
    return {};
  }

  Status add_node(const PlacedNode& node) {
    const Json& index = member(*node.json, "mesh");
    const Result<const Json*> mesh = gltf_entry(document_, "meshes", index);
    COVEY_TRY(mesh);
    if (!filter_.keeps(filter_.judge(text_of(**mesh, "name"), node.verdict))) {
      count(options_, "nothing", "nodes left out by name");
      return {};
    }
    Pose pose;
    if (!options_.old_reading) pose.weights = &member(node.json->contains("weights") ? *node.json : **mesh, "weights");
    if (!options_.old_reading && node.json->contains("skin")) {
      const Result<std::span<const Transform>> joints = joints_of(member(*node.json, "skin"));
      COVEY_TRY(joints);
      pose.joints = *joints;
    }
    // A skinned mesh is placed by its joints alone.
    const Result<std::vector<Transform>> instances =
        instances_of(*node.json, pose.joints.empty() ? node.transform : Transform());
    COVEY_TRY(instances);
    Fields fields;
    for (const Json& primitive : fields.list(**mesh, "primitives")) {
      if (++primitives_ > kMaxTriangles) return too_large();
      const Status added = add_primitive(primitive, pose, *instances);
      if (!added) return inside(added.error(), "meshes[", shown(index), "]: ");
    }
    return fields.status();
  }

  static constexpr std::size_t kMaxInstances = kMaxTriangles / 3;

  const Json& document_;
  GltfData& data_;
  const LevelOptions& options_;
  NameFilter filter_;
  std::map<const Json*, Transform> all_transforms_;      // by node
  std::map<const Json*, std::vector<Transform>> skins_;  // the joints of each
  TriangleMesh mesh_;
  Vector<bool> is_double_sided_;  // by triangle
  std::uint64_t primitives_ = 0;
};

}  // namespace

Result<TriangleMesh> parse_gltf(std::string_view bytes, const LevelOptions& options, const ReadBeside& beside) {
  const Result<GltfChunks> chunks = split_glb(bytes);
  COVEY_TRY(chunks);
  const Result<Json> document = parse_json(chunks->json);
  COVEY_TRY(document);
  COVEY_TRY(check_features(*document));
  GltfData data(*document, chunks->binary, beside);
  return SceneReader(*document, data, options).read();
}

}  // namespace covey::levels
