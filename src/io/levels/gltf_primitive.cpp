#include "io/levels/gltf_primitive.hpp"

#include <numeric>

#include "base/index.hpp"
#include "io/levels/gltf_compression.hpp"

namespace covey::levels {
namespace {

constexpr std::uint32_t kTriangles = 4, kStrip = 5, kFan = 6;

class PrimitiveReader {
 public:
  PrimitiveReader(const Json& primitive, GltfData& data)
      : primitive_(primitive), draco_keys_(extension_of(primitive, "KHR_draco_mesh_compression")), data_(data) {}

  Result<TriangleMesh> read(const Pose& pose, std::uint64_t room) {
    Fields fields;
    const std::uint32_t mode = fields.count(primitive_, "mode", kTriangles);
    COVEY_TRY(fields.status());
    if (mode > kFan) return bad_input("mode ", mode, " is not known");
    if (mode < kTriangles || !has("POSITION")) return TriangleMesh();
    if (!draco_keys_.is_null()) COVEY_TRY(unpack_draco(room));
    Result<Vector<double>> points = attribute("POSITION", 3);
    COVEY_TRY(points);
    if (points->size() / 3 > room) return too_large();
    if (pose.weights != nullptr) COVEY_TRY(morph(*pose.weights, *points));
    for (std::size_t i = 0; i < points->size(); i += 3)
      mesh_.vertices.push_back({(*points)[i], (*points)[i + 1], (*points)[i + 2]});
    if (!pose.joints.empty() && has("JOINTS_0")) COVEY_TRY(bend(pose.joints));
    COVEY_TRY(add_triangles(draco_ ? kTriangles : mode, room));
    return std::move(mesh_);
  }

 private:
  bool has(const char* name) const { return member(primitive_, "attributes").contains(name); }

  Status unpack_draco(std::uint64_t room) {
    const Result<std::string_view> bytes = data_.view(member(draco_keys_, "bufferView"));
    COVEY_TRY(bytes);
    // It may have no more triangles than the file declares.
    const Json& declared = primitive_.contains("indices") ? member(primitive_, "indices")
                                                          : member(member(primitive_, "attributes"), "POSITION");
    Fields fields;
    const std::uint64_t corners = fields.count(data_.accessor(declared), "count");
    Result<DracoMesh> mesh = DracoMesh::unpack(*bytes, std::min(corners, room));
    COVEY_TRY(mesh);
    draco_ = *std::move(mesh);
    return {};
  }

  Result<Vector<double>> attribute(const char* name, std::uint32_t width) {
    const Json& index = member(member(primitive_, "attributes"), name);
    if (!draco_ || !member(draco_keys_, "attributes").contains(name)) return data_.numbers(index, width);
    Fields fields;
    const std::uint32_t id = fields.count(member(draco_keys_, "attributes"), name);
    COVEY_TRY(fields.status());
    return draco_->attribute(id, width, member(data_.accessor(index), "normalized") == true);
  }

  Status morph(const Json& weights, Vector<double>& points) {
    Fields fields;
    const Json& targets = fields.list(primitive_, "targets");
    for (std::size_t i = 0; weights.is_array() && i < std::min(targets.size(), weights.size()); ++i) {
      if (!weights[i].is_number()) return bad_input("weights must be a list of numbers");
      if (weights[i] == 0 || !targets[i].contains("POSITION")) continue;
      const Result<Vector<double>> shifts = data_.numbers(member(targets[i], "POSITION"), 3);
      COVEY_TRY(shifts);
      if (shifts->size() != points.size()) return bad_input("targets[", i, "] has another number of points");
      const double weight = weights[i].get<double>();
      for (std::size_t k = 0; k < points.size(); ++k) points[k] += weight * (*shifts)[k];
    }
    return fields.status();
  }

  // Each vertex is a blend of where its joints put it.
  Status bend(std::span<const Transform> joints) {
    Vector<Vec3> bent(mesh_.vertices.size());
    Vector<double> totals(bent.size());
    for (int set = 0; has(("JOINTS_" + std::to_string(set)).c_str()); ++set) {
      const Result<Vector<double>> numbers = attribute(("JOINTS_" + std::to_string(set)).c_str(), 4);
      COVEY_TRY(numbers);
      const Result<Vector<double>> weights = attribute(("WEIGHTS_" + std::to_string(set)).c_str(), 4);
      COVEY_TRY(weights);
      if (numbers->size() != 4 * bent.size() || weights->size() != numbers->size())
        return bad_input("JOINTS_", set, " or WEIGHTS_", set, " has another number of points");
      for (std::size_t i = 0; i < numbers->size(); ++i) {
        const double joint = (*numbers)[i];
        const double weight = (*weights)[i];
        if (weight == 0) continue;
        if (!(joint >= 0 && joint < static_cast<double>(joints.size())))
          return bad_input("its skin has no joint ", joint);
        bent[i / 4] = bent[i / 4] + joints[static_cast<std::size_t>(joint)].place(mesh_.vertices[i / 4]) * weight;
        totals[i / 4] += weight;
      }
    }
    for (std::size_t i = 0; i < bent.size(); ++i) {
      if (totals[i] > 0) mesh_.vertices[i] = bent[i] * (1 / totals[i]);
    }
    return {};
  }

  Result<Vector<double>> indices() {
    if (draco_) return draco_->indices();
    if (primitive_.contains("indices")) return data_.numbers(member(primitive_, "indices"), 1);
    Vector<double> in_order(mesh_.vertices.size());
    std::iota(in_order.begin(), in_order.end(), 0.0);
    return in_order;
  }

  Status add_triangles(std::uint32_t mode, std::uint64_t room) {
    const Result<Vector<double>> corners = indices();
    COVEY_TRY(corners);
    const std::size_t step = mode == kTriangles ? 3 : 1;
    if (corners->size() / step > room) return too_large();
    const std::uint32_t points = count_of(mesh_.vertices);
    for (const double index : *corners) {
      if (!(index >= 0 && index < points))
        return bad_input("indices: uses vertex ", index, ", and there are only ", points);
    }
    const auto corner = [&](std::size_t i) { return static_cast<std::uint32_t>((*corners)[i]); };
    for (std::size_t i = 0; i + 2 < corners->size(); i += step) {
      auto& triangle =
          mesh_.triangles.emplace_back(std::array{corner(mode == kFan ? 0 : i), corner(i + 1), corner(i + 2)});
      if (mode == kStrip && i % 2 == 1) std::swap(triangle[1], triangle[2]);
    }
    return {};
  }

  const Json& primitive_;
  const Json& draco_keys_;
  GltfData& data_;
  std::optional<DracoMesh> draco_;
  TriangleMesh mesh_;
};

}  // namespace

Result<TriangleMesh> read_primitive(const Json& primitive, const Pose& pose, std::uint64_t room, GltfData& data) {
  return PrimitiveReader(primitive, data).read(pose, room);
}

}  // namespace covey::levels
