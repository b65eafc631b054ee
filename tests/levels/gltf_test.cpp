// glTF models.
#include "io/levels/two_sides.hpp"
#include "levels/samples.hpp"
#include "support/shapes.hpp"

namespace covey::test {
namespace {

// Accessors 0 to 4 are: a triangle of 2 square metres that faces up, one that faces down, three shifts of 1 m upward,
// the joints 0 and 1 for three vertices, and weights of a half for each.
Result<TriangleMesh> model_of(const std::string& keys, const LevelOptions& options = {}) {
  const auto beside = [](const std::string&) -> Result<std::string> {
    const std::array<float, 39> numbers = {0, 0, 0, 0, 0, 2, 2, 0,   0,   0, 0, 0,   2,   0, 0, 0,   0,   2, 0, 1,
                                           0, 0, 1, 0, 0, 1, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0};
    const std::array<char, 12> joints = {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0};
    return std::string(reinterpret_cast<const char*>(numbers.data()), sizeof numbers) + std::string(joints.data(), 12);
  };
  return levels::parse_gltf(R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "a.bin", "byteLength": 168}],
    "bufferViews": [{"buffer": 0, "byteLength": 168}], "materials": [{"doubleSided": true}], "accessors": [
      {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC3"},
      {"bufferView": 0, "byteOffset": 156, "componentType": 5121, "count": 3, "type": "VEC4"},
      {"bufferView": 0, "byteOffset": 108, "componentType": 5126, "count": 3, "type": "VEC4"},
      {"componentType": 5126, "count": 3, "type": "VEC3", "sparse": {"count": 1,
        "indices": {"bufferView": 0, "byteOffset": 157, "componentType": 5121},
        "values": {"bufferView": 0, "byteOffset": 12}}}], )" +
                                keys + "}",
                            options, beside);
}

std::string mesh_of(const std::string& primitive) { return R"("meshes": [{"primitives": [{)" + primitive + "}]}], "; }
const std::string kFloor = mesh_of(R"("attributes": {"POSITION": 0})");
const std::string kOneNode = R"("nodes": [{"mesh": 0}])";

TEST(Gltf, PlacesMeshesByTheirNodes) {
  for (const char* name : {"decks.gltf", "decks.glb"}) {
    const TriangleMesh mesh = must(parsed(sample(name))).solid;
    ASSERT_EQ(mesh.triangles.size(), 4U);
    EXPECT_NEAR(upward_area(mesh), 24 + 8, 1e-9);  // the mirrored deck still faces up
    EXPECT_EQ(mesh.vertices[2], (Vec3{-4, 5, 2}));
    EXPECT_NEAR(distance(mesh.vertices[6], {14, 1, -7}), 0, 1e-9);
  }
}

TEST(Gltf, ReadsFansStripsSparseValuesAndBuffersBesideIt) {
  const std::string model = sample("decks.gltf");
  EXPECT_NEAR(upward_area(must(parsed(edited(model, "\"indices\": 1", "\"mode\": 6"))).solid), 32, 1e-9);
  EXPECT_NEAR(upward_area(must(parsed(edited(model, "\"indices\": 1", "\"mode\": 5"))).solid), 0, 1e-9);
  const std::string sparse = R"("count": 4, "sparse": {"count": 1, "values": {"bufferView": 0, "byteOffset": 32},
      "indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5123}})";
  EXPECT_EQ(must(parsed(edited(model, "\"count\": 4", sparse))).solid.vertices[1], (Vec3{-4, 5, 2}));
  EXPECT_EQ(must(model_of(mesh_of(R"("attributes": {"POSITION": 5})") + kOneNode)).vertices,
            (Vector<Vec3>{{}, {0, 0, 2}, {}}));

  const std::string glb = sample("decks.glb"), apart = edited(model, "\"uri\":", R"("uri": "my%20decks.bin", "old":)");
  const auto beside = [&](const std::string& name) -> Result<std::string> {
    return name == "my decks.bin" ? glb.substr(glb.size() - 76) : "";
  };
  EXPECT_NEAR(upward_area(must(levels::parse_gltf(apart, {}, beside))), 32, 1e-9);
}

TEST(Gltf, ADoubleSidedFloorIsGroundFromEitherSide) {
  const std::string model = mesh_of(R"("attributes": {"POSITION": 1}, "material": 0)") + kOneNode;
  const TriangleMesh mesh = must(model_of(model));
  EXPECT_TRUE(mesh.triangles.size() == 2 && upward_area(mesh) == 0);
  EXPECT_EQ(upward_area(must(model_of(model, {.old_reading = true}))), -2);
}

