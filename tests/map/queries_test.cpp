// Nearest points, walks, rays and random points, and the life of a map's changes.
#include "support/walks.hpp"

namespace covey::test {
namespace {

Level clutter(Random& random, bool lattice) {
  Level level = field(24, 20);
  for (int i = 0; i < 12; ++i) {
    level.obstacles.push_back(lattice ? lattice_obstacle(random, level.bounds) : random_obstacle(random, level.bounds));
  }
  return level;
}

double distance_to(const TriangleMesh& mesh, Vec2 point) {
  double least = kUnlimited;
  for (const auto& triangle : mesh.triangles) {
    int inside = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec2 a = flat(mesh.vertices[triangle[i]]), b = flat(mesh.vertices[triangle[(i + 1) % 3]]);
      least = std::min(least, segment_distance(point, a, b));
      inside += cross(b - a, point - a) > 0 ? 1 : 0;
    }
    if (inside == 3) return 0;
  }
  return least;
}

TEST(Queries, TheNearestPointIsTheNearestOfAllTriangles) {
  for (std::uint64_t seed = 0; seed < rounds(10); ++seed) {
    Random random = {seed};
    Map map = baked(clutter(random, seed % 2 == 0));
    must(map.add_obstacle(random_obstacle(random, map.level().bounds)));
    const TriangleMesh mesh = must(map.triangles());
    for (int query = 0; query < 40; ++query) {
      const Vec2 point = random_in(random, grown(map.level().bounds, 10));
      const double wanted = distance_to(mesh, point);
      ASSERT_NEAR(distance(flat(must(map.nearest_point(on_ground(point)))), point), wanted, 1e-6);
      ASSERT_EQ(static_cast<bool>(map.nearest_point(on_ground(point), 1)), wanted <= 1);
    }
  }
}

TEST(Queries, ARayStopsAtTheFirstWall) {
  for (std::uint64_t seed = 0; seed < rounds(20); ++seed) {
    Random random = {seed};
    const Level level = clutter(random, seed % 2 == 0);
    const Map map = baked(level);
    const VisibilityGraph loose(level.bounds, level.obstacles, 0.4, 16), tight(level.bounds, level.obstacles, 0.43, 16);
    for (int query = 0; query < 100; ++query) {
      const Vec2 from = random_in(random, level.bounds), to = random_in(random, grown(level.bounds, 3));
      if (!tight.free(from)) continue;
      const MeshRay ray = must(map.ray(on_ground(from), on_ground(to)));
      ASSERT_TRUE(loose.clear(from, flat(ray.end))) << "seed " << seed;
      ASSERT_LT(segment_distance(flat(ray.end), from, to), 1e-5);
      ASSERT_TRUE(ray.blocked ? !tight.free(flat(ray.end)) : distance(flat(ray.end), to) < 1e-5) << "seed " << seed;
      ASSERT_LE(dot(ray.normal, to - from), 0);
    }
  }
}

TEST(Queries, AWalkNeverPassesThroughAWall) {
  for (std::uint64_t seed = 0; seed < rounds(10); ++seed) {
    Random random = {seed};
    const Body body = {.radius = seed % 2 == 0 ? 0.4 : 0.01};
    const Map map = baked(clutter(random, seed % 4 < 2), body);
    Vec3 at = must(map.nearest_point({12, 0, 10}, kUnlimited, body));
    for (int step = 0; step < 300; ++step) {
      const Vec3 to = at + at_height(random_in(random, {{-2, -2}, {2, 2}}), 0), next = must(map.walk(at, to, body));
      // A slide may round a corner, but only ever comes nearer: half a circle is the longest such way.
      ASSERT_LE(cost_of(map, at, next, body), 3.2 * distance(at, to)) << "seed " << seed << ", step " << step;
      ASSERT_LE(distance(next, to), distance(at, to) + 1e-6);
      at = next;
    }
  }
}

TEST(Queries, AWalkSlidesAlongAWallAndUpARamp) {
  const Map map = baked(field(20, 20, {block(10, -1, 11, 21)}), kPoint);
  EXPECT_NEAR(distance(must(map.walk({8, 0, 5}, {14, 0, 11}, kPoint)), {10, 0, 11}), 0, 1e-4);
  const Map floors = baked(two_floors());
  EXPECT_NEAR(distance(must(floors.walk({38, 0, 22}, {10, 0, 22})), {10, 4, 22}), 0, 1e-4);
}

TEST(Queries, RandomPointsAreReachableAndEven) {
  const Map map = baked(field(30, 10, {block(20, -1, 21, 11), block(2, 2, 7, 8)}), kPoint);
  constexpr int kDraws = 3000;
  int west = 0;
  for (std::uint64_t seed = 0; seed < kDraws; ++seed) {
    const Vec3 point = must(map.random_point({1, 0, 1}, kUnlimited, seed, kPoint));
    ASSERT_LE(point.x, 20);
    west += point.x < 10 ? 1 : 0;
    ASSERT_LE(distance(must(map.random_point({9, 0, 5}, 3, seed, kPoint)), {9, 0, 5}), 3);
  }
  EXPECT_NEAR(west, kDraws * 70.0 / 170, 100);
}

TEST(Queries, AllKeepOutOfForbiddenAreas) {
  Level level = field(20, 10);
  level.areas.push_back({.polygon = rectangle(10, -1, 21, 11), .tags = 1});
  const Map map = baked(level);
  EXPECT_NEAR(must(map.nearest_point({15, 0, 5}, kUnlimited, {}, {1})).x, 10, 1e-6);
  EXPECT_NEAR(must(map.walk({5, 0, 5}, {15, 0, 5}, {}, {1})).x, 10, 1e-4);
  EXPECT_TRUE(must(map.ray({5, 0, 5}, {15, 0, 5}, {}, {1})).blocked);
  EXPECT_FALSE(must(map.ray({5, 0, 5}, {15, 0, 5}, {}, {2})).blocked);
  for (std::uint64_t seed = 0; seed < 50; ++seed) EXPECT_LE(must(map.random_point({9, 0, 5}, 9, seed, {}, {1})).x, 10);
}

TEST(Changes, BodiesOfSeveralSizesShareALevel) {
  const Body tank = {.radius = 1.5};
  Map map = baked(field(20, 10, {block(9, 2, 11, 11)}));
  const ObstacleId crate = must(map.add_obstacle(block(2, 2, 3, 3)));
  must(map.add_body(tank));
  EXPECT_LT(cost_of(map, {5, 0, 7}, {15, 0, 7}), kUnlimited);
  EXPECT_EQ(cost_of(map, {5, 0, 7}, {15, 0, 7}, tank), kUnlimited);
  const double with_crate = must(map.stats(tank)).area;
  must(map.remove_obstacle(crate));
  EXPECT_GT(must(map.stats(tank)).area, with_crate);
}

TEST(Changes, ACopyKeepsItsOwnAndAFailedOneChangesNothing) {
  Map map = baked(field(20, 10));
  const ObstacleId wall = must(map.add_obstacle(block(9, -1, 11, 11)));
  Map copy = map;
  must(copy.remove_obstacle(wall));
  EXPECT_EQ(cost_of(map, {2, 0, 5}, {18, 0, 5}), kUnlimited);
  EXPECT_NEAR(cost_of(copy, {2, 0, 5}, {18, 0, 5}), 16, 1e-6);
  must(copy.add_obstacle(block(1, 1, 2, 2)));
  EXPECT_EQ(copy.move_obstacle(wall, {1, 0, 0}).error().code, ErrorCode::stale_id);

  const std::uint64_t revision = map.revision();
  EXPECT_TRUE(refused(map.move_obstacle(wall, {NAN, 0, 0}), "offset"));
  EXPECT_TRUE(refused(map.set_obstacle(wall, block(1, 1, 2, 2, -3)), "height"));
  EXPECT_EQ(map.revision(), revision);
  EXPECT_EQ(must(map.obstacle(wall)), block(9, -1, 11, 11));
}

}  // namespace
}  // namespace covey::test
