#include <cmath>
#include <numbers>

#include "base/random.hpp"
#include "support/worlds.hpp"

namespace covey::test {
namespace {

// When any member first comes within 3 m of the prey.
double catch_time(World& world, GroupId pack, GroupId prey, double limit) {
  run(world, limit, [&] {
    const std::vector<AgentState> all = states(world, pack);
    return std::any_of(all.begin(), all.end(), [&](const AgentState& each) {
      return distance(each.position, states(world, prey)[0].position) < 3;
    });
  });
  return world.time();
}

TEST(Sensors, CountWhatBruteForceCounts) {
  const Vector<Sector> sensors = {{50, 9}, {300, 3}};
  for (const bool blocked : {false, true}) {
    World world(baked(field(40, 40, {block(19.8, 5, 20.2, 35)})));
    Random random = {3};
    Vector<Vec3> places;
    for (int i = 0; i < 150; ++i)
      places.push_back(on_ground(random.between(1, 18) + (i % 2) * 20, random.between(1, 39)));
    const GroupId group = must(world.add_group({.steering = {sensors, blocked}}, places, {.type = OrderType::roam}));
    must(world.add_group({}, ranks({2, 2}, 5, 5, 3)));
    const std::vector<AgentState> before = states(world, group);
    must(world.step(1e-5));
    int wrong = 0, empty = 0;
    for (std::uint32_t i = 0; i < before.size(); ++i) {
      const auto shows = [&](const AgentState& other) {
        const Vec2 way = flat(other.position - before[i].position);
        const auto holds = [&](const Sector& sensor) {
          return length(way) > 0 && length(way) < sensor.radius &&
                 dot(unit(way), before[i].heading) > std::cos(sensor.angle * std::numbers::pi / 360);
        };
        return std::any_of(sensors.begin(), sensors.end(), holds) &&
               (!blocked ||
                must(world.map().line_of_sight(raised(before[i].position, 1.7), raised(other.position, 1.7))));
      };
      const std::uint32_t sensed = must(world.steering(world.agent_at(i))).sensed;
      wrong += sensed != std::count_if(before.begin(), before.end(), shows) ? 1 : 0;
      empty += sensed == 0 ? 1 : 0;
      EXPECT_EQ(must(world.agent(world.agent_at(i))).leader, sensed == 0);
    }
    // Agents are sensed up to a millimetre from where they stand.
    EXPECT_LE(wrong, 3);
    EXPECT_GT(empty, 0);
  }
}

TEST(Sensors, TheAngleAloneMakesACloudOrAFile) {
  // The share of near mates within 30 degrees of dead ahead or astern, which is a third by chance.
  const auto in_file = [](double angle) {
    World world(baked(field(300, 300)));
    const GroupId group = must(world.add_group({.steering = {.sensors = {{angle, 8}}}}, ranks({145, 145}, 7, 7, 2),
                                               {.type = OrderType::roam}));
    run(world, 25);
    const std::vector<AgentState> all = states(world, group);
    double pairs = 0, in_line = 0;
    for (const AgentState& one : all) {
      for (const AgentState& other : all) {
        const Vec2 way = flat(other.position - one.position);
        if (length(way) == 0 || length(way) > 6) continue;
        ++pairs;
        in_line += std::abs(dot(unit(way), one.heading)) > std::cos(std::numbers::pi / 6) ? 1 : 0;
      }
    }
    return in_line / pairs;
  };
  EXPECT_LT(in_file(270), 0.45);
  EXPECT_GT(in_file(60), 0.55);
}

TEST(Steering, KeepsToItsTurnRateAndAcceleration) {
  World world(baked(field(200, 200)));
  const GroupId group = must(world.add_group({.steering = {.turn_rate = 45, .acceleration = 2, .avoidance = false}},
                                             ranks({100, 100}, 1, 1, 1), move_to(190, 100)));
  AgentState last = states(world, group)[0];
  run(world, 1);
  EXPECT_NEAR(length(states(world, group)[0].velocity), 2, 1e-3);
  must(world.set_order(group, move_to(10, 100)));
  last = states(world, group)[0];
  run(world, 8, [&] {
    const AgentState now = states(world, group)[0];
    EXPECT_LE(std::abs(cross(last.heading, now.heading)), 45 * std::numbers::pi / 180 * kStep + 1e-4);
    last = now;
    return false;
  });
  EXPECT_LT(last.heading.x, -0.95);
}

TEST(Steering, FleesWandersAndTakesTheGamesForce) {
  World world(baked(field(200, 200)));
  const GroupId fleeing = must(world.add_group({}, ranks({100, 100}, 2, 2, 2),
                                               {.type = OrderType::flee, .goal = on_ground(98, 100), .reach = 20}));
  const GroupId strolling = must(world.add_group({}, ranks({30, 30}, 1, 1, 2), {.type = OrderType::wander}));
  const ForceHook wind = {[](std::uint32_t, Vec3, Vec2, void*) { return Vec2{0, 12}; }};
  const GroupId blown = must(world.add_group({.steering = {.force = wind}}, ranks({170, 20}, 1, 1, 2)));
  run(world, 15);
  for (const AgentState& state : states(world, fleeing)) {
    EXPECT_GE(distance(flat(state.position), {98, 100}), 20);
    EXPECT_LT(length(state.velocity), 0.01);
  }
  EXPECT_NEAR(length(states(world, strolling)[0].velocity), 1.5, 0.05);
  EXPECT_GT(states(world, blown)[0].position.z, 40);
}

TEST(Steering, AWeightThatIsChangedInARunScalesItsWish) {
  const Map map = baked(field(200, 200));
  World world(map);
  const GroupId group = must(world.add_group({}, ranks({100, 100}, 3, 3, 2), {.type = OrderType::roam}));
  run(world, 0.5);
  World changed = must(World::restore(map, world.save()));
  GroupDef def = must(changed.group(group));
  def.steering.weights.alignment *= 3;
  def.steering.weights.cohesion = 0;
  must(changed.set_group(group, def));
  must(world.step(kStep));
  must(changed.step(kStep));
  const SteeringReport before = must(world.steering(world.agent_at(4))),
                       after = must(changed.steering(world.agent_at(4)));
  EXPECT_GT(std::min(std::abs(before.alignment), std::abs(before.cohesion)), 0.1);
  EXPECT_NEAR(after.alignment, 3 * before.alignment, 1e-3);
  EXPECT_EQ(after.cohesion, 0);
  EXPECT_EQ(after.separation, before.separation);
}

TEST(Steering, SeekRunsThroughItsGoalAndComesBack) {
  World world(baked(field(60, 60)));
  const GroupId group =
      must(world.add_group({}, ranks({10, 30}, 1, 1, 1), {.type = OrderType::seek, .goal = on_ground(30, 30)}));
  const auto gap = [&] { return distance(flat(states(world, group)[0].position), {30, 30}); };
  run(world, 6, [&] { return gap() < 0.3; });
  EXPECT_NEAR(world.time(), 20.0 / 4 + 4.0 / (2 * 8), 0.2);
  EXPECT_NEAR(length(states(world, group)[0].velocity), 4, 0.05);
  double travelled = 0;
  run(world, 10, [&] {
    EXPECT_LT(gap(), 4);
    travelled += length(states(world, group)[0].velocity) * kStep;
    return false;
  });
  EXPECT_GT(travelled, 5);
}

TEST(Steering, EvadeRunsFromWhereTheHunterIsGoing) {
  World world(baked(field(200, 200)));
  const GroupId hunter = must(world.add_group({}, ranks({100, 85}, 1, 1, 1)));
  const GroupId prey = must(
      world.add_group({}, ranks({100, 100}, 1, 1, 1), {.type = OrderType::evade, .target_group = hunter, .reach = 40}));
  // It is held in place, yet seen as running along +x, so that in 1.5 s it would be 6 m on.
  const auto hold_hunter = [&] { return !world.move_agent(world.agent_at(0), on_ground(100, 85), {4, 0}); };
  run(world, 4, hold_hunter);
  const AgentState running = states(world, prey)[0];
  EXPECT_GT(dot(running.heading, unit(flat(running.position) - Vec2{106, 85})), 0.999);
  run(world, 10, hold_hunter);
  EXPECT_NEAR(distance(flat(states(world, prey)[0].position), {106, 85}), 41, 1);
}

TEST(Pursuit, MatchesTheClosedForms) {
  // Prey at 3 m/s passes 40 m abeam of a hunter at 4 m/s.
  for (const auto& [type, seconds] :
       {std::pair{OrderType::chase, 40.0 * 4 / 7}, {OrderType::intercept, 40 / std::sqrt(7.0)}}) {
    World world(baked(field(200, 60)));
    const GroupId prey = must(world.add_group({.speed = 3}, ranks({10, 50}, 1, 1, 1),
                                              {.type = OrderType::follow, .points = {on_ground(190, 50)}}));
    const GroupId pack = must(world.add_group({}, ranks({10, 10}, 1, 1, 1), {.type = type, .target_group = prey}));
    EXPECT_NEAR(catch_time(world, pack, prey, 40), seconds - 1, 1.5);
    must(world.remove_group(prey));
    EXPECT_EQ(run(world, 0.1).count(EventType::target_lost), 1U);
  }
}

TEST(Pursuit, GoesRoundAWallAfterPreyThatTheGameMoves) {
  World world(baked(field(60, 60, {block(29, 0, 31, 50)})));
  const GroupId prey = must(world.add_group({}, ranks({40, 5}, 1, 1, 1)));
  const GroupId pack =
      must(world.add_group({}, ranks({15, 5}, 2, 2, 1.5), {.type = OrderType::intercept, .target_group = prey}));
  must(world.move_agent(world.agent_at(0), on_ground(50, 10), {5, 0}));
  EXPECT_LT(catch_time(world, pack, prey, 40), 30);
}

TEST(Guidance, NoPocketTrapsAFlockAndACutWayIsPlannedAgain) {
  World world(baked(field(60, 60, {block(30, 15, 31, 45), block(15, 15, 30, 16), block(15, 44, 30, 45)})));
  const GroupId group = must(world.add_group({}, ranks({22, 25}, 5, 6, 1.1), move_to(50, 30, 3, true)));
  run(world, 2);
  must(world.map().add_obstacle(block(29, -1, 31, 15)));
  EXPECT_EQ(run(world, 60, [&] { return states(world, group).empty(); }).count(EventType::left), 30U);
}

TEST(Guidance, AnUnreachableGoalGivesOneEventAndALinkOpensIt) {
  World world(baked(field(40, 20, {block(19, -1, 21, 21)})));
  const GroupId group = must(world.add_group({}, ranks({4, 8}, 3, 3, 1.2), move_to(35, 10, 3)));
  EXPECT_EQ(run(world, 15).count(EventType::unreachable), 1U);
  for (const AgentState& state : states(world, group)) EXPECT_GT(state.position.x, 15);
  must(world.map().add_link({on_ground(18, 4), on_ground(22, 4), false, 1}));
  run(world, 30);
  EXPECT_TRUE(all_arrived(world, group));
}

TEST(Guidance, ACautiousFlockKeepsOutOfSight) {
  const Threat watcher = guard(50, 45, {0, -1}, 120, 35);
  std::array<int, 2> sightings = {};
  for (const bool cautious : {false, true}) {
    World world(baked(field(100, 50, {block(20, 19, 80, 20)})));
    must(world.add_threat(watcher));
    const GroupId group =
        must(world.add_group({.caution = cautious ? 100.0 : 0}, ranks({3, 24}, 4, 4, 1.2), move_to(95, 26, 4)));
    run(world, 45, [&] {
      for (const AgentState& state : states(world, group))
        sightings[cautious] += must(world.map().sees(watcher, 0, state.position));
      return all_arrived(world, group);
    });
    EXPECT_TRUE(all_arrived(world, group));
  }
  EXPECT_GT(sightings[0], 1000);
  EXPECT_LT(sightings[1], sightings[0] / 50);
}

TEST(Guidance, ThreatsThatTheGameMovesInEveryStepCostAFlockOneRouteInThreeSeconds) {
  const auto rays_in = [](double seconds) {
    int rays = 0;
    World world(baked(field(100, 50, {block(20, 19, 80, 20)})));
    world.map().set_sight_hook({[](Vec3, Vec3, void* count) { return ++*static_cast<int*>(count) > 0; }, &rays});
    const ThreatId id = must(world.add_threat(guard(50, 45, {0, -1}, 120, 35)));
    must(world.add_group({}, ranks({3, 24}, 2, 2, 1.2), move_to(95, 26, 4)));
    run(world, seconds, [&] { return !world.set_threat(id, guard(50 + world.time(), 45, {0, -1}, 120, 35)); });
    return rays;
  };
  EXPECT_EQ(rays_in(2.9), rays_in(kStep));
  EXPECT_GT(rays_in(3.2), rays_in(kStep));
}

}  // namespace
}  // namespace covey::test
