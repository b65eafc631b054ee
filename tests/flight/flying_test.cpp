// Flocks in the air and under water, through a world.
#include "base/maths.hpp"
#include "flight/skies.hpp"
#include "support/allocations.hpp"

namespace covey::test {
namespace {

GroupDef birds(Flight flight = {.low = 1, .high = 10, .climb = 35}) { return {.body = kBird, .flight = flight}; }

Vector<Vec3> cube_of(Vec3 corner, int across, double gap = 1) {
  Vector<Vec3> places;
  for (int x = 0; x < across; ++x) {
    for (int y = 0; y < across; ++y) {
      for (int z = 0; z < across; ++z) places.push_back(corner + Vec3{x * gap, y * gap, z * gap});
    }
  }
  return places;
}

Order fly_to(Vec3 goal, double within = 2) { return {.type = OrderType::move, .goal = goal, .within = within}; }
Vec3 velocity_of(const AgentState& state) { return at_height(state.velocity, state.flight.vertical_speed); }

// The worst that a group has done in any step.
struct Worst {
  double clearance = kUnlimited, gap = kUnlimited, lowest = kUnlimited, highest = -kUnlimited, climb = 0, speed = 0;

  void note(const World& world, GroupId group, const Sky& sky) {
    gap = std::min(gap, least_gap(world));
    for (const AgentState& state : states(world, group)) {
      const double height = state.position.y - terrain_height(world.map().level(), flat(state.position));
      const Vec3 velocity = velocity_of(state);
      clearance = std::min(clearance, sky.clearance(state.position));
      lowest = std::min(lowest, height);
      highest = std::max(highest, height);
      speed = std::max(speed, length(velocity));
      if (length(velocity) > 4.01)
        climb = std::max(climb, maths::degrees(std::asin(std::abs(velocity.y) / length(velocity))));
    }
  }

