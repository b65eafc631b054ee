#include "base/maths.hpp"
#include "support/worlds.hpp"

namespace covey::test {
namespace {

constexpr Body kWalker = {.radius = 0.3, .run_speed = 1.5};

// Runs until `done`, and checks at each step that no two bodies overlap by a tenth, and that all are on the mesh.
void run_cleanly(World& world, double seconds, const std::function<bool()>& done) {
  double least = kUnlimited;
  bool ended = false;
  run(world, seconds, [&] {
    least = std::min(least, least_gap(world));
    for (std::uint32_t i = 0; i < world.agent_slots(); ++i) {
      if (world.agent_at(i))
        must(world.map().nearest_point(must(world.agent(world.agent_at(i))).position, 1e-4, kWalker));
    }
    return ended = done();
  });
  EXPECT_TRUE(ended);
  EXPECT_GT(least, 0.9 * 0.6);
}

Level wall_with_door(double width) {
  return field(30, 16, {block(15, -1, 15.5, 8 - width / 2), block(15, 8 + width / 2, 15.5, 17)});
}

TEST(Avoidance, TwoExactlyHeadOnPass) {
  World world(baked(field(20, 10), kWalker));
  must(world.add_group({.body = kWalker}, ranks({5, 5}, 1, 1, 1), move_to(15, 5, 0.3, true)));
  must(world.add_group({.body = kWalker}, ranks({15, 5}, 1, 1, 1), move_to(5, 5, 0.3, true)));
  run_cleanly(world, 9, [&] { return world.agent_count() == 0; });
}

TEST(Avoidance, ACrowdPressesThroughANarrowDoor) {
  World world(baked(wall_with_door(1), kWalker));
  must(world.add_group({.body = kWalker}, ranks({6, 4}, 7, 10, 0.8), move_to(25, 8, 2, true)));
  run_cleanly(world, 70, [&] { return world.agent_count() == 0; });
}

TEST(Avoidance, TwoStreamsShareOneDoor) {
  World world(baked(wall_with_door(2), kWalker));
  must(world.add_group({.body = kWalker}, ranks({7, 5}, 5, 8, 0.8), move_to(28, 8, 1.5, true)));
  must(world.add_group({.body = kWalker}, ranks({20, 5}, 5, 8, 0.8), move_to(2, 8, 1.5, true)));
  run_cleanly(world, 80, [&] { return world.agent_count() == 0; });
}

TEST(Avoidance, IdleAgentsMakeWay) {
  World world(baked(field(20, 3), kWalker));
  must(world.add_group({.body = kWalker}, ranks({9, 0.45}, 4, 4, 0.7)));
  const GroupId mover = must(world.add_group({.body = kWalker}, ranks({2, 1.5}, 1, 1, 1), move_to(18, 1.5)));
  run_cleanly(world, 20, [&] { return all_arrived(world, mover); });
}

TEST(Avoidance, AGroupThatHasArrivedComesToRest) {
  for (const double within : {1.0, 6.0}) {
    World world(baked(field(50, 30)));
    const GroupId group = must(world.add_group({}, ranks({5, 10}, 8, 8, 1.2), move_to(35, 15, within)));
    run(world, 60);
    const std::vector<AgentState> before = states(world, group);
    run(world, 2);
    const std::vector<AgentState> after = states(world, group);
    for (std::size_t i = 0; i < after.size(); ++i) {
      EXPECT_LT(distance(before[i].position, after[i].position), 0.01);
      EXPECT_EQ(before[i].heading, after[i].heading);
      EXPECT_LT(distance(flat(after[i].position), {35, 15}), 8);
      EXPECT_TRUE(after[i].arrived || within < 6);
    }
  }
}

TEST(Avoidance, OneVeryLongFrameScattersNobody) {
  World world(baked(wall_with_door(2), kWalker));
  const GroupId group = must(world.add_group({.body = kWalker}, ranks({8, 5}, 6, 8, 0.8), move_to(25, 8, 4)));
  must(world.step(6));
  EXPECT_GT(least_gap(world), 0.9 * 0.6);
  for (const AgentState& state : states(world, group)) EXPECT_LE(length(state.velocity), 1.501);
}

TEST(Avoidance, AgentsOnOneSpotPartSmoothly) {
  World world(baked(field(20, 20), kWalker));
  const GroupId group = must(world.add_group({.body = kWalker}, ranks({10, 10}, 4, 3, 0)));
  run(world, 6, [&] {
    for (const AgentState& state : states(world, group)) EXPECT_LE(length(state.velocity), 1.501);
    return false;
  });
  EXPECT_GT(least_gap(world), 0.59);
}

TEST(Avoidance, LowPriorityGivesMoreWayWhateverTheSize) {
  constexpr Body kLarge = {.radius = 0.9, .run_speed = 1.5};
  World world(must(Map::bake(field(30, 20), {.bodies = {kWalker, kLarge}})));
  const GroupId strong =
      must(world.add_group({.body = kLarge, .steering = {.priority = 20}}, ranks({5, 10}, 1, 1, 1), move_to(25, 10)));
  const GroupId weak = must(world.add_group({.body = kWalker}, ranks({25, 10}, 1, 1, 1), move_to(5, 10)));
  double strong_aside = 0, weak_aside = 0;
  run(world, 18, [&] {
    EXPECT_GT(least_gap(world), 0.9 * 1.2);
    strong_aside = std::max(strong_aside, std::abs(states(world, strong)[0].position.z - 10));
    weak_aside = std::max(weak_aside, std::abs(states(world, weak)[0].position.z - 10));
    return false;
  });
  EXPECT_GT(weak_aside, 4 * strong_aside);
  EXPECT_TRUE(all_arrived(world, strong) && all_arrived(world, weak));
}

TEST(Avoidance, FloorsIgnoreEachOtherAndARampJoinsThem) {
  World world(baked(two_floors()));
  const std::array<Vec3, 1> above = {{{5, 4, 10}}};
  const GroupId upstairs = must(world.add_group({}, above));
  Vector<Vec3> below = ranks({3, 8}, 4, 4, 1.2);
  const GroupId climbers = must(world.add_group({}, below, {.type = OrderType::move, .goal = {14, 4, 5}, .within = 3}));
  run(world, 50, [&] { return all_arrived(world, climbers); });
  EXPECT_EQ(states(world, upstairs)[0].position, above[0]);
  for (const AgentState& state : states(world, climbers)) EXPECT_TRUE(state.arrived && state.position.y == 4);
}

}  // namespace
}  // namespace covey::test
