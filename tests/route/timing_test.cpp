// Routes past threats that move, against trying every wait, and with shadows that were cast before.
#include "base/random.hpp"
#include "covey/route.hpp"
#include "support/worlds.hpp"

namespace covey::test {
namespace {

// A lane behind a wall with two gaps, through which a threat looks.
Level lane() {
  return field(
      70, 30,
      {block(0, 4, 20, 5), block(28, 4, 42, 5), block(50, 4, 70, 5), block(0, 5, 70, 6, 1, ObstacleKind::water)});
}

RouteRequest along_lane(std::uint64_t seed) {
  Random random = {seed};
  Threat threat = guard(35, 25, {0, -1}, 40, 50);
  if (seed % 2 == 0) {
    threat.sweep = {120, random.between(10, 25)};
  } else {
    threat.view.angle = 170;
    threat.position = on_ground(15, 12);
    threat.patrol = {{on_ground(55, 12)}, random.between(1.5, 3)};
  }
  return {.start = on_ground(2, 2), .goal = on_ground(68, 2), .threats = {threat}, .time = random.between(0, 40)};
}

TEST(Timing, IsAsGoodAsTheBestWaitAtTheStart) {
  const Map map = baked(lane());
  int waits_that_pay = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const RouteRequest request = along_lane(seed);
    const auto cost_after = [&](double wait) {
      const std::array<Waypoint, 2> straight = {{{request.start, Gait::run, wait}, {request.goal}}};
      return must(score_route(map, straight, request)).cost;
    };
    double least = kUnlimited;
    for (double wait = 0; wait < 30; wait += 0.5) least = std::min(least, cost_after(wait));
    waits_that_pay += least < cost_after(0) - 3 ? 1 : 0;
    // The planner keeps a margin of time.
    EXPECT_LE(must(plan_route(map, request)).score.cost, least + 2) << seed;
  }
  EXPECT_GE(waits_that_pay, 4);
}

// A patrol walks down a road between two walls. Its view sweeps through the gap in the nearer one as it passes.
TEST(Timing, WaitsInTheLeeOfAGap) {
  for (const double gap : {21.0, 23.0, 25.0, 27.0}) {
    const Map map = baked(field(
        60, 50, {block(23, 0, 24, gap), block(23, gap + 4, 24, 50), block(36, 0, 37, 23), block(36, 27, 37, 50)}));
    Threat patrol = guard(30, 4, {0, 1}, 110, 50);
    patrol.patrol = {{on_ground(30, 46)}, 1.6};
    RouteRequest request = {.start = on_ground(12, 32), .goal = on_ground(52, 22), .threats = {patrol}, .caution = 300};
    const Route best = must(plan_route(map, request));
    EXPECT_NEAR(best.score.cost, must(score_route(map, best.waypoints, request)).cost, 1e-9);
    request.planner = Planner::cover;
    EXPECT_LE(best.score.cost, 1.02 * must(plan_route(map, request)).score.cost) << gap;
  }
}

TEST(Timing, AndWorkDoNotDependOnEarlierSearches) {
  const Map used = baked(lane());
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    std::array<RouteSearch, 2> searches;
    must(searches[0].start(used, along_lane(seed)));
    must(searches[1].start(baked(lane()), along_lane(seed)));
    for (RouteSearch& search : searches) search.advance();
    EXPECT_EQ(searches[0].work_done(), searches[1].work_done()) << seed;
    EXPECT_EQ(searches[0].route().score.cost, searches[1].route().score.cost) << seed;
  }
}

}  // namespace
}  // namespace covey::test
