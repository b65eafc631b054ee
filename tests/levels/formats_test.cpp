// Moving AI maps, GeoJSON, heightmaps and 3D models.
#include <filesystem>

#include "levels/samples.hpp"

namespace covey::test {
namespace {

TEST(MovingAi, TellsGroundWallAndWater) {
  const Level level = must(parsed(sample("grid.map")));
  ASSERT_EQ(level.obstacles.size(), 2U);
  EXPECT_EQ(bounds_of(level.obstacles[0].polygon), (Box2{{1, 1}, {3, 2}}));
  EXPECT_EQ(level.obstacles[1].kind, ObstacleKind::water);
  EXPECT_TRUE(refused(parsed(edited(sample("grid.map"), ".@T.", ".@T")), "line 6"));
}

TEST(GeoJson, TurnsDegreesIntoMetresWithNorthUp) {
  const Level level = must(parsed(sample("town.geojson")));
  ASSERT_EQ(level.obstacles.size(), 4U);
  const Obstacle& hall = level.obstacles[0];
  // At latitude 60, a degree is 55,800 m east and 111,412 m north.
  EXPECT_NEAR(hall.polygon[1].x - hall.polygon[0].x, 55.800, 0.01);
  EXPECT_NEAR(hall.polygon[3].z - hall.polygon[0].z, -111.412, 0.01);
  EXPECT_EQ(hall.height, 12);
  EXPECT_EQ(hall.holes.size(), 1U);
  EXPECT_EQ(level.obstacles[2].kind, ObstacleKind::water);
  EXPECT_EQ(level.areas.at(0).speed, 0.5);
  EXPECT_EQ(must(baked(level).stats()).islands, 2U);
}

TEST(GeoJson, ReadsMetresAndTheDateLine) {
  const auto width_of = [](const std::string& head, const std::string& west, const std::string& east) {
    const Level level = must(parsed("{" + head + R"("type": "Polygon", "coordinates": [[[)" + west + ", 0], [" + east +
                                    ", 0], [" + east + ", 0.001]]]}"));
    return level.bounds.max.x - level.bounds.min.x - 20;
  };
  EXPECT_NEAR(width_of("", "500000", "500030"), 30, 1e-6);
  EXPECT_NEAR(width_of(R"("crs": {"properties": {"name": "local"}},)", "0", "30"), 30, 1e-6);
  EXPECT_NEAR(width_of("", "179.999", "-179.999"), 222.64, 0.01);
  EXPECT_TRUE(refused(parsed(R"({"type": "Polygon", "coordinates": [[[0, 0], [30, 0], [0, 30]]]})"), "\"crs\""));
}

TEST(GeoJson, NamesWhatIsWrong) {
  EXPECT_TRUE(refused(parsed(edited(sample("town.geojson"), "[10.003, 60]", "[10.003]")), "features[1].coordinates"));
  EXPECT_TRUE(
      refused(parsed(edited(sample("town.geojson"), "12 m", "tall")), "features[0].properties.height: \"tall\""));
}

TEST(Heightmaps, AllFormsGiveTheSameTerrain) {
  for (const std::string name : {"plain.pgm", "8bit.pgm", "16bit.pgm", "8bit.png", "16bit.png", "rgba.png"}) {
    const Level level = must(parsed(sample(name), {.scale = 5, .height_scale = name[0] == '1' ? 0.5 / 300 : 0.5}));
    EXPECT_EQ(level.terrain.heights, (Vector<float>{0, 0.5, 1, 1.5, 2, 100})) << name;
    EXPECT_EQ(level.bounds, (Box2{{0, 0}, {10, 5}}));
  }
  EXPECT_FLOAT_EQ(must(parsed(sample("16bit.png"), {.scale = 50})).terrain.heights.back(), 2.5);
}

TEST(Heightmaps, NameWhatIsWrong) {
  EXPECT_TRUE(refused(parsed(sample("colour.png")), "column 2: the pixel has a colour"));
  EXPECT_TRUE(refused(parsed(edited(sample("plain.pgm"), "200", "256")), "row 2, column 3"));
  EXPECT_TRUE(refused(parsed("P5 60000 60000 255 "), "60000 by 60000"));
  EXPECT_TRUE(refused(parsed(sample("8bit.pgm"), {.height_scale = -1}), "height_scale"));
}

// Seen from above, with faces that look down counting against it.
double upward_area(const TriangleMesh& mesh) {
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    area += cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]).y / 2;
  return area;
}

TEST(Obj, SplitsAConcaveFace) {
  const Level level = must(parsed(sample("floor.obj")));
  EXPECT_EQ(upward_area(level.solid), 48);
  EXPECT_EQ(first_hit(level.solid, {5, 1, 5}, {5, 0, 5}), kUnlimited);
  EXPECT_EQ(
      must(must(open_level(kSamples + "floor.obj", {.navmesh = true}, {{{.radius = 1}}})).stats({.radius = 1})).area,
      48);
  // A margin of one radius leaves 35.9 square metres, and one a cell wider leaves 30.3.
  EXPECT_NEAR(must(must(open_level(kSamples + "floor.obj")).stats()).area, 33.1, 2.8);
}

