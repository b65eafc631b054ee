// Paths over ground of different speeds.
#include "support/walks.hpp"

namespace covey::test {
namespace {

// By Snell's law, sine over speed is the same in each band. Bisection finds the value that drifts `aside` in all.
double refracted(const Vector<double>& widths, const Vector<double>& speeds, double aside) {
  double low = 0, high = 1 / *std::max_element(speeds.begin(), speeds.end()), cost = 0;
  for (int round = 0; round < 100; ++round) {
    const double ratio = (low + high) / 2;
    double drift = cost = 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const double sine = ratio * speeds[i], metres = widths[i] / std::sqrt(1 - sine * sine);
      drift += metres * sine;
      cost += metres / speeds[i];
    }
    (drift < aside ? low : high) = ratio;
  }
  return cost;
}

TEST(Speeds, FollowsSnellsLawAcrossBands) {
  for (std::uint64_t seed = 0; seed < rounds(40); ++seed) {
    Random random = {seed};
    Level level = field(100, 100);
    Vector<double> widths, speeds;
    double x = 5;
    for (std::uint32_t left = 2 + random.below(4); left > 0; --left, x += widths.back()) {
      widths.push_back(random.between(1, 18));
      speeds.push_back(random.between(0.2, 1.5));
      level.areas.push_back({rectangle(widths.size() == 1 ? -1 : x, -1, 101, 101), {}, speeds.back()});
    }
    const double aside = random.between(0, 80), best = refracted(widths, speeds, aside);
    const double cost = cost_of(baked(level), on_ground(5, 10), on_ground(x - 1e-3, 10 + aside));
    ASSERT_GE(cost, best * 0.999) << "seed " << seed;
    ASSERT_LE(cost, best * 1.02) << "seed " << seed;
  }
}

TEST(Speeds, JoinsARoadAtTheCriticalAngle) {
  for (const double road : {1.2, 2.0, 5.0}) {
    for (const double side : {100.0, 2000.0}) {
      Level level = field(side, side);
      level.areas.push_back({rectangle(-1, 20, side + 1, 23), {}, road});
      const double best = 80 / road + (6 + 4) * std::sqrt(1 - 1 / (road * road));
      EXPECT_NEAR(cost_of(baked(level), on_ground(10, 14), on_ground(90, 16)), best, 0.02 * best)
          << road << ", " << side;
    }
  }
}

TEST(Speeds, AShortPathRefractsOnALongSeam) {
  Level level = field(5000, 5000);
  level.areas.push_back({rectangle(2500, -1, 5001, 5001), {}, 0.3});
  const double best = refracted({2, 2}, {1, 0.3}, 5);
  EXPECT_NEAR(cost_of(baked(level), on_ground(2498, 1234), on_ground(2502, 1239)), best, 0.02 * best);
}

TEST(Speeds, SlowGroundIsNeverWorseThanAWallNorBetterThanNone) {
  for (std::uint64_t seed = 0; seed < rounds(15); ++seed) {
    Random random = {seed};
    Level level = field(40, 30);
    Vector<Obstacle> patches;
    for (int i = 0; i < 8; ++i) {
      patches.push_back(seed % 2 == 0 ? random_obstacle(random, level.bounds) : lattice_obstacle(random, level.bounds));
      level.areas.push_back({patches.back().polygon, {}, random.between(0.05, 0.9)});
    }
    const Map map = baked(level, kPoint);
    const VisibilityGraph around(level.bounds, patches, 0.003, 4);
    for (int query = 0; query < 10; ++query) {
      const Vec2 from = random_in(random, level.bounds), to = random_in(random, level.bounds);
      const double cost = cost_of(map, on_ground(from), on_ground(to), kPoint);
      ASSERT_GE(cost, distance(from, to) - 1e-4) << "seed " << seed;
      ASSERT_LE(cost, around.shortest(from, to) * 1.02) << "seed " << seed;
      ASSERT_NEAR(cost_of(map, on_ground(to), on_ground(from), kPoint), cost, 0.02 * cost) << "seed " << seed;
    }
  }
}

TEST(Speeds, AnAreaOfTheSameSpeedBendsNoPath) {
  for (std::uint64_t seed = 0; seed < rounds(20); ++seed) {
    Random random = {seed};
    Level level = field(40, 30, {block(15, 5, 17, 22)});
    if (seed % 2 == 0) level.areas.push_back({rectangle(0, 28, 2, 30), {}, 0.5});
    const Map plain = baked(level);
    for (std::uint32_t i = 0; i < 6; ++i) {
      level.areas.push_back(
          {.polygon = random_obstacle(random, {{8, 0}, {40, 22}}).polygon, .visibility = 0.5, .tags = i});
    }
    const PathRequest request = {on_ground(3, random.between(2, 20)), on_ground(37, random.between(2, 20))};
    const Path wanted = must(find_path(plain, request)), path = must(find_path(baked(level), request));
    ASSERT_NEAR(path.length, wanted.length, 2e-3) << "seed " << seed;
    for (const PathPoint& point : path.points) {
      double off = kUnlimited;
      for (std::size_t i = 1; i < wanted.points.size(); ++i) {
        off = std::min(off, segment_distance(flat(point.position), flat(wanted.points[i - 1].position),
                                             flat(wanted.points[i].position)));
      }
      ASSERT_LT(off, 2e-3) << "seed " << seed;
    }
  }
}

TEST(Speeds, SlopesSlowABodyAndCliffsStopIt) {
  const auto cost_up = [](float rise) {
    Level level = field(30, 10);
    level.terrain = {4, 2, {0, 0, rise, rise, 0, 0, rise, rise}};
    return cost_of(baked(level), on_ground(5, 5), on_ground(25, 5));
  };
  EXPECT_NEAR(cost_up(0), 20, 1e-3);
  EXPECT_NEAR(cost_up(5), 10 + 10 * 2, 0.1);
  EXPECT_EQ(cost_up(9), kUnlimited);
}

}  // namespace
}  // namespace covey::test
