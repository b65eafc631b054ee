#include "squad/scenes.hpp"

namespace covey::test {
namespace {

struct Ambush {
  World world = World(baked(outpost()));
  ThreatId post;
  GroupId squad;

  explicit Ambush(double strength, Tactics tactics = {}) {
    Threat threat = guard(66, 30, {-1, 0}, 100, 70);
    threat.strength = strength;
    post = must(world.add_threat(threat));
    squad = must(world.add_group(squad_with(tactics), ranks({5, 28}, 2, 2, 2.5), attack(post)));
  }
};

TEST(Judgement, AStrongSquadFlanksStrikesUnseenAndGoesOn) {
  Ambush scene(1);
  const Threat threat = must(scene.world.threat(scene.post));
  const Log log = run(scene.world, 60, [&] { return !scene.world.threat(scene.post); });
  const Vec3 striker = must(scene.world.agent(log.last(EventType::strike).agent)).position;
  EXPECT_LE(flat_distance(striker, threat.position), 10);
  EXPECT_FALSE(must(scene.world.map().sees(threat, 0, striker)));
  EXPECT_EQ(log.events[0].decision, Decision::flank);
  EXPECT_EQ(log.events[0].own_strength, 4);
  EXPECT_EQ(log.events[0].enemy_strength, 1);
  run(scene.world, 30);
  EXPECT_TRUE(all_arrived(scene.world, scene.squad));
  EXPECT_GE(least_gap(scene.world), 2);
}

TEST(Judgement, AWeakSquadHidesUntilTheOddsChange) {
  for (const auto& [strength, decision] : {std::pair{6.0, Decision::hold}, {20.0, Decision::fall_back}}) {
    Ambush scene(strength);
    EXPECT_EQ(run(scene.world, 20).last(EventType::decision).decision, decision);
    EXPECT_EQ(seen_count(scene.world, scene.squad), 0);
    must(scene.world.set_threat(scene.post, guard(66, 30, {-1, 0}, 100, 70)));
    EXPECT_EQ(run(scene.world, 50).count(EventType::strike), 1U);
  }
}

TEST(Judgement, TheGameCanOverrule) {
  Ambush scene(20);
  must(scene.world.overrule(scene.squad, Decision::flank));
  EXPECT_EQ(run(scene.world, 50).count(EventType::strike), 1U);
  EXPECT_TRUE(report_of(scene.world, scene.squad).overruled);
}

TEST(Judgement, ATargetThatVanishesOrAGoalThatIsWalledInGivesAnEvent) {
  Ambush scene(1);
  run(scene.world, 4);
  must(scene.world.remove_threat(scene.post));
  EXPECT_EQ(run(scene.world, 1).count(EventType::target_lost), 1U);
  const ObstacleId wall = must(scene.world.map().add_obstacle(block(70, -1, 71, 61)));
  EXPECT_EQ(run(scene.world, 30).count(EventType::unreachable), 1U);
  for (const AgentState& state : states(scene.world, scene.squad)) EXPECT_GT(state.position.x, 62);
  must(scene.world.map().remove_obstacle(wall));
  run(scene.world, 15);
  EXPECT_TRUE(all_arrived(scene.world, scene.squad));
}

TEST(Judgement, PlansAgainAtOnceForANewThreatAndElseKeepsItsPlan) {
  World world(baked(field(100, 50, {block(30, 19, 70, 20)})));
  const GroupId squad = must(world.add_group(squad_with(), ranks({4, 24}, 1, 2, 2.5), move_to(95, 25, 4)));
  run(world, 1);
  must(world.add_threat(guard(50, 45, {0, -1}, 90, 35)));
  EXPECT_EQ(run(world, 0.5).last(EventType::decision).decision, Decision::flank);
  const Log log = run(world, 30);
  EXPECT_NEAR(static_cast<double>(log.count(EventType::replan)), 10, 1);
  EXPECT_EQ(log.count(EventType::decision), 0U);
  EXPECT_LT(mean_hazard(world, squad), 0.01);
  EXPECT_TRUE(all_arrived(world, squad));
}

TEST(Knowledge, ASquadKnowsOnlyWhatItHasSeenAndForgets) {
  World world(baked(field(100, 50, {block(20, 20, 21, 50)})));
  must(world.add_threat(guard(40, 45, {1, 0})));
  const GroupId squad =
      must(world.add_group(squad_with({.omniscient = false, .memory_seconds = 5}), ranks({10, 45}, 1, 1, 1)));
  run(world, 1);
  EXPECT_TRUE(report_of(world, squad).contacts.empty());
  must(world.move_agent(world.agent_at(0), on_ground(25, 45)));
  run(world, 1);
  must(world.move_agent(world.agent_at(0), on_ground(10, 45)));
  run(world, 4);
  ASSERT_EQ(report_of(world, squad).contacts.size(), 1U);
  EXPECT_NEAR(report_of(world, squad).contacts[0].age, 4, 0.1);
  run(world, 2);
  EXPECT_TRUE(report_of(world, squad).contacts.empty());
}

TEST(Teams, EachSideIsAThreatToTheOtherAndHitsRemove) {
  World world(baked(field(40, 20)), {.seed = 5, .hits = true});
  GroupDef def = squad_with();
  def.weapon.view.angle = 360;
  def.team = 1;
  const GroupId red = must(world.add_group(def, ranks({10, 6}, 1, 3, 3)));
  const GroupId ally = must(world.add_group(def, ranks({6, 6}, 1, 1, 3)));
  EXPECT_EQ(run(world, 5).count(EventType::hit), 0U);
  def.team = 2;
  const GroupId blue = must(world.add_group(def, ranks({30, 6}, 1, 3, 3)));
  EXPECT_GE(run(world, 30).count(EventType::hit), 3U);
  EXPECT_TRUE(states(world, blue).empty() || states(world, red).size() + states(world, ally).size() == 0);
}

TEST(TwoFloors, ASquadAdvancesHidesAndAttacks) {
  for (const OrderType type : {OrderType::move, OrderType::hide, OrderType::attack}) {
    Level level = two_floors();
    level.obstacles.push_back({.polygon = rectangle(24, 4, 25, 14), .base = 0});
    World world(baked(level));
    Threat threat = guard(3, 3, {1, -0.3}, 60, 50);
    threat.position.y = type == OrderType::hide ? 0 : 4;
    threat.view.angle = type == OrderType::hide ? 180 : 60;
    const ThreatId target = must(world.add_threat(threat));
    const Order order = {.type = type, .goal = {5, 4, 16}, .within = 3, .target_threat = target, .reach = 6};
    const GroupId squad = must(world.add_group(squad_with(), ranks({15, 8}, 1, 3, 2.5), order));
    const Log log = run(world, 45);
    EXPECT_EQ(log.count(EventType::strike), type == OrderType::attack ? 1U : 0U);
    EXPECT_EQ(all_arrived(world, squad), type != OrderType::hide);
    for (const AgentState& state : states(world, squad)) EXPECT_TRUE(type == OrderType::hide || state.position.y == 4);
  }
}

TEST(Reviews, ComeEveryThreeSecondsAndAreStaggered) {
  World world(baked(field(400, 100)));
  for (int i = 0; i < 30; ++i)
    must(world.add_group(squad_with(), ranks({5, 5.0 + 3 * i}, 1, 1, 1), move_to(395, 5.0 + 3 * i)));
  run(world, 6);
  std::size_t all = 0, most = 0;
  for (int step = 0; step < 240; ++step) {
    const std::size_t reviews = run(world, kStep).count(EventType::replan);
    all += reviews;
    most = std::max(most, reviews);
  }
  EXPECT_EQ(all, 30U * 4);
  EXPECT_LE(most, 4U);
}

TEST(Reviews, AVehicleThatMovesInEveryStepStarvesNoPlanAndSurvivesASnapshot) {
  const Map map = baked(outpost());
  World world(map, {.planning_work = 1000});
  must(world.add_threat(guard(66, 30, {-1, 0}, 140, 90)));
  const ObstacleId lorry = must(world.map().add_obstacle(block(76, 50, 78, 52)));
  const GroupId squad = must(world.add_group(squad_with(), ranks({5, 28}, 1, 2, 2.5), move_to(84, 30, 3)));
  const auto drive = [&](World& each, double seconds) {
    run(each, seconds, [&] { return !each.map().move_obstacle(lorry, {0.005, 0, 0}); });
  };
  drive(world, 0.2);
  ASSERT_EQ(world.planning().waiting, 1U);
  World copy = must(World::restore(map, world.save()));
  drive(world, 2);
  drive(copy, 2);
  EXPECT_EQ(copy.state_hash(), world.state_hash());
  drive(world, 35);
  EXPECT_TRUE(all_arrived(world, squad));
}

}  // namespace
}  // namespace covey::test
