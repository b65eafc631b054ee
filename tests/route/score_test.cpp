#include <cmath>

#include "support/worlds.hpp"

namespace covey::test {
namespace {

// The hazard of one unbroken exposure from no aim, by the model's closed form.
double hazard_of(double seconds, double closeness) {
  const double rising = std::min(seconds, 3.0);
  return 0.5 * closeness * (0.2 * seconds + 0.8 * (rising * rising / 6 + seconds - rising));
}

TEST(Score, WaitingInViewFollowsTheClosedForm) {
  const Map map = baked(field(100, 100));
  for (const double seconds : {1.0, 3.0, 10.0}) {
    const std::vector<Waypoint> route = {{on_ground(40, 50), Gait::run, seconds}};
    const RouteScore score = must(score_route(map, route, {.threats = {guard(10, 50, {1, 0})}}));
    EXPECT_NEAR(score.hazard, hazard_of(seconds, 0.5), 1e-9);
    EXPECT_NEAR(score.hit_chance, 1 - std::exp(-score.hazard), 1e-12);
    EXPECT_NEAR(score.cost, seconds + 100 * score.hazard, 1e-9);
    EXPECT_NEAR(score.longest_exposure, seconds, 1e-9);
  }
}

TEST(Score, CrossingAViewTakesItsWidthAndAddsUpByLegAndThreat) {
  const Map map = baked(field(100, 100));
  const std::vector<Waypoint> route = {{on_ground(30, 10)}, {on_ground(30, 50)}, {on_ground(30, 90)}};
  const RouteScore score =
      must(score_route(map, route, {.threats = {guard(10, 50, {1, 0}, 90, 1e5), guard(90, 50, {1, 0})}}));
  ASSERT_EQ(score.exposures.size(), 1U);
  EXPECT_NEAR(score.exposures[0].begin, 5, 0.7);
  EXPECT_NEAR(score.hazard, hazard_of(10, 1), 0.1);
  EXPECT_NEAR(score.legs[0].hazard + score.legs[1].hazard, score.hazard, 1e-12);
  EXPECT_NEAR(score.threats[0].hazard, score.hazard, 1e-12);
  EXPECT_EQ(score.threats[1].hazard, 0);
  EXPECT_NEAR(score.seconds, 20, 1e-9);
}

TEST(Score, CountsRisingMudAndStamina) {
  Level level = field(100, 20);
  level.areas.push_back({.polygon = rectangle(20, 0, 30, 20), .speed = 0.5});
  const std::vector<Waypoint> route = {{on_ground(10, 10), Gait::run, 2}, {on_ground(50, 10)}};
  const RouteScore score = must(score_route(baked(level), route, {.body = {.stamina = 5}}));
  EXPECT_NEAR(score.seconds, 2 + 0.5 + 12.5, 1e-6);
  EXPECT_NEAR(score.stamina_debt, 7.5, 1e-6);
}

TEST(Score, DarknessCamouflageAndQuietConceal) {
  Level level = field(100, 100);
  level.areas.push_back({.polygon = rectangle(0, 60, 100, 100), .visibility = 0.25});
  const Map map = baked(level);
  const auto hazard = [&](double z, Gait gait, const RouteRequest& request) {
    const std::vector<Waypoint> route = {{on_ground(40, z), gait}, {on_ground(44, z)}};
    return must(score_route(map, route, request)).hazard;
  };
  EXPECT_GT(hazard(59, Gait::run, {.threats = {guard(10, 60, {1, 0})}}), 0);
  EXPECT_EQ(hazard(61, Gait::run, {.threats = {guard(10, 60, {1, 0})}}), 0);
  EXPECT_EQ(hazard(59, Gait::run, {.threats = {guard(10, 60, {1, 0})}, .body = {.visibility = 0.4}}), 0);
  Threat listener = guard(50, 50, {1, 0});
  listener.hearing = 15;
  EXPECT_GT(hazard(50, Gait::run, {.threats = {listener}}), 0);
  EXPECT_EQ(hazard(50, Gait::walk, {.threats = {listener}}), 0);
}

TEST(Score, RefusesBadRoutes) {
  const Map map = baked(field(10, 10));
  EXPECT_TRUE(refused(score_route(map, {}, {}), "at least one"));
  const std::vector<Waypoint> route = {{on_ground(1, 1), Gait::run, -1}};
  EXPECT_TRUE(refused(score_route(map, route, {}), "waypoints[0].wait"));
}

}  // namespace
}  // namespace covey::test