TEST(Obj, TurnsZUpWithoutMirroring) {
  const Level level = must(parsed("v 0 0 1\nv 2 0 1\nv 0 \\\n 3 1 # far\nf 1 2 3", {.scale = 2, .up = UpAxis::z}));
  EXPECT_EQ(level.solid.vertices[2], (Vec3{0, 2, -6}));
  EXPECT_EQ(upward_area(level.solid), 12);
}

TEST(Obj, NamesWhatIsWrong) {
  EXPECT_TRUE(refused(parsed(edited(sample("floor.obj"), "0.5", "0,5")), "line 3: \"0,5\""));
  EXPECT_TRUE(refused(parsed(edited(sample("floor.obj"), "0.5", "nan")), "line 3"));
  EXPECT_TRUE(refused(parsed(edited(sample("floor.obj"), "f 1/", "f 7/")), "line 10: the face uses vertex 7"));
  EXPECT_TRUE(refused(parsed("v 0 0 0"), "no faces"));
}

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

  const std::string glb = sample("decks.glb"), apart = edited(model, "\"uri\":", R"("uri": "my%20decks.bin", "old":)");
  const auto beside = [&](const std::string& name) -> Result<std::string> {
    return name == "my decks.bin" ? glb.substr(glb.size() - 76) : "";
  };
  EXPECT_NEAR(upward_area(must(levels::parse_gltf(apart, beside))), 32, 1e-9);
}

TEST(Gltf, NamesWhatIsWrong) {
  const std::string model = sample("decks.gltf");
  EXPECT_TRUE(refused(parsed(edited(model, "\"children\": [1]", "\"children\": [0]")), "nodes[0]"));
  EXPECT_TRUE(refused(parsed(edited(model, "\"count\": 4", "\"count\": 5")), "accessors[0]: its 5 elements"));
  EXPECT_TRUE(refused(parsed(edited(model, "\"count\": 4", "\"count\": 3")), "uses vertex 3"));
  EXPECT_TRUE(refused(
      parsed(edited(model, "\"scene\"", R"("extensionsUsed": ["KHR_draco_mesh_compression"], "scene")")), "draco"));
}

TEST(Files, TextSavedOnWindowsGivesTheSameLevel) {
  for (const char* name :
       {"grid.map", "floor.obj", "plain.pgm", "tiles.tmx", "tiles.json", "town.geojson", "decks.gltf"}) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : sample(name) + "\n") saved += c == '\n' ? "\r\n" : std::string(1, c);
    const Level level = must(parsed(saved)), wanted = must(parsed(sample(name)));
    EXPECT_TRUE(level.bounds == wanted.bounds && level.obstacles == wanted.obstacles &&
                level.solid.vertices == wanted.solid.vertices && level.terrain.heights == wanted.terrain.heights)
        << name;
  }
  EXPECT_TRUE(refused(parsed(std::string("\xFF\xFEv\0", 4)), "UTF-16"));
}

TEST(Files, ATruncatedOneIsRefused) {
  for (const auto& entry : std::filesystem::directory_iterator(kSamples)) {
    const std::string name = entry.path().filename().string(), bytes = sample(name);
    // These two have no end mark, so their last numbers may be cut short unnoticed.
    const std::size_t end = name == "floor.obj"   ? bytes.find("3//1")
                            : name == "plain.pgm" ? bytes.find("200")
                                                  : bytes.size() - 1;
    for (std::size_t size = 0; size < end; ++size) ASSERT_FALSE(parsed(bytes.substr(0, size))) << name << ", " << size;
  }
}

TEST(Files, DeepNestingIsRefused) {
  std::string xml;
  for (int i = 0; i < 100'000; ++i) xml += "<group>";
  for (int i = 0; i < 100'000; ++i) xml += "</group>";
  EXPECT_TRUE(refused(parsed(xml), "nested"));
  EXPECT_TRUE(refused(parsed(std::string(100'000, '[')), "nested"));
}

TEST(Files, ABakedOneOpensAsALevelAndErrorsNameTheFile) {
  const std::string path = testing::TempDir() + "covey_formats_test.covey";
  const Map map = must(open_level(kSamples + "objects.tmx"));
  must(write_baked(path, map));
  const Map again = must(open_level(path, {}, {{kPoint}}));
  std::filesystem::remove(path);
  EXPECT_EQ(must(again.stats()).area, must(map.stats()).area);
  EXPECT_GT(must(again.stats(kPoint)).area, must(map.stats()).area);
  EXPECT_TRUE(refused(open_level(path), path.c_str()));
  EXPECT_TRUE(refused(open_level(kSamples + "colour.png"), "colour.png: row 1"));
}

}  // namespace
}  // namespace covey::test
