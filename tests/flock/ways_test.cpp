// The ways that flocks follow, against single path queries.
#include <numbers>

#include "covey/path.hpp"
#include "world/towns.hpp"

namespace covey::test {
namespace {

// Turns and speeds up at once, and minds nobody, so that its time is that of its way.
const GroupDef kNimble = {
    .steering = {
        .sensors = {{1, 0.01}}, .weights = {.goal = 20}, .turn_rate = 3600, .acceleration = 200, .avoidance = false}};

TEST(Ways, EachMemberOfAScatteredFlockTakesNearlyTheQuickestPath) {
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    Level level = seed % 3 == 2 ? two_floors() : town(4, seed);
    if (seed % 3 == 1) {
      level.areas = {{.polygon = rectangle(20, 5, 45, 50), .speed = 0.4},
                     {.polygon = rectangle(0, 60, 72, 64), .speed = 1.5}};
      level.links = {{on_ground(5, 5), on_ground(66, 8), true, 0}};
    }
    const Map map = baked(level);
    Random random = {seed};
    Vector<Vec3> places;
    for (int i = 0; i < 40; ++i) places.push_back(random_spot(map, random));
    const Vec3 goal = seed % 3 == 2 ? Vec3{5, 4, 5} : random_spot(map, random);
    World world(map, {.planning_work = kAllWork});
    must(world.add_group(kNimble, places, {.type = OrderType::move, .goal = goal, .within = 2, .exit = true}));
    const Log log = run(world, 60, [&] { return world.agent_count() == 0; });
    EXPECT_EQ(log.count(EventType::arrived), places.size()) << "seed " << seed;
    for (const Event& event : log.events) {
      const double quickest = must(find_path(map, {places[event.agent.index], goal})).seconds;
      // One that takes the way of a neighbour 3 m off may go up to 6 m farther, which is 1.5 s.
      EXPECT_LT(event.time, 1.06 * quickest + 1.5) << "seed " << seed << ", agent " << event.agent.index;
    }
  }
}

TEST(Ways, AFlockInOnePlaceSharesAFewSearches) {
  const auto work_for = [](int side) {
    World world(baked(town(6)), {.planning_work = kAllWork});
    must(world.add_group({}, ranks({1, 1}, side, side, 0.9), move_to(94, 70, 8)));
    std::uint64_t work = 0;
    run(world, 3, [&] { return (work += world.planning().work) == 0; });
    return work;
  };
  // A hundred members stand on 8 by 8 m, where at most 16 can be 3 m apart.
  EXPECT_LT(work_for(10), 16 * work_for(1));
}

TEST(Ways, ACrowdUsesBothSidesOfAWideGate) {
  World world(baked(field(60, 40, {block(30, -1, 31, 17), block(30, 23, 31, 41)})));
  const GroupId group = must(world.add_group({}, ranks({20, 26}, 8, 10, 1), move_to(55, 20, 3, true)));
  must(world.add_group({}, ranks({20, 5}, 8, 10, 1), move_to(55, 20, 3, true)));
  std::array<int, 3> thirds = {};
  run(world, 40, [&] {
    for (const AgentState& state : states(world, group)) {
      if (std::abs(state.position.x - 30.5) < 0.5) ++thirds[static_cast<std::size_t>((state.position.z - 17) / 2)];
    }
    return world.agent_count() == 0;
  });
  EXPECT_LT(world.time(), 30);
  EXPECT_GT(thirds[1], thirds[2] / 4);
}

TEST(Ways, ThoseWhoAreCrowdedAsideTakeTheOtherSideOfAHouse) {
  // From where every member starts, the way is through the gap of 1.2 m. The house's other side is a little longer.
  World world(baked(field(60, 40, {block(30, 21.2, 34, 41), block(30, 18, 34, 20)})));
  const GroupId group = must(world.add_group({}, ranks({5, 20}, 20, 6, 1), move_to(55, 20.6, 3, true)));
  int on_other_side = 0;
  run(world, 25, [&] {
    for (const AgentState& state : states(world, group))
      on_other_side += std::abs(state.position.x - 32) < 0.1 && state.position.z < 18 ? 1 : 0;
    return world.agent_count() == 0;
  });
  EXPECT_GT(on_other_side, 9);
}

TEST(Ways, MembersKeepGoingWhileACutWayIsSearchedAgain) {
  World world(baked(town(6)), {.planning_work = 100});
  const GroupId group = must(world.add_group({}, ranks({3, 45}, 1, 1, 1), move_to(94, 50)));
  run(world, 5, [&] { return length(states(world, group)[0].velocity) > 3.9; });
  must(world.map().add_obstacle(block(70, 20, 71, 80)));
  int steps_searching = 0;
  run(world, 60, [&] {
    if (world.planning().waiting > 0 && world.time() < 12) {
      ++steps_searching;
      EXPECT_GT(length(states(world, group)[0].velocity), 2);
    }
    return all_arrived(world, group);
  });
  EXPECT_GT(steps_searching, 3);
  EXPECT_TRUE(all_arrived(world, group));
}

TEST(Ways, ADoorThatOpensMudThatComesAndALinkThatShutsChangeTheWay) {
  for (int change = 0; change < 3; ++change) {
    Level level = field(60, 60, {block(29, -1, 31, 8), block(29, 12, 31, 50)});
    World world(baked(level));
    Map& map = world.map();
    const ObstacleId door = must(map.add_obstacle(block(29, 7, 31, 13)));
    const LinkId link = must(map.add_link({on_ground(28, 20), on_ground(32, 20)}));
    must(map.enable_link(link, change == 2));
    if (change == 1) must(map.remove_obstacle(door));
    const GroupId group = must(world.add_group(kNimble, ranks({3, 14}, 1, 1, 1), move_to(57, 14)));
    run(world, 1);
    if (change == 0) must(map.remove_obstacle(door));
    if (change == 1) must(map.add_area({.polygon = rectangle(25, 0, 35, 20), .speed = 0.05}));
    if (change == 2) must(map.enable_link(link, false));
    const double quickest = must(find_path(map, {states(world, group)[0].position, {57, 0, 14}})).seconds;
    run(world, 60, [&] { return all_arrived(world, group); });
    EXPECT_NEAR(world.time(), 1 + quickest, 1) << "change " << change;
  }
}

TEST(Ways, AFlockWhoseRouteIsSlowToComeSetsOutAfterTwoSeconds) {
  World world(baked(town(6)), {.planning_work = 40});
  must(world.add_threat(guard(49, 2, {0, 1}, 120, 90)));
  const GroupId group = must(world.add_group({}, ranks({3, 45}, 2, 2, 1.5), move_to(94, 50, 3)));
  run(world, 5, [&] { return length(states(world, group)[0].velocity) > 0.1; });
  EXPECT_NEAR(world.time(), 2.1, 0.2);
  EXPECT_GT(world.planning().waiting, 0U);
}

TEST(Settings, CohesionScaleAndDropBackFollowTheSensorUnlessTheyAreSet) {
  const auto position_after = [](const Steering& steering) {
    World world(baked(field(100, 100)));
    const GroupId group =
        must(world.add_group({.steering = steering}, ranks({45, 45}, 5, 5, 1.2), {.type = OrderType::roam}));
    run(world, 2);
    return states(world, group)[12].position;
  };
  const Vector<Sector> narrow = {{60, 8}};
  const double half_angle = std::numbers::pi / 6;
  const double scale = 1 / (half_angle * (0.7 + 0.6 * half_angle));
  const Vec3 by_default = position_after({.sensors = narrow});
  EXPECT_EQ(position_after({.sensors = narrow, .cohesion_scale = scale, .drop_back = 0.6}), by_default);
  EXPECT_NE(position_after({.sensors = narrow, .cohesion_scale = 1}), by_default);
  EXPECT_NE(position_after({.sensors = narrow, .drop_back = 0}), by_default);
  EXPECT_TRUE(refused(validate(GroupDef{.steering = {.drop_back = 2}}), "steering.drop_back"));
  EXPECT_TRUE(refused(validate(GroupDef{.steering = {.cohesion_scale = NAN}}), "steering.cohesion_scale"));
}

}  // namespace
}  // namespace covey::test
