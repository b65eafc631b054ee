// Where Tiled draws a thing, and so where its wall stands. Tiles are 10 pixels wide unless a test says otherwise.
#include "levels/samples.hpp"

namespace covey::test {
namespace {

const std::string kSquares = R"(tilewidth="10" tileheight="10")";
const std::string kIsometric = R"(orientation="isometric" tilewidth="20" tileheight="10")";

Result<Level> tiled_map(const std::string& body, const std::string& grid = kSquares, const LevelOptions& options = {}) {
  const auto beside = [](const std::string& name) -> Result<std::string> {
    if (name != "pond.tx") return Error{ErrorCode::bad_input, "no such file"};
    return std::string(R"(<template><object width="10" height="10"><properties><property name="kind" value="water"/>
                          <property name="height" value="1"/></properties></object></template>)");
  };
  return parse_level(R"(<map width="4" height="1" )" + grid + ">" + body + "</map>", ".tmx", options, beside);
}

std::string objects(const std::string& list) { return R"(<objectgroup name="walls">)" + list + "</objectgroup>"; }
std::string tiles(const std::string& name, const std::string& numbers, const std::string& inside = "") {
  return "<layer name=\"" + name + "\">" + inside + "<data encoding=\"csv\">" + numbers + "</data></layer>";
}
std::string property(const std::string& name, const std::string& value) {
  return "<properties><property name=\"" + name + "\" value=\"" + value + "\"/></properties>";
}
// Its tiles are 20 by 40 pixels.
std::string tileset(const std::string& keys, const std::string& inside = "") {
  return R"(<tileset firstgid="1" tilewidth="20" tileheight="40" )" + keys + ">" + inside + "</tileset>";
}
std::string shaped(const std::string& object) {
  return R"(<tile id="0"><objectgroup>)" + object + "</objectgroup></tile>";
}

testing::AssertionResult stands_in(const Result<Level>& level, Box2 wanted) {
  const Box2 box = bounds_of(must(level).obstacles.at(0).polygon);
  if (distance(box.min, wanted.min) + distance(box.max, wanted.max) < 1e-9) return testing::AssertionSuccess();
  return testing::AssertionFailure() << box.min.x << ", " << box.min.z << " to " << box.max.x << ", " << box.max.z;
}

const std::string kTileObject = objects(R"(<object gid="1" x="50" y="50"/>)");
const std::string kFoot = shaped(R"(<object x="0" y="30" width="10" height="10"/>)");

TEST(TiledPlacing, ATileObjectHasItsTilesSizeAlignmentAndOffset) {
  EXPECT_TRUE(stands_in(tiled_map(tileset("") + kTileObject), {{5, 1}, {7, 5}}));
  EXPECT_TRUE(stands_in(tiled_map(tileset(R"(objectalignment="center")") + kTileObject), {{4, 3}, {6, 7}}));
  EXPECT_TRUE(stands_in(tiled_map(tileset(R"(objectalignment="topright")") + kTileObject), {{3, 5}, {5, 9}}));
  EXPECT_TRUE(stands_in(tiled_map(tileset("", R"(<tileoffset x="5" y="-10"/>)") + kTileObject), {{5.5, 0}, {7.5, 4}}));
}

TEST(TiledPlacing, ATileObjectsShapesStretchAndFlipWithIt) {
  EXPECT_TRUE(stands_in(tiled_map(tileset("", kFoot) + kTileObject), {{5, 4}, {6, 5}}));
  const std::string flipped = objects(R"(<object gid="2147483649" x="50" y="50" width="40" height="20"/>)");
  EXPECT_TRUE(stands_in(tiled_map(tileset("", kFoot) + flipped), {{7, 4.5}, {9, 5}}));
}

TEST(TiledPlacing, ATileMayBeDrawnAtTheSizeOfTheGrid) {
  const std::string layer = tiles("walls", "0,1,0,0");
  EXPECT_TRUE(stands_in(tiled_map(tileset("", kFoot) + layer), {{1, 0}, {2, 1}}));
  const std::string fitted = tileset(R"(tilerendersize="grid")", kFoot) + layer;
  EXPECT_TRUE(stands_in(tiled_map(fitted), {{1, 0.75}, {1.5, 1}}));
  EXPECT_TRUE(stands_in(tiled_map(fitted, kSquares, {.old_reading = true}), {{1, 0}, {2, 1}}));
  EXPECT_TRUE(stands_in(tiled_map(tileset(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", kFoot) + layer),
                        {{1.25, 0.75}, {1.5, 1}}));
}

TEST(TiledPlacing, ACapsuleHasRoundEnds) {
  const Level level = must(tiled_map(objects(R"(<object x="0" y="0" width="40" height="10"><capsule/></object>)")));
  EXPECT_TRUE(blocked(level, 0.6, 0.02) && blocked(level, 0.05, 0.5) && !blocked(level, 0.1, 0.1));
}

TEST(TiledPlacing, AShapeOnAnIsometricTileLiesOnTheGround) {
  // The upper quarter of the diamond at the foot of the image.
  const std::string top = shaped(R"(<object x="10" y="30"><polygon points="0,0 5,2.5 0,5 -5,2.5"/></object>)");
  EXPECT_TRUE(stands_in(tiled_map(tileset("", top) + tiles("walls", "0,0,1,0"), kIsometric), {{2, 0}, {2.5, 0.5}}));
}

TEST(TiledPlacing, HexagonsLieOneApartAndDiamondsHaveSidesOfOne) {
  const double row = std::sqrt(3.0) / 2, reach = 1 / std::sqrt(3.0);
  const std::string hexagons = sample("hexagons.tmx");
  EXPECT_TRUE(stands_in(parsed(hexagons), {{1.5, row}, {2.5, row + 2 * reach}}));
  EXPECT_TRUE(stands_in(parsed(edited(hexagons, "odd", "even")), {{1, row}, {2, row + 2 * reach}}));
  const std::string turned = edited(edited(edited(hexagons, "\"y\"", "\"x\""), "\"32\"", "\"30\""), "\"28\"", "\"32\"");
  EXPECT_TRUE(stands_in(parsed(turned), {{row, 1.5}, {row + 2 * reach, 2.5}}));
  const double across = std::sqrt(2.0);
  EXPECT_TRUE(stands_in(parsed(edited(hexagons, "hexagonal", "staggered")),
                        {{1.5 * across, across / 2}, {2.5 * across, 1.5 * across}}));
}

TEST(TiledPlacing, AnObjectKeepsItsTemplatesPropertiesBesideItsOwn) {
  const Level level =
      must(tiled_map(objects(R"(<object template="pond.tx">)" + property("Height", "2") + "</object>")));
  EXPECT_EQ(level.obstacles.at(0).kind, ObstacleKind::water);
  EXPECT_EQ(level.obstacles[0].height, 2);
  EXPECT_EQ(must(tiled_map(tiles("walls", "1,0,0,0", property("height", "")))).obstacles.at(0).height, 3);
}

TEST(TiledPlacing, TheWallsAreChosenWhereThereIsNoDoubt) {
  const std::string floor = tiles("floor", "2,2,2,2");
  const auto second_cell_is_chosen = [&](const std::string& rest) {
    const Level level = must(tiled_map(floor + rest));
    return !blocked(level, 0.5, 0.5) && blocked(level, 1.5, 0.5);
  };
  EXPECT_TRUE(second_cell_is_chosen("<group>" + property("COLLIDES", "true") + tiles("a", "0,1,0,0") + "</group>"));
  EXPECT_TRUE(second_cell_is_chosen(tiles("Walls", "1,0,0,0") + tiles("Collision", "0,1,0,0")));
  EXPECT_TRUE(second_cell_is_chosen(tiles("wall shadows", "1,0,0,0") + tiles("walls 1", "0,1,0,0") +
                                    tiles("walls 2", "0,0,1,0")));
  EXPECT_TRUE(second_cell_is_chosen(tiles("no collision", "1,0,0,0") + tiles("obstacles", "0,1,0,0")));
  EXPECT_TRUE(second_cell_is_chosen(tileset("", "<tile id=\"0\">" + property("solid", "true") + "</tile>") +
                                    tiles("roof", "1,0,0,0") + tiles("things", "0,1,0,0")));
  EXPECT_TRUE(second_cell_is_chosen(R"(<objectgroup><object name="door" width="10" height="10"/>
                                       <object type="Wall" x="10" width="10" height="10"/></objectgroup>)"));
  EXPECT_TRUE(refused(tiled_map(floor), "--layer"));
  EXPECT_TRUE(refused(tiled_map(floor + tiles("things", "0,1,0,0")), "--layer"));
}

}  // namespace
}  // namespace covey::test