TEST(Gltf, ADoubleSidedSolidGetsNoFloorInsideAndASealedRoomKeepsItsOwn) {
  TriangleMesh box;
  add_box(box, {0, 0, 0}, {2, 2, 2});
  EXPECT_EQ(levels::add_upper_sides(box, Vector<bool>(box.triangles.size(), true), UpAxis::y), 0U);
  for (auto& corners : box.triangles) std::swap(corners[0], corners[1]);
  EXPECT_EQ(levels::add_upper_sides(box, Vector<bool>(box.triangles.size(), true), UpAxis::y), 2U);  // its roof
}

TEST(Gltf, ASkinnedMeshIsPlacedByItsJointsAlone) {
  const std::string model =
      mesh_of(R"("attributes": {"POSITION": 0, "JOINTS_0": 3, "WEIGHTS_0": 4})") +
      R"("skins": [{"joints": [1, 2]}], "nodes": [{"mesh": 0, "skin": 0, "translation": [50, 0, 0]},
                               {"translation": [0, 2, 0]}, {"translation": [0, 4, 0]}])";
  EXPECT_EQ(must(model_of(model)).vertices[2], (Vec3{2, 3, 0}));
  EXPECT_EQ(must(model_of(model, {.old_reading = true})).vertices[2], (Vec3{52, 0, 0}));
}

TEST(Gltf, MorphTargetsHaveTheirWeights) {
  const std::string mesh = mesh_of(R"("attributes": {"POSITION": 0}, "targets": [{"POSITION": 2}])");
  EXPECT_EQ(must(model_of(mesh + R"("nodes": [{"mesh": 0, "weights": [0.25]}])")).vertices[2], (Vec3{2, 0.25, 0}));
}

TEST(Gltf, InstancesArePlacedInsideTheirNode) {
  const TriangleMesh mesh = must(model_of(kFloor + R"("nodes": [{"mesh": 0, "scale": [10, 1, 1],
      "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}])"));
  EXPECT_EQ(upward_area(mesh), 3 * 20);
  EXPECT_EQ(mesh.vertices.back(), (Vec3{40, 0, 0}));
}

// Both hold a ramp of 8 by 8 m that rises 1 m along x.
TEST(Gltf, ReadsMeshoptAndDraco) {
  for (const char* name : {"ramp-meshopt.glb", "ramp-draco.glb"}) {
    const TriangleMesh mesh = must(parsed(sample(name))).solid;
    EXPECT_EQ(mesh.triangles.size(), 32U);
    EXPECT_NEAR(upward_area(mesh), 64, 0.1);
    for (const Vec3 vertex : mesh.vertices) EXPECT_NEAR(vertex.y, vertex.x / 8, 0.005) << name;
  }
  EXPECT_TRUE(refused(parsed(edited(sample("ramp-draco.glb"), "\"count\": 96", "\"count\":  9")), "Draco"));
}

TEST(Gltf, NodesAreChosenOrLeftOutByName) {
  const auto count_with = [](const LevelOptions& options) {
    return model_of(kFloor + R"("nodes": [{"name": "Yard", "mesh": 0, "children": [1, 2]},
        {"name": "Tree.001", "mesh": 0}, {"name": "Shed", "mesh": 0}, {"name": "UCX_Shed", "mesh": 0}])",
                    options);
  };
  EXPECT_EQ(must(count_with({.nodes = "ucx_*"})).triangles.size(), 1U);
  EXPECT_EQ(must(count_with({.nodes = "Yard", .skip_nodes = "tree*"})).triangles.size(), 2U);
  EXPECT_TRUE(refused(count_with({.skip_nodes = "bush"}), "nothing named \"bush\"; it has \"Shed\""));
}

TEST(Gltf, NamesWhatIsWrong) {
  const std::string model = sample("decks.gltf");
  EXPECT_TRUE(refused(parsed(edited(model, "\"children\": [1]", "\"children\": [0]")), "nodes[0]"));
  EXPECT_TRUE(refused(parsed(edited(model, "\"count\": 4", "\"count\": 5")), "accessors[0]: its 5 elements"));
  EXPECT_TRUE(refused(parsed(edited(model, "\"count\": 4", "\"count\": 3")), "uses vertex 3"));
  EXPECT_TRUE(refused(model_of(kFloor + kOneNode + R"(, "extensionsRequired": ["EXT_bent"])"), "\"EXT_bent\""));
  EXPECT_TRUE(model_of(kFloor + kOneNode + R"(, "extensionsRequired": ["KHR_texture_basisu"])"));
}

}  // namespace
}  // namespace covey::test
