// Paths on ground of one speed, against a visibility graph.
#include "support/walks.hpp"

namespace covey::test {
namespace {

constexpr Box2 kWide = {{0, 0}, {40, 30}}, kTight = {{0, 0}, {14, 12}};

Vector<Obstacle> scatter(Random& random, Box2 bounds, bool lattice) {
  Vector<Obstacle> obstacles;
  for (std::uint32_t left = 6 + random.below(14); left > 0; --left) {
    obstacles.push_back(lattice ? lattice_obstacle(random, bounds) : random_obstacle(random, bounds));
    if (random.below(10) == 0) obstacles.push_back(Obstacle(obstacles.back()));
  }
  return obstacles;
}

// The same obstacles four ways: all baked or half of them cut in later, with an index or without.
Vector<Map> four_ways(Box2 bounds, const Vector<Obstacle>& obstacles, const Body& body) {
  const auto half = obstacles.begin() + std::ssize(obstacles) / 2;
  Vector<Map> maps = {baked({bounds, obstacles}, body), baked({bounds, {obstacles.begin(), half}}, body)};
  for (auto each = half; each != obstacles.end(); ++each) must(maps[1].add_obstacle(*each));
  for (std::size_t i = 0; i < 2; ++i) {
    maps.push_back(Map(maps[i]));
    must(maps.back().build_path_index(body));
  }
  return maps;
}

// Rounded corners and the mesh's grid put the answer between those for a slightly smaller and a larger body.
struct Bounds {
  VisibilityGraph loose, tight;

  Bounds(Box2 box, const Vector<Obstacle>& obstacles, double radius, bool lattice)
      : loose(box, obstacles, radius > 0 ? radius : 1e-5, radius > 0 ? 16 : 4),
        tight(box, obstacles,
              radius > 0 ? radius * 1.06 + 0.003
              : lattice  ? 1e-4
                         : 0.003,
              radius > 0 ? 16 : 4) {}
};

void check_level(std::uint64_t seed, double radius, bool lattice) {
  Random random = {seed};
  const Body body = {.radius = radius};
  const Box2 box = lattice ? kTight : kWide;
  const Vector<Obstacle> obstacles = scatter(random, box, lattice);
  const Vector<Map> maps = four_ways(box, obstacles, body);
  const Bounds bounds(box, obstacles, radius, lattice);
  for (int query = 0; query < 12; ++query) {
    const Vec2 from = random_in(random, box), to = random_in(random, box);
    if (!bounds.tight.free(from) || !bounds.tight.free(to)) continue;
    const double least = bounds.loose.shortest(from, to), most = bounds.tight.shortest(from, to);
    for (std::size_t way = 0; way < maps.size(); ++way) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", query " << query << ", way " << way);
      const double metres = cost_of(maps[way], on_ground(from), on_ground(to), body);
      ASSERT_GE(metres, least - 0.005);
      ASSERT_LE(metres, most + 0.005);
      if (metres == kUnlimited || radius == 0) continue;
      const Path path = must(find_path(maps[way], {on_ground(from), on_ground(to), body}));
      for (std::size_t i = 1; i < path.points.size(); ++i) {
        ASSERT_TRUE(bounds.loose.clear(flat(path.points[i - 1].position), flat(path.points[i].position)));
      }
    }
  }
}

TEST(Shortest, MatchesAVisibilityGraph) {
  for (std::uint64_t seed = 0; seed < rounds(40); ++seed) check_level(seed, 0, false);
}

TEST(Shortest, MatchesItWhereObstaclesShareCornersAndEdges) {
  for (std::uint64_t seed = 0; seed < rounds(60); ++seed) check_level(seed, 0, true);
}

TEST(Shortest, MatchesItForABodyWithARadius) {
  for (std::uint64_t seed = 0; seed < rounds(24); ++seed) check_level(seed, 0.2 + 0.15 * (seed % 3), seed % 2 == 0);
}

TEST(Shortest, StartsAndEndsOnEdgesAndVertices) {
  for (std::uint64_t seed = 0; seed < rounds(30); ++seed) {
    Random random = {seed};
    const Body body = {.radius = seed % 2 == 0 ? 0 : 0.4};
    const bool lattice = seed % 4 == 1;
    const Box2 box = lattice ? kTight : kWide;
    for (const Map& map : four_ways(box, scatter(random, box, lattice), body)) {
      const TriangleMesh mesh = must(map.triangles(body));
      // A point on a triangle's rim, and one just inside it.
      const auto draw = [&] {
        const auto [a, b, c] = mesh.triangles[random.below(static_cast<std::uint32_t>(mesh.triangles.size()))];
        const Vec3 rim = lerp(mesh.vertices[a], mesh.vertices[b], random.below(3) / 2.0);
        return std::pair(rim, lerp(rim, (mesh.vertices[a] + mesh.vertices[b] + mesh.vertices[c]) * (1.0 / 3), 1e-4));
      };
      for (int query = 0; query < 20; ++query) {
        const auto from = draw(), to = draw();
        // A point where two walls touch has a vertex on each side, and either is a right answer.
        const auto pinched = [&](Vec3 end) { return std::count(mesh.vertices.begin(), mesh.vertices.end(), end) > 1; };
        if (pinched(from.first) || pinched(to.first)) continue;
        ASSERT_TRUE(near(cost_of(map, from.first, to.first, body), cost_of(map, from.second, to.second, body), 0.01))
            << "seed " << seed << ", query " << query;
      }
    }
  }
}

