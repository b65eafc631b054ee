// Tiled maps.
#include "levels/samples.hpp"

namespace covey::test {
namespace {

TEST(Tiled, EveryEncodingGivesTheSameWalls) {
  const Vector<Obstacle> wanted = {{{{3, 1}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}}}};
  for (const char* name : {"tiles.tmx", "tiles.json"}) {
    for (const char* layer : {"", "base64", "zlib", "GZIP", "zstd"}) {
      const Level level = must(read_level(kSamples + name, {.layer = layer}));
      EXPECT_EQ(level.obstacles, wanted) << name << ", " << layer;
      EXPECT_EQ(level.bounds, (Box2{{0, 0}, {4, 3}}));
    }
  }
  EXPECT_EQ(must(parsed(sample("tiles.tmx"), {.layer = "xml"})).obstacles, wanted);
  EXPECT_TRUE(blocked(must(parsed(sample("tiles.tmx"), {.scale = 10})), 25, 25));
}

TEST(Tiled, SaysWhichLayerItTookOrListsThem) {
  std::string log;
  must(read_level(kSamples + "tiles.tmx", {.log = log_to(log)}));
  EXPECT_NE(log.find("\"walls\""), std::string::npos);
  EXPECT_NE(log.find("missing.tsx"), std::string::npos);
  const std::string unclear = edited(sample("tiles.tmx"), "walls", "a");
  EXPECT_TRUE(refused(parsed(unclear), "--layer"));
  EXPECT_TRUE(refused(parsed(unclear), "\"zlib\", \"gzip\""));
  EXPECT_TRUE(refused(parsed(sample("tiles.tmx"), {.layer = "roof"}), "no \"roof\"; the layers are \"walls\""));
  EXPECT_EQ(must(parsed(sample("tiles.tmx"), {.layer = "zlib, gzip"})).obstacles.size(), 2U);
}

TEST(Tiled, ObjectsAreTurnedAndShifted) {
  const Level level = must(parsed(sample("objects.tmx")));
  ASSERT_EQ(level.obstacles.size(), 5U);
  EXPECT_TRUE(blocked(level, 2.5, 5.5) && !blocked(level, 4, 2.5));
  EXPECT_TRUE(blocked(level, 9.8, 3) && !blocked(level, 9.8, 3.8));
  EXPECT_EQ(level.obstacles[2], (Obstacle{{{11, 2}, {13, 2}, {11, 4}}, {}, 1.2, ObstacleKind::water}));
  EXPECT_TRUE(blocked(level, 3, 10) && !blocked(level, 3, 12));
  EXPECT_TRUE(blocked(level, 9, 13.5) && !blocked(level, 9, 13.6));
}

TEST(Tiled, ATilesShapeFlipsWithIt) {
  const Level level = must(parsed(sample("shapes.tmx")));
  const Vector<Box2> wanted = {
      {{0, 0}, {0.5, 0.25}}, {{1.5, 0}, {2, 0.25}}, {{2, 0.75}, {2.5, 1}}, {{3.75, 0}, {4, 0.5}}, {{2, 1}, {3, 2}}};
  ASSERT_EQ(level.obstacles.size(), wanted.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) EXPECT_EQ(bounds_of(level.obstacles[i].polygon), wanted[i]) << i;
}

TEST(Tiled, ReadsChunksTemplatesAndTilesetsBesideIt) {
  const auto beside = [](const std::string& name) -> Result<std::string> {
    if (name == "crate.tx") return std::string(R"(<template><object width="8" height="8"/></template>)");
    return std::string(R"({"tiles": [{"id": 1, "properties": [{"name": "Collides", "value": false}]}]})");
  };
  const Level level = must(parse_level(R"(<map tilewidth="8" tileheight="8" infinite="1">
    <tileset firstgid="1" source="set.tsj"/>
    <layer name="a"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="2">1,2,0,0</chunk>
                                         <chunk x="4" y="4" width="1" height="1">1</chunk></data></layer>
    <objectgroup name="b"><object template="crate.tx" x="8" y="16"/></objectgroup></map>)",
                                       ".tmx", {.layer = "a,b"}, beside));
  EXPECT_EQ(level.bounds, (Box2{{-2, -1}, {5, 5}}));
  EXPECT_TRUE(blocked(level, -1.5, -0.5) && !blocked(level, -0.5, -0.5) && blocked(level, 4.5, 4.5));
  EXPECT_TRUE(blocked(level, 1.5, 2.5));
}

TEST(Tiled, NamesWhatIsWrong) {
  const std::string map = sample("tiles.tmx");
  EXPECT_TRUE(refused(parsed(edited(map, "0,1,", "0,x,")), "layer \"walls\": tile 5 is \"x\""));
  EXPECT_TRUE(refused(parsed(edited(map, "0,1,", "1,")), "has 11 tiles"));
  EXPECT_TRUE(refused(parsed(edited(map, "</data>", "</date>")), "line 9"));
  EXPECT_TRUE(refused(parsed(edited(map, "orthogonal", "oblique")), "oblique"));
  EXPECT_TRUE(refused(parsed(edited(map, "tilewidth=\"16\"", "tilewidth=\"1,6\"")), "tilewidth is \"1,6\""));
  EXPECT_TRUE(refused(parsed(edited(sample("tiles.json"), "\"height\":", "\"height\"")), "line 5"));
}

TEST(Tiled, ALayerUnpacksToNoMoreThanItsSize) {
  for (const std::string layer : {"zlib", "gzip", "zstd"}) {
    const auto with_width = [&](const std::string& width) {
      return parsed(edited(sample("tiles.tmx"), layer + "\" width=\"4", layer + "\" width=\"" + width),
                    {.layer = layer});
    };
    EXPECT_TRUE(refused(with_width("2"), "24 bytes"));
    EXPECT_TRUE(refused(with_width("5"), "60 bytes"));
    EXPECT_TRUE(refused(with_width("4000000000"), "limit"));
  }
}

}  // namespace
}  // namespace covey::test
