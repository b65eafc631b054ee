// Ways through the air, against closed forms and the boxes that they pass.
#include "flight/skies.hpp"

namespace covey::test {
namespace {

constexpr Flight kLowBand = {.low = 1, .high = 10, .climb = 90};

TEST(AirPath, GoesStraightThroughOpenAir) {
  const Path path = must(find_air_path(Sky{{50, 50}, {}}.bake(Build::prisms), {{5, 3, 5}, {45, 9, 35}, kBird}));
  ASSERT_EQ(path.points.size(), 2U);
  EXPECT_NEAR(path.length, std::sqrt(40.0 * 40 + 6 * 6 + 30 * 30), 1e-9);
  EXPECT_NEAR(path.seconds, path.length / 8, 1e-9);
}

TEST(AirPath, CountsASteepLegAsASpiral) {
  const Map map = Sky{{50, 50}, {}}.bake(Build::prisms);
  EXPECT_NEAR(must(find_air_path(map, {{5, 3, 5}, {5, 23, 5}, kBird, {.climb = 30}})).seconds, 40.0 / 8, 1e-9);
}

TEST(AirPath, GoesOverALowWallAndRoundAHighOne) {
  for (const Build build : {Build::prisms, Build::triangles}) {
    const auto length_past = [&](double height) {
      const Sky sky = {{60, 60}, {{{29.5, 0, 0}, {30.5, height, 50}}}};
      const Path path = must(find_air_path(sky.bake(build), {{10, 2, 10}, {50, 2, 10}, kBird, kLowBand}));
      EXPECT_GE(sky.clearance(path), kBird.radius);
      return path.length;
    };
    EXPECT_NEAR(length_past(7) / (2 * std::hypot(19.5, 5.25) + 1), 1.03, 0.03);
    EXPECT_NEAR(length_past(11) / (2 * std::hypot(19.5, 40.25) + 1), 1.03, 0.03);
  }
}

TEST(AirPath, FindsEveryWindowAndTouchesNothing) {
  for (std::uint64_t seed = 0; seed < rounds(6); ++seed) {
    const Sky sky = windows(seed, seed % 3 == 0 ? 1.2 : 2.5);
    const Map map = sky.bake(seed % 2 == 0 ? Build::prisms : Build::triangles);
    const Path path = must(find_air_path(map, {{2, 2, 2}, {57, 8, 20}, kBird, kLowBand}));
    EXPECT_GE(sky.clearance(path), kBird.radius) << seed;
    for (const PathPoint& point : path.points) EXPECT_TRUE(point.position.y >= 1 && point.position.y <= 10) << seed;
  }
}

TEST(AirPath, IsTheSameHoweverItIsSliced) {
  const Map map = windows(4).bake(Build::triangles);
  const AirPathRequest request = {{2, 2, 2}, {57, 8, 20}, kBird, kLowBand};
  AirPathSearch search;
  EXPECT_TRUE(refused(search.status(), "not been started"));
  must(search.start(map, request));
  int slices = 1;
  while (!search.advance(300)) ++slices;
  EXPECT_GT(slices, 10);
  EXPECT_EQ(search.path().length, must(find_air_path(map, request)).length);
}

TEST(AirPath, SoonGivesUpOnAGoalThatIsShutIn) {
  Level level = hills(300);
  level.obstacles.push_back(
      {.polygon = rectangle(140, 140, 150, 150), .holes = {rectangle(142, 142, 148, 148)}, .height = 60});
  const Map map = baked(std::move(level), kBird);
  AirPathRequest request = {{100, 20, 145}, {145, 20, 145}, kBird, {.low = 0, .high = 30}};
  EXPECT_TRUE(refused(find_air_path(map, request), "no way through the air"));
  request.allow_partial = true;
  AirPathSearch search;
  must(search.start(map, request));
  EXPECT_TRUE(search.advance(1'000'000));
  EXPECT_TRUE(search.path().partial);
  EXPECT_LT(distance(search.path().points.back().position, request.goal), 8);
}

TEST(AirPath, FollowsChangesToTheMap) {
  Map map = Sky{{40, 10}, {}}.bake(Build::prisms);
  const AirPathRequest request = {{5, 3, 5}, {35, 3, 5}, kBird, kLowBand};
  const ObstacleId wall = must(map.add_obstacle(block(19, -1, 21, 11, 20)));
  EXPECT_TRUE(refused(find_air_path(map, request), "no way"));
  must(map.set_obstacle(wall, block(19, -1, 21, 11, 20, ObstacleKind::foliage)));
  EXPECT_NEAR(must(find_air_path(map, request)).length, 30, 1e-9);
}

TEST(AirPath, KeepsToABandOverHillsAndOutOfShallows) {
  const Map map = baked(hills(100), kBird);
  const Flight sea = {.low = 0.5, .high = 2, .follows_ground = true, .surface = 9};
  const Path path = must(find_air_path(map, {{3, 7, 3}, {95, 4, 90}, kBird, sea}));
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    for (double share = 0; share <= 1; share += 0.125) {
      const Vec3 point = lerp(path.points[i - 1].position, path.points[i].position, share);
      EXPECT_NEAR(point.y - terrain_height(map.level(), flat(point)), 1.25, 0.75 + 0.2);
      EXPECT_LT(point.y, 9);
    }
  }
}

TEST(AirPath, ACautiousOneKeepsBehindAWall) {
  const Map map = Sky{{80, 60}, {{{15, 0, 34}, {65, 6, 35}}}}.bake(Build::prisms);
  AirPathRequest request = {{3, 8, 30}, {77, 8, 30}, kBird, kLowBand};
  const Path bold = must(find_air_path(map, request));
  request.threats = {{.position = on_ground(40, 2), .facing = {0, 1}, .view = {70, 70}}};
  const Path cautious = must(find_air_path(map, request));
  EXPECT_GT(must(score_air_path(map, bold, request)).score.exposed_seconds, 4);
  EXPECT_LT(must(score_air_path(map, cautious, request)).score.exposed_seconds, 0.3);
  EXPECT_LT(cautious.length, 1.3 * bold.length);
}

TEST(AirPath, IsScoredByTheRiskModel) {
  // Straight up at 30 m from a threat of range 60: 3 s while its aim rises, and 2 s at full aim.
  const Map map = Sky{{80, 60}, {}}.bake(Build::prisms);
  const AirPathRequest request = {
      {40, 2, 5}, {40, 42, 5}, kBird, {.high = 50, .climb = 90}, false, {{.position = on_ground(10, 5)}}};
  const RouteScore score = must(score_air_path(map, {{{request.start}, {request.goal}}}, request)).score;
  EXPECT_NEAR(score.hazard, 0.5 * 0.5 * (3 * 0.6 + 2), 1e-3);
  EXPECT_NEAR(score.longest_exposure, 5, 1e-6);
  EXPECT_EQ(score.exposures.size(), 1U);
  EXPECT_TRUE(must(sees_flyer(map, request.threats[0], 0, {40, 20, 5}, kBird)));
  EXPECT_FALSE(must(sees_flyer(map, request.threats[0], 0, {2, 20, 5}, kBird)));
}

TEST(AirPoints, AreMovedIntoTheBandAndOutOfSolidsOrRefused) {
  for (const Build build : {Build::prisms, Build::triangles}) {
    const Sky sky = {{40, 40}, {{{10, 0, 10}, {20, 30, 20}}}};
    const Map map = sky.bake(build);
    EXPECT_EQ(must(nearest_air_point(map, {5, 50, 5}, kBird, kLowBand)), (Vec3{5, 10, 5}));
    EXPECT_EQ(must(nearest_air_point(map, on_ground(5, 5), kBird, kLowBand)), (Vec3{5, 1, 5}));
    const Vec3 out = must(nearest_air_point(map, {12, 5, 15}, kBird, kLowBand));
    EXPECT_GE(sky.clearance(out), kBird.radius);
    EXPECT_LT(distance(out, {12, 5, 15}), 3.5);
    EXPECT_TRUE(refused(nearest_air_point(map, {-9, 5, 5}, kBird), "outside the level"));
    EXPECT_TRUE(refused(nearest_air_point(map, {5, 5, 5}, kBird, {.low = 9, .high = 3}), "flight.high"));
  }
}

TEST(AirLines, AgreeWithTheBoxes) {
  const Sky sky = windows(2);
  Random random = {5};
  for (const Build build : {Build::prisms, Build::triangles}) {
    const Map map = sky.bake(build);
    for (int i = 0; i < 150; ++i) {
      const Vec3 from = {random.between(1, 50), random.between(1, 14), random.between(1, 23)};
      const Vec3 to = {from.x + random.between(0, 9), random.between(1, 14), random.between(1, 23)};
      const double clearance = sky.clearance(Path{{{from}, {to}}});
      if (std::abs(clearance - kBird.radius) < 0.03) continue;
      EXPECT_EQ(must(air_line_is_clear(map, from, to, kBird)), clearance > kBird.radius) << i;
    }
  }
}

}  // namespace
}  // namespace covey::test
