// Moving AI maps, heightmaps, OBJ, and what holds for every format.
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

TEST(Heightmaps, ACommentMayStandAnywhereInAHeader) {
  for (const std::string header : {"P5#a\n2 #b\n2\n255\n", "P5 2#a\n2 255\n", "P5 2 2 2#a\n55\n", "P5 2 2 255\n# a\n"})
    EXPECT_EQ(must(parsed(header + "#\n12", {.height_scale = 1})).terrain.heights, (Vector<float>{35, 10, 49, 50}))
        << header;
}

TEST(Heightmaps, RawSamplesHaveEitherByteOrder) {
  std::string little, big;
  Vector<float> wanted;
  for (int i = 0; i < 64; ++i) {
    const int height = 1000 + 100 * i;
    wanted.push_back(static_cast<float>(height));
    little += {static_cast<char>(height % 256), static_cast<char>(height / 256)};
    big += {static_cast<char>(height / 256), static_cast<char>(height % 256)};
  }
  const auto raw = [](const std::string& bytes, LevelOptions options) {
    options.height_scale = 1;
    return parse_level(bytes, ".RAW", options);
  };
  EXPECT_EQ(must(raw(little, {})).terrain.heights, wanted);
  EXPECT_EQ(must(raw(big, {.big_endian = true})).terrain.heights, wanted);
  EXPECT_EQ(must(raw(little, {.raw_width = 16})).bounds, (Box2{{0, 0}, {15, 3}}));
  EXPECT_TRUE(refused(raw(big, {}), "with --big-endian"));
  EXPECT_TRUE(refused(raw(little.substr(2), {}), "--raw-width"));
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

TEST(Obj, AVertexThatNoFaceUsesIsDropped) {
  const Level level = must(parsed("v 0 0 0\nv 500000 0 0\nv 0 0 9\nv 9 0 0\nf 1 3 4", {.navmesh = true}));
  EXPECT_EQ(must(baked(level).stats()).area, 40.5);
}

TEST(Obj, ObjectsAndGroupsAreChosenByName) {
  const std::string model = "v 0 0 0\nv 0 0 1\nv 1 0 0\no Old yard\nf 1 2 3\ng leaves green\nf 1 2 3\no Shed\nf 1 2 3";
  EXPECT_EQ(must(parsed(model, {.nodes = "old yard"})).solid.triangles.size(), 2U);
  EXPECT_EQ(must(parsed(model, {.skip_nodes = "green,shed"})).solid.triangles.size(), 1U);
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