TEST(Shortest, AnIndexChangesNoAnswerWhereEndsAndCornersLineUp) {
  for (std::uint64_t seed = 0; seed < rounds(40); ++seed) {
    Random random = {seed};
    const Vector<Map> maps = four_ways(kTight, scatter(random, kTight, true), kPoint);
    for (int query = 0; query < 60; ++query) {
      const Vec3 from = {random.below(29) / 2.0, 0, random.below(25) / 2.0};
      const Vec3 to = {random.below(29) / 2.0, 0, random.below(25) / 2.0};
      for (std::size_t way = 0; way < 2; ++way) {
        if (!maps[way].nearest_point(from, 0, kPoint) || !maps[way].nearest_point(to, 0, kPoint)) continue;
        ASSERT_TRUE(near(cost_of(maps[way + 2], from, to, kPoint), cost_of(maps[way], from, to, kPoint), 1e-3))
            << "seed " << seed << ", query " << query << ", way " << way;
      }
    }
  }
}

TEST(Shortest, ABodyPassesOnlyGapsThatItFits) {
  for (std::uint64_t seed = 0; seed < rounds(60); ++seed) {
    Random random = {seed};
    const Body body = {.radius = random.between(0.15, 2)};
    const Vec2 turn = unit(random_in(random, {{-1, -1}, {1, 1}})), centre = random_in(random, {{19, 19}, {21, 21}});
    const double jamb = seed % 2 == 0 ? 0 : 1;  // two spikes, or a short passage
    for (const double width : {0.999, 1.05}) {
      Vector<Obstacle> walls;
      for (const double side : {-1, 1}) {
        Ring ring = {{-jamb, width * body.radius}, {jamb, width * body.radius}, {3, 50}, {-3, 50}};
        for (Vec2& point : ring) point = centre + rotated(point * side, turn);
        walls.push_back({ring});
      }
      for (const Map& map : four_ways({{0, 0}, {40, 40}}, walls, body)) {
        const double metres = cost_of(map, on_ground(centre - turn * 10), on_ground(centre + turn * 10), body);
        ASSERT_EQ(metres<kUnlimited, width> 1) << "seed " << seed << ", width " << width;
      }
    }
  }
}

TEST(Shortest, NothingSlipsBetweenWallsThatTouchOrOverlapByAHair) {
  for (const double overlap : {0.0, 1e-9, 1e-5, 1e-3}) {
    for (const double shift : {0.0, 1.0}) {
      const Vector<Obstacle> walls = {block(4, -1, 5 + overlap, 5 + overlap), block(4 + shift, 5, 6, 11)};
      for (const Map& map : four_ways({{0, 0}, {10, 10}}, walls, kPoint)) {
        EXPECT_EQ(cost_of(map, {1, 0, 9}, {9, 0, 1}, kPoint), kUnlimited) << overlap << ", " << shift;
      }
    }
  }
}

TEST(Shortest, IsTheSameFarFromTheOrigin) {
  const auto metres_at = [](double x) {
    const Map map = baked({{{x, -x}, {x + 20, 20 - x}}, {block(x + 8, 2 - x, x + 9, 25 - x)}});
    return cost_of(map, on_ground(x + 1, 15 - x), on_ground(x + 19, 15 - x));
  };
  EXPECT_NEAR(metres_at(9e7), metres_at(0), 1e-4);
}

TEST(Shortest, ClimbsToTheFloorThatTheGoalIsOn) {
  Map map = baked(two_floors(), kPoint);
  const double up = distance(Vec2{5, 5}, {36, 20}) + 1 + 16 + distance(Vec2{20, 21}, {5, 5});
  for (int indexed = 0; indexed < 2; ++indexed) {
    EXPECT_NEAR(cost_of(map, {5, 0, 5}, {5, 4, 5}, kPoint), up, 1e-3);
    EXPECT_NEAR(cost_of(map, {5, 4, 5}, {15, 4, 5}, kPoint), 10, 1e-3);
    EXPECT_EQ(must(find_path(map, {on_ground(5, 5), {5, 3.5, 5}, kPoint})).points.back().position.y, 4);
    must(map.build_path_index(kPoint));
  }
}

}  // namespace
}  // namespace covey::test
