#include <set>

#include "base/random.hpp"
#include "squad/scenes.hpp"

namespace covey::test {
namespace {

TEST(Cover, NoTwoShareAPointAndNobodyShuttlesOrIsPushedOut) {
  World world(baked(outpost()));
  must(world.add_threat(guard(66, 30, {-1, 0}, 140, 90)));
  const GroupId one = must(world.add_group(squad_with(), ranks({24, 26}, 2, 2, 2.5), {.type = OrderType::hide}));
  const GroupId other = must(world.add_group(squad_with(), ranks({24, 31}, 2, 2, 2.5), {.type = OrderType::hide}));
  run(world, 20);
  EXPECT_EQ(seen_count(world, one) + seen_count(world, other), 0);
  EXPECT_GE(least_gap(world), 2);
  const std::vector<AgentState> before = states(world, one);
  must(world.add_group({.caution = 0}, ranks({14, 15}, 4, 5, 1), move_to(17.3, 50, 4)));
  must(world.map().add_obstacle(block(80, 2, 82, 4)));
  run(world, 15);
  for (std::size_t i = 0; i < before.size(); ++i)
    EXPECT_LT(distance(before[i].position, states(world, one)[i].position), 0.1);
}

TEST(Cover, AReservationEndsWithItsHolderAndTheRestTakeTheDarkestGround) {
  World world(baked(field(60, 12, {block(30, 5, 31, 7)})));
  must(world.add_threat(guard(55, 6, {-1, 0}, 180, 500)));
  const GroupId squad = must(world.add_group(squad_with(), ranks({36, 3}, 1, 3, 2.5), {.type = OrderType::hide}));
  run(world, 15);
  EXPECT_EQ(seen_count(world, squad), 0);
  const Vector<MemberReport> members = report_of(world, squad).members;
  const auto nearest = std::find_if(members.begin(), members.end(), [](const MemberReport& each) {
    return distance(flat(each.reservation), {30, 6}) < 1;
  });
  ASSERT_NE(nearest, members.end());
  must(world.remove_agent(nearest->agent));
  const GroupId late = must(world.add_group(squad_with(), ranks({33, 3}, 1, 1, 1), {.type = OrderType::hide}));
  run(world, 1);
  EXPECT_LT(distance(report_of(world, late).members[0].reservation, nearest->reservation), 2);
}

// A street that a tower looks along, between two walls.
double crossing_hazard(Tactics tactics, int& shots, const Vector<Vec3>& friends = {}) {
  World world(baked(
      field(80, 60, {block(0, 14, 32, 15), block(46, 14, 80, 15), block(0, 15, 80, 24, 1, ObstacleKind::water)})));
  must(world.add_group(squad_with(), friends));
  must(world.add_threat(guard(39, 55, {0, -1}, 120, 90)));
  const GroupId squad = must(world.add_group(squad_with(tactics), ranks({10, 8}, 2, 2, 2.5), move_to(72, 9, 4)));
  std::array<bool, 4> crossed = {};
  run(world, 90, [&] {
    for (std::size_t i = 0; i < crossed.size(); ++i) {
      const double x = states(world, squad)[i].position.x;
      crossed[i] = crossed[i] || x > 46;
      EXPECT_FALSE(crossed[i] && x < 44) << "a member went back over the street";
    }
    const SquadReport report = report_of(world, squad);
    for (const MemberReport& member : report.members) shots += member.activity == Activity::firing ? 1 : 0;
    return all_arrived(world, squad);
  });
  EXPECT_TRUE(all_arrived(world, squad));
  return mean_hazard(world, squad);
}

TEST(Bounds, CoveringFireLowersTheHazard) {
  int shots = 0;
  const double plain = crossing_hazard({}, shots);
  EXPECT_EQ(shots, 0);
  EXPECT_LT(crossing_hazard({.bounding = true, .covering_fire = true}, shots), 0.85 * plain);
  EXPECT_GT(shots, 50);
}

TEST(Bounds, GetThroughAnyHamletWithLessHazard) {
  std::array<double, 2> hazards = {};
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random = {seed};
    Level level = field(90, 50);
    for (int i = 0; i < 22; ++i) {
      const double x = random.between(12, 60), z = random.between(0, 46);
      level.obstacles.push_back(block(x, z, x + random.between(1, 5), z + random.between(1, 5), i % 3 == 0 ? 1.1 : 3));
    }
    const Map map = baked(level);
    for (const bool bounds : {false, true}) {
      World world(map);
      for (const double z : {10.0, 40.0}) must(world.add_threat(guard(70, z, {-1, 0}, 150, 55)));
      const GroupId squad = must(world.add_group(squad_with({.bounding = bounds, .covering_fire = bounds}),
                                                 ranks({2, 24}, 2, 2, 2.5), move_to(85, 25, 4)));
      run(world, 150, [&] { return all_arrived(world, squad); });
      EXPECT_TRUE(all_arrived(world, squad)) << seed;
      hazards[bounds] += mean_hazard(world, squad);
    }
  }
  EXPECT_LT(hazards[1], 0.9 * hazards[0]);
}

TEST(Bounds, NobodyFiresThroughAFriend) {
  int beside = 0, through = 0;
  crossing_hazard({.bounding = true, .covering_fire = true}, beside, ranks({55, 40}, 20, 1, 1));
  crossing_hazard({.bounding = true, .covering_fire = true}, through, ranks({30, 40}, 20, 1, 1));
  EXPECT_GT(beside, 50);
  EXPECT_EQ(through, 0);
}

TEST(Pincer, HalvesComeFromBothSidesTogether) {
  World world(baked(outpost()));
  const ThreatId post = must(world.add_threat(guard(66, 30, {-1, 0}, 100, 70)));
  const GroupId squad = must(world.add_group(squad_with({.pincer = true}), ranks({5, 26}, 2, 3, 2.5), attack(post)));
  run(world, 60, [&] { return !world.threat(post); });
  ASSERT_FALSE(world.threat(post));
  std::array<double, 2> nearest = {kUnlimited, kUnlimited};
  for (const AgentState& state : states(world, squad)) {
    double& side = nearest[state.position.z > 30];
    side = std::min(side, distance(flat(state.position), {66, 30}));
  }
  EXPECT_LT(std::max(nearest[0], nearest[1]), 15);
}

TEST(Formations, SpreadInTheOpenAndCloseUpInAGap) {
  for (const Formation formation : {Formation::column, Formation::line, Formation::wedge}) {
    World world(baked(field(120, 40, {block(70, 0, 74, 19.3), block(70, 20.7, 74, 40)})));
    const GroupId squad =
        must(world.add_group(squad_with({.formation = formation}), ranks({5, 15}, 1, 5, 2.5), move_to(110, 20, 5)));
    run(world, 11);
    Box2 box = kEmptyBox;
    for (const AgentState& state : states(world, squad)) box = including(box, flat(state.position));
    EXPECT_EQ(box.max.z - box.min.z > 6, formation != Formation::column);
    EXPECT_EQ(box.max.x - box.min.x > 3, formation != Formation::line);
    run(world, 30);
    EXPECT_TRUE(all_arrived(world, squad));
  }
}

TEST(Queues, ASquadWaitsForAPatrolWithoutBlockingItsOwnGap) {
  World world(baked(
      field(70, 40, {block(0, 14, 34, 15), block(35.4, 14, 70, 15), block(0, 25, 34, 26), block(35.4, 25, 70, 26)})));
  Threat patrol = guard(20, 20, {1, 0}, 100);
  patrol.patrol.points = {on_ground(68, 20)};
  must(world.add_threat(patrol));
  const GroupId squad = must(world.add_group(squad_with(), ranks({28, 5}, 2, 2, 2.5), move_to(30, 35, 1)));
  run(world, 45);
  EXPECT_TRUE(all_arrived(world, squad));
  EXPECT_LT(mean_hazard(world, squad), 0.02);
  EXPECT_GE(least_gap(world), 2);
}

int street_taken(World& world, GroupId squad, double goal_x) {
  must(world.set_order(squad, move_to(goal_x, 25)));
  int street = 0;
  run(world, 35, [&] {
    const Vec3 place = states(world, squad)[0].position;
    if (std::abs(place.x - 50) < 1) street = place.z < 18 ? -1 : place.z > 32 ? 1 : 0;
    return false;
  });
  return street;
}

TEST(Variety, SeedsDifferAndAWayJustUsedIsLessLikely) {
  const Map map = baked(field(100, 50, {block(25, 10, 75, 22), block(25, 28, 75, 40)}));
  std::set<int> streets;
  int repeats = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    World world(map, {.seed = seed});
    const GroupId squad = must(world.add_group({.kind = GroupKind::squad, .variety = 0.15}, ranks({5, 25}, 1, 1, 1)));
    const int first = street_taken(world, squad, 95);
    streets.insert(first);
    repeats += street_taken(world, squad, 5) == first ? 1 : 0;
  }
  EXPECT_EQ(streets.size(), 3U);
  EXPECT_LE(repeats, 1);  // 4 by chance
}

TEST(Variety, AWayThatProvedDeadlyIsShunned) {
  const Map map = baked(field(100, 50, {block(25, 0, 75, 22), block(25, 28, 75, 42)}));
  for (const bool hits : {false, true}) {
    World world(map, {.hits = hits});
    Threat sniper = guard(50, 23, {0, 1}, 360, 8);
    sniper.hit_rate = 10;
    must(world.add_threat(sniper));
    const GroupDef bold = {.kind = GroupKind::squad, .caution = 0.01};
    const GroupId first = must(world.add_group(bold, ranks({5, 25}, 1, 1, 1)));
    must(world.set_order(first, move_to(95, 25, 1, true)));
    EXPECT_EQ(run(world, 30).count(EventType::hit), hits ? 1U : 0U);
    EXPECT_EQ(street_taken(world, must(world.add_group(bold, ranks({5, 25}, 1, 1, 1))), 95), hits ? 1 : 0);
  }
}

}  // namespace
}  // namespace covey::test