  void expect_within(const Flight& flight, double band_slack = 0.01) const {
    EXPECT_GT(clearance, kBird.radius - 0.005);
    EXPECT_GT(gap, 0.9 * 2 * kBird.radius);
    EXPECT_GT(lowest, flight.low - band_slack);
    EXPECT_LT(highest, flight.high + band_slack);
    EXPECT_LT(climb, flight.climb + 0.5);
    EXPECT_LT(speed, kBird.run_speed + 0.01);
  }
};

TEST(Flying, AFlockPassesWindowsWithinEveryLimit) {
  for (std::uint64_t seed = 0; seed < rounds(4); ++seed) {
    SCOPED_TRACE(seed);
    const Sky sky = windows(seed, seed % 4 == 3 ? 1.3 : 2.5);
    World world(sky.bake(seed % 2 == 0 ? Build::prisms : Build::triangles));
    const GroupId flock = must(world.add_group(birds(), cube_of({2, 2, 10}, 3), fly_to({56, 5, 12})));
    Worst worst;
    run(world, 60, [&] {
      worst.note(world, flock, sky);
      return all_arrived(world, flock);
    });
    for (const AgentState& bird : states(world, flock))
      EXPECT_TRUE(bird.arrived) << bird.position.x << ", " << bird.position.y << ", " << bird.position.z;
    worst.expect_within(*birds().flight);
  }
}

TEST(Flying, RoamersKeepMovingBetweenWalls) {
  const Sky sky = windows(7);
  World world(sky.bake(Build::triangles));
  const GroupId flock = must(world.add_group(birds(), cube_of({32, 2, 10}, 3), {.type = OrderType::roam}));
  Worst worst;
  std::vector<double> metres(27);
  run(world, 20, [&] {
    worst.note(world, flock, sky);
    const std::vector<AgentState> all = states(world, flock);
    for (std::size_t i = 0; i < all.size(); ++i) metres[i] += length(velocity_of(all[i])) * kStep;
    return false;
  });
  worst.expect_within(*birds().flight);
  EXPECT_GT(*std::min_element(metres.begin(), metres.end()), 0.8 * 8 * 20);
}

TEST(Flying, TwoFlocksCrossHeadOn) {
  const Sky sky = {{60, 20}, {}};
  World world(sky.bake(Build::prisms));
  const GroupId east = must(world.add_group(birds(), cube_of({3, 4, 9}, 3), fly_to({56, 5, 10}, 0.5)));
  const GroupId west = must(world.add_group(birds(), cube_of({54, 4, 9}, 3), fly_to({4, 5, 10}, 0.5)));
  Worst worst;
  run(world, 25, [&] {
    worst.note(world, east, sky);
    return false;
  });
  EXPECT_TRUE(all_arrived(world, east) && all_arrived(world, west));
  worst.expect_within(*birds().flight);
  for (const AgentState& state : states(world, east)) EXPECT_LT(length(velocity_of(state)), 0.01);
}

TEST(Flying, ABandFollowsHills) {
  const Flight flight = {.low = 2, .high = 4, .climb = 25, .follows_ground = true};
  World world(baked(hills(100), kBird));
  const GroupId flock = must(world.add_group(birds(flight), ranks({4, 4}, 4, 4, 1), fly_to(on_ground(92, 80), 3)));
  Worst worst;
  run(world, 40, [&] {
    worst.note(world, flock, {{100, 100}, {}});
    return all_arrived(world, flock);
  });
  EXPECT_TRUE(all_arrived(world, flock));
  worst.expect_within(flight, 0.1);
}

TEST(Flying, FishStayUnderTheSurfaceAndOffTheBed) {
  World world(baked(hills(100), kBird));
  const Flight sea = {.low = 0.5, .high = 20, .follows_ground = true, .surface = 7};
  const GroupId school = must(world.add_group(birds(sea), cube_of({42, 3, 3}, 2), {.type = OrderType::roam}));
  run(world, 30, [&] {
    for (const AgentState& fish : states(world, school)) {
      EXPECT_LT(fish.position.y + kBird.radius, 7.001);
      EXPECT_GT(fish.position.y - terrain_height(world.map().level(), flat(fish.position)), 0.4);
    }
    return HasFailure();
  });
}

TEST(Flying, OneThatCannotHoverCirclesItsGoalAndBanks) {
  World world(Sky{{80, 80}, {}}.bake(Build::prisms));
  const GroupId gull = must(world.add_group(birds({.least_speed = 5}), {{{5, 10, 5}}}, fly_to({40, 15, 40}, 1)));
  run(world, 2);
  EXPECT_GT(states(world, gull)[0].flight.pitch, 2);
  run(world, 25, [&] {
    EXPECT_GT(length(velocity_of(states(world, gull)[0])), 4.999);
    return HasFailure();
  });
  const AgentState before = states(world, gull)[0];
  run(world, kStep);
  const AgentState after = states(world, gull)[0];
  EXPECT_TRUE(after.arrived);
  EXPECT_LT(distance(after.position, {40, 15, 40}), 7);
  const double turn_rate = std::asin(cross(before.heading, after.heading)) / kStep;
  EXPECT_NEAR(after.flight.bank, maths::degrees(std::atan(length(after.velocity) * turn_rate / 9.81)), 2);
  EXPECT_GT(std::abs(after.flight.bank), 20);
}

TEST(Flying, AGoalStraightAboveIsReachedWithinTheClimb) {
  const Sky sky = {{30, 30}, {}};
  World world(sky.bake(Build::prisms));
  const Flight flight = {.low = 1, .high = 40, .climb = 20};
  const GroupId drone = must(world.add_group(birds(flight), {{{15, 2, 15}}}, fly_to({15, 35, 15}, 0.1)));
  Worst worst;
  run(world, 40, [&] {
    worst.note(world, drone, sky);
    return all_arrived(world, drone);
  });
  EXPECT_TRUE(all_arrived(world, drone));
  worst.expect_within(flight);
}

// The mean over a flock's members of how far their neighbours lie ahead or behind, over how far they lie aside.
double stretch_of(double cone) {
  World world(Sky{{400, 400}, {}}.bake(Build::prisms));
  GroupDef def = birds({.low = 2, .high = 40});
  def.steering.sensors = {{cone, 8}};
  const GroupId flock = must(world.add_group(def, cube_of({198, 18, 198}, 4, 1.2), {.type = OrderType::roam}));
  run(world, 20);
  double along = 0, aside = 0;
  const std::vector<AgentState> all = states(world, flock);
  for (const AgentState& one : all) {
    for (const AgentState& other : all) {
      const Vec3 way = other.position - one.position;
      if (length(way) > 8) continue;
      const Vec3 heading = velocity_of(one) * (1 / length(velocity_of(one)));
      along += std::abs(dot(way, heading));
      aside += length(cross(way, heading));
    }
  }
  return along / aside;
}

TEST(Flying, AWideConeGivesACloudAndANarrowOneAStream) {
  EXPECT_LT(stretch_of(300), 1.2);
  EXPECT_GT(stretch_of(60), 2.5);
}

TEST(Flying, PursuitGoesBetweenTheAirAndTheGround) {
  const Map map = Sky{{200, 100}, {{{60, 0, 20}, {62, 30, 80}}}}.bake(Build::prisms, {kBird, Body{}});
  const auto seconds_to_catch = [&](OrderType type) {
    World world(map);
    const Order dash = {.type = OrderType::follow, .points = {on_ground(190, 95)}};
    const GroupId runner = must(world.add_group({}, {{on_ground(70, 5)}}, dash));
    const GroupId gulls =
        must(world.add_group(birds(), cube_of({40, 6, 60}, 2), {.type = type, .target_group = runner}));
    run(world, 60, [&] { return distance(states(world, gulls)[0].position, states(world, runner)[0].position) < 3; });
    return world.time();
  };
  EXPECT_LT(seconds_to_catch(OrderType::chase), 25);
  EXPECT_LT(seconds_to_catch(OrderType::intercept), seconds_to_catch(OrderType::chase));

  World world(map);
  const GroupId kite = must(world.add_group(birds(), {{{90, 8, 50}}}));
  const GroupId dog =
      must(world.add_group({}, {{on_ground(120, 50)}}, {.type = OrderType::chase, .target_group = kite}));
  run(world, 12);
  EXPECT_LT(flat_distance(states(world, dog)[0].position, {90, 0, 50}), 3);
}

TEST(Flying, PreyKeepAwayFromAHawk) {
  const auto closest_pass = [](OrderType type) {
    World world(Sky{{200, 200}, {}}.bake(Build::prisms));
    GroupDef slow = birds({.low = 2, .high = 40});
    slow.speed = 6;
    const GroupId hawk = must(world.add_group(slow, {{{100, 20, 70}}}));
    const GroupId prey = must(world.add_group(birds({.low = 2, .high = 40}), cube_of({99, 19, 99}, 3),
                                              {.type = type, .target_group = hawk, .reach = 15}));
    must(world.set_order(hawk, {.type = OrderType::chase, .target_group = prey}));
    double least = kUnlimited;
    run(world, 12, [&] {
      for (const AgentState& bird : states(world, prey))
        least = std::min(least, distance(bird.position, states(world, hawk)[0].position));
      return false;
    });
    return least;
  };
  EXPECT_LT(closest_pass(OrderType::idle), 1);
  EXPECT_GT(closest_pass(OrderType::evade), 4);
}

TEST(Flying, FleesAPointFollowsPointsAndTakesAGoalEach) {
  World world(windows(1).bake(Build::prisms));
  const Vec3 fire = {36, 2, 3};
  const GroupId fleeing =
      must(world.add_group(birds(), {{{36, 3, 5}}}, {.type = OrderType::flee, .goal = fire, .reach = 12}));
  const GroupId tour =
      must(world.add_group(birds(), {{{2, 3, 2}}}, {.type = OrderType::follow, .points = {{18, 9, 3}, {3, 2, 20}}}));
  const Vector<Vec3> goals = {{50, 2, 3}, {58, 9, 22}};
  const GroupId pair = must(
      world.add_group(birds(), {{{3, 3, 8}, {3, 3, 9}}}, {.type = OrderType::move, .goals = goals, .within = 0.2}));
  run(world, 3);
  EXPECT_GT(distance(states(world, fleeing)[0].position, fire), 8);
  double nearest_to_first = kUnlimited;
  run(world, 40, [&] {
    nearest_to_first = std::min(nearest_to_first, distance(states(world, tour)[0].position, {18, 9, 3}));
    return false;
  });
  EXPECT_LT(nearest_to_first, 1);
  EXPECT_LT(distance(states(world, tour)[0].position, {3, 2, 20}), 0.3);
  for (std::size_t i = 0; i < 2; ++i) EXPECT_LT(distance(states(world, pair)[i].position, goals[i]), 0.3);
}

TEST(Flying, WaitsAtAShutWayAndGoesOnWhenItOpens) {
  World world(Sky{{40, 10}, {}}.bake(Build::prisms));
  const ObstacleId gate = must(world.map().add_obstacle(block(19, -1, 21, 11, 20)));
  const GroupId flock = must(world.add_group(birds(), cube_of({3, 3, 3}, 2), fly_to({35, 5, 5})));
  EXPECT_EQ(run(world, 10).count(EventType::unreachable), 1U);
  EXPECT_GT(states(world, flock)[0].position.x, 15);
  must(world.map().remove_obstacle(gate));
  EXPECT_EQ(run(world, 12).count(EventType::arrived), 8U);
}

TEST(Flying, AMovingObstaclePushesFlyersAside) {
  World world(Sky{{40, 20}, {}}.bake(Build::prisms));
  const GroupId flock = must(world.add_group(birds(), cube_of({12, 2, 9}, 2)));
  const ObstacleId crane = must(world.map().add_obstacle(block(2, 6, 6, 14, 12)));
  for (int step = 1; step < 100; ++step) {
    must(world.map().move_obstacle(crane, {0.2, 0, 0}));
    must(world.step(kStep));
    const Sky now = {{40, 20}, {{{2 + 0.2 * step, 0, 6}, {6 + 0.2 * step, 12, 14}}}};
    for (const AgentState& bird : states(world, flock)) ASSERT_GT(now.clearance(bird.position), 0.245) << step;
  }
  must(world.map().add_obstacle(block(-1, -1, 41, 21, 50)));
  EXPECT_EQ(run(world, 1).count(EventType::trapped), 8U);
}

TEST(Flying, LandsWalksAndTakesOffWhenSomethingComesNear) {
  World world(Sky{{80, 60}, {}}.bake(Build::prisms, {kBird, Body{}}));
  const Flight flight = {.low = 4, .high = 15, .least_speed = 3, .scare_distance = 4, .calm_seconds = 3};
  Order feed = {.type = OrderType::move, .goal = on_ground(40, 30), .within = 4, .land = true};
  const GroupId pigeons = must(world.add_group(birds(flight), cube_of({5, 8, 5}, 3), feed));
  const auto count_aloft = [&] {
    const std::vector<AgentState> all = states(world, pigeons);
    return std::count_if(all.begin(), all.end(), [](const AgentState& bird) { return bird.flight.aloft; });
  };
  const Log landing = run(world, 25);
  EXPECT_EQ(landing.count(EventType::landed), 27U);
  EXPECT_EQ(landing.count(EventType::arrived), 27U);

  must(world.set_order(pigeons, {.type = OrderType::wander, .land = true}));
  run(world, 2);
  for (const AgentState& bird : states(world, pigeons)) {
    EXPECT_EQ(bird.position.y, 0);
    EXPECT_LT(length(bird.velocity), kBird.walk_speed + 0.01);
  }
  must(world.add_group({}, {{on_ground(25, 30)}}, move_to(78, 30, 1, true)));
  EXPECT_EQ(run(world, 6).count(EventType::took_off), 27U);
  EXPECT_EQ(count_aloft(), 27);
  run(world, 30);
  EXPECT_EQ(count_aloft(), 0);

  must(world.set_order(pigeons, {.type = OrderType::roam}));
  run(world, 5);
  for (const AgentState& bird : states(world, pigeons)) EXPECT_GT(bird.position.y, 3.9);
}

TEST(Flying, AGuardSeesADroneOverAWallButNotBehindIt) {
  const auto sightings_at = [](double height) {
    World world(Sky{{40, 20}, {{{14, 0, 0}, {15, 4, 20}}}}.bake(Build::prisms, {kBird, Body{}}));
    GroupDef drone = birds();
    drone.team = 1;
    must(world.add_group(drone, {{{18, height, 10}}}));
    must(world.add_group({.kind = GroupKind::squad, .team = 2}, {{on_ground(3, 10)}},
                         {.type = OrderType::guard, .facing = {1, 0}}));
    return run(world, 10).count(EventType::spotted);
  };
  EXPECT_GE(sightings_at(8), 1U);
  EXPECT_EQ(sightings_at(4), 0U);
}

TEST(Flying, ACautiousFlockKeepsOutOfView) {
  const auto seen_seconds = [](double caution) {
    World world(Sky{{80, 60}, {{{12, 0, 34}, {68, 7, 35}}}}.bake(Build::prisms));
    const Threat post = guard(40, 2, {0, 1}, 70, 70);
    must(world.add_threat(post));
    GroupDef def = birds();
    def.caution = caution;
    const GroupId flock = must(world.add_group(def, cube_of({3, 7, 29}, 2), fly_to({77, 8, 30})));
    double seconds = 0;
    run(world, 30, [&] {
      for (const AgentState& bird : states(world, flock))
        seconds += must(sees_flyer(world.map(), post, 0, bird.position, kBird)) ? kStep / 8 : 0;
      return all_arrived(world, flock);
    });
    EXPECT_TRUE(all_arrived(world, flock));
    return seconds;
  };
  EXPECT_GT(seen_seconds(0), 4);
  EXPECT_LT(seen_seconds(100), 0.4);
}

TEST(Flying, TheGameCanMoveAFlyer) {
  World world(windows(3).bake(Build::prisms));
  const GroupId group = must(world.add_group(birds(), {{{2, 3, 2}}}, fly_to({25, 6, 20}, 1)));
  const AgentId drone = world.agent_at(0);
  must(world.set_mover(drone, Mover::game));
  run(world, 30, [&] {
    const AgentState state = must(world.agent(drone));
    const Vec3 wanted = at_height(state.wanted_velocity, state.flight.wanted_vertical_speed);
    must(world.move_agent(drone, state.position + wanted * kStep));
    return state.arrived;
  });
  EXPECT_TRUE(all_arrived(world, group));
}

TEST(Flying, BadStartsAreMovedWithANoticeOrRefused) {
  std::vector<std::string> notices;
  const auto write = [](const char* text, void* list) {
    static_cast<std::vector<std::string>*>(list)->emplace_back(text);
  };
  const Sky sky = {{40, 40}, {{{10, 0, 10}, {20, 30, 20}}}};
  World world(sky.bake(Build::prisms), {.log = {write, &notices}});
  const GroupId flock = must(world.add_group(birds(), {{{5, 5, 5}, {11, 5, 15}}}, fly_to({30, 99, 30})));
  ASSERT_EQ(notices.size(), 2U);
  EXPECT_TRUE(notices[0].starts_with("members[1]"));
  EXPECT_TRUE(notices[1].starts_with("goal"));
  EXPECT_GE(sky.clearance(states(world, flock)[1].position), kBird.radius);
  must(world.set_order(flock, fly_to({30, 99, 30})));
  EXPECT_EQ(notices.size(), 2U);
  must(world.set_order(flock, fly_to({30, 3, 30})));
  EXPECT_EQ(must(world.order(flock)).goal.y, 3);

  EXPECT_TRUE(refused(world.add_agent(flock, {90, 5, 5}), "outside the level"));
  EXPECT_TRUE(refused(world.add_group({.kind = GroupKind::squad, .flight = Flight()}), "only a flock"));
  EXPECT_TRUE(refused(world.add_group({.body = kBird}, {}, {.land = true}), "land"));
  EXPECT_TRUE(refused(world.add_group(birds({.least_speed = 9})), "flight.least_speed"));
  EXPECT_TRUE(refused(world.set_group(flock, {.body = kBird}), "flight"));
}

World busy_sky(const Map& map, WorldDef def = {}) {
  def.planning_work = 1500;
  World world(map, def);
  must(world.add_threat(guard(28, 2, {0, 1}, 60, 12)));
  const GroupId movers = must(world.add_group(birds(), cube_of({2, 2, 10}, 3), fly_to({56, 5, 12})));
  GroupDef wide = birds({.low = 1, .high = 40, .least_speed = 3});
  wide.steering.sensors = {{90, 9}, {300, 2}};
  must(world.add_group(wide, cube_of({25, 14, 5}, 7, 1.5), {.type = OrderType::roam}));
  must(world.add_group(birds(), {{{50, 5, 3}}}, {.type = OrderType::intercept, .target_group = movers}));
  must(world.add_group(birds({.scare_distance = 9, .calm_seconds = 0.5}), ranks({3, 2}, 2, 2, 1),
                       {.type = OrderType::wander, .land = true}));
  return world;
}

TEST(Flying, TheBitsAreTheSameOnAnyVectorsAndThreadsAndAfterARestore) {
  const Map map = windows(5).bake(Build::triangles);
  // Three workers take the items backward.
  const auto enqueue = [](TaskFunction task, std::uint32_t count, void* context, void* /*user*/) -> void* {
    for (std::uint32_t item = count; item-- > 0;) task(item, item + 1, item % 3, context);
    return nullptr;
  };
  World plain = busy_sky(map);
  World scalar = busy_sky(map, {.simd = Simd::scalar});
  World shared = busy_sky(map, {.tasks = {3, enqueue, [](void*, void*) {}}, .simd = Simd::bits128});
  World restored = busy_sky(map);
  for (int step = 0; step < 60; ++step) {
    for (World* world : {&plain, &scalar, &shared, &restored}) {
      if (step == 20) must(world->map().add_obstacle(block(6, 8, 8, 14, 20)));
      if (step == 31) must(world->remove_agent(world->agent_at(40)));
      must(world->step(0.1));
    }
    if (step % 4 == 0) restored = must(World::restore(map, restored.save()));
    ASSERT_EQ(restored.state_hash(), plain.state_hash()) << step;
  }
  EXPECT_EQ(scalar.state_hash(), plain.state_hash());
  EXPECT_EQ(shared.state_hash(), plain.state_hash());
}

TEST(Flying, SensorsAreCones) {
  World world(Sky{{60, 60}, {}}.bake(Build::prisms));
  GroupDef def = birds({.low = 1, .high = 90});
  def.steering.sensors = {{120, 7}};
  def.steering.avoidance = false;
  Random random = {3};
  Vector<Vec3> places(400);
  for (Vec3& place : places) place = {random.between(20, 40), random.between(1, 90), random.between(20, 40)};
  const GroupId flock = must(world.add_group(def, places, {.type = OrderType::roam}));
  run(world, 1);
  const std::vector<AgentState> before = states(world, flock);
  run(world, kStep);
  for (std::uint32_t i = 0; i < before.size(); i += 7) {
    const double pitch = maths::radians(before[i].flight.pitch);
    const Vec3 heading = at_height(before[i].heading * std::cos(pitch), std::sin(pitch));
    const auto count_within = [&](double slack) {
      return std::count_if(before.begin(), before.end(), [&](const AgentState& other) {
        const Vec3 way = other.position - before[i].position;
        return length(way) > 0 && length(way) < 7 + slack && dot(way, heading) > 0.5 * length(way) - slack;
      });
    };
    const std::uint32_t sensed = must(world.steering(world.agent_at(i))).sensed;
    EXPECT_GE(sensed, count_within(-0.01));
    EXPECT_LE(sensed, count_within(0.01));
  }
}

TEST(Flying, ASteadyStepAllocatesNothing) {
  World world(windows(1).bake(Build::triangles));
  must(world.add_group(birds({.low = 1, .high = 25}), cube_of({32, 14, 10}, 4), {.type = OrderType::roam}));
  run(world, 3);
  const std::uint64_t before = allocation_count();
  for (int step = 0; step < 100; ++step) must(world.step(kStep));
  EXPECT_EQ(allocation_count(), before);
}

}  // namespace
}  // namespace covey::test
