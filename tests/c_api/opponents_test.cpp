// Perception, belief, guards and peeks through the C API.
#include "c_api/fixture.hpp"

namespace covey::test {
namespace {

TEST_F(CApi, APerceptionGivesTheBytesOfItsCppTwin) {
  CoveyPerception* perception = nullptr;
  ASSERT_OK(covey_perception_create(&perception, &error));
  CoveyObserver observer = covey_default_observer();
  observer.position = kWest;
  CoveyTarget target = covey_default_target();
  target.position = {12, 0, 10};
  CoveyObserverId observer_id = {};
  CoveyTargetId target_id = {};
  ASSERT_OK(covey_perception_add_observer(perception, &observer, &observer_id, &error));
  ASSERT_OK(covey_perception_add_target(perception, &target, &target_id, &error));
  ASSERT_OK(covey_perception_step(perception, map, 2, COVEY_ALL_WORK, &error));
  CoveyNotices notices = {};
  ASSERT_OK(covey_perception_notices(perception, store, &notices, &error));
  ASSERT_EQ(notices.count, 1U);
  EXPECT_EQ(notices.items[0].type, COVEY_NOTICE_SPOTTED);

  Perception twin;
  must(twin.add_observer({.position = cpp(kWest)}));
  must(twin.add_target({.position = {12, 0, 10}}));
  must(twin.step(cpp_map, 2));
  CoveyBytes bytes = {};
  ASSERT_OK(covey_perception_save(perception, store, &bytes, &error));
  EXPECT_TRUE(Vector<std::uint8_t>(bytes.items, bytes.items + bytes.count) == twin.save());
  target.posture = 9;
  EXPECT_TRUE(says(covey_perception_set_target(perception, target_id, &target, &error), "target.posture"));
  covey_perception_destroy(perception);
}

TEST_F(CApi, ARecorderKeepsTheNoisesAndShotsOfAWorld) {
  const CoveyWorldDef world_def = covey_default_world_def();
  CoveyWorld* game = nullptr;
  ASSERT_OK(covey_world_create(map, &world_def, &game, &error));
  CoveyReplayDef def = covey_default_replay_def();
  def.frame_seconds = 0;
  CoveyReplayRecorder* recorder = nullptr;
  EXPECT_TRUE(says(covey_replay_recorder_create(&def, &recorder, &error), "frame_seconds"));
  def.frame_seconds = 0.5;
  def.title = "From C";
  ASSERT_OK(covey_replay_recorder_create(&def, &recorder, &error));
  const CoveyNoise noise = covey_default_noise();
  ASSERT_OK(covey_world_make_noise(game, &noise, &error));
  ASSERT_OK(covey_world_report_shot(game, kWest, kEast, 3, &error));
  ASSERT_OK(covey_world_step(game, 0.1, &error));
  CoveyNoises noises = {};
  ASSERT_OK(covey_world_noises(game, store, &noises, &error));
  EXPECT_EQ(noises.count, 1U);
  CoveyReportedShots shots = {};
  ASSERT_OK(covey_world_reported_shots(game, store, &shots, &error));
  EXPECT_TRUE(shots.count == 1 && shots.items[0].team == 3 && shots.items[0].to.x == kEast.x);
  ASSERT_OK(covey_replay_recorder_record(recorder, game, &error));
  covey_world_destroy(game);
  CoveyBytes page = {};
  ASSERT_OK(covey_replay_recorder_page(recorder, store, &page, &error));
  const std::string text(page.items, page.items + page.count);
  for (const char* words : {R"("title":"From C")", R"("type":"noise")", R"("type":"reported_shot")"})
    EXPECT_NE(text.find(words), std::string::npos) << words;
  covey_replay_recorder_destroy(recorder);
}

TEST_F(CApi, ABeliefGivesTheGoalOfItsCppTwin) {
  CoveyBeliefDef def = covey_default_belief_def();
  def.position = kEast;
  CoveyObserver searcher = covey_default_observer();
  searcher.position = kWest;
  CoveyBelief* belief = nullptr;
  ASSERT_OK(covey_belief_start(map, &def, &belief, &error));
  ASSERT_OK(covey_belief_step(belief, map, 3, {&searcher, 1}, COVEY_ALL_WORK, &error));
  CoveySearchGoals goals = {};
  ASSERT_OK(covey_belief_share(belief, map, {&searcher, 1}, 4, store, &goals, &error));
  covey_belief_destroy(belief);

  Belief twin = must(Belief::start(cpp_map, {.position = cpp(kEast)}));
  const Observer cpp_searcher = {.position = cpp(kWest)};
  must(twin.step(cpp_map, 3, {&cpp_searcher, 1}));
  ASSERT_TRUE(goals.count == 1 && goals.items[0].found != 0);
  EXPECT_EQ(cpp(goals.items[0].position), must(twin.share(cpp_map, {&cpp_searcher, 1}, 4))[0].position);
}

TEST_F(CApi, AGuardWhoseNewSettingsAreZerosHearsANoise) {
  const CoveyWorldDef def = covey_default_world_def();
  CoveyGroupDef group = covey_default_group_def();
  group.kind = COVEY_GROUP_SQUAD;
  group.senses = {};
  group.guarding = {};
  group.fighting = {};
  CoveyOrder order = covey_default_order();
  order.type = COVEY_ORDER_GUARD;
  CoveyNoise noise = covey_default_noise();
  noise.position = {15, 0, 3};
  CoveyWorld* world = nullptr;
  CoveyGroupId squad = {};
  CoveyAgentId agent = {};
  ASSERT_OK(covey_world_create(map, &def, &world, &error));
  ASSERT_OK(covey_world_add_group(world, &group, {&kWest, 1}, &order, &squad, &error));
  ASSERT_OK(covey_world_agent_at(world, 0, &agent, &error));
  ASSERT_OK(covey_world_make_noise(world, &noise, &error));
  ASSERT_OK(covey_world_step(world, 0.5, &error));
  CoveyGuardReport report = {};
  ASSERT_OK(covey_world_guard(world, agent, &report, &error));
  EXPECT_EQ(report.state, COVEY_GUARD_SUSPICIOUS);
  EXPECT_EQ(cpp(report.place), (Vec3{15, 0, 3}));
  EXPECT_TRUE(says(covey_world_set_guard_state(world, agent, 9, kWest, &error), "is 9"));
  covey_world_destroy(world);
}

TEST_F(CApi, APeekGoesRoundTheWallsEnd) {
  CoveyPeekRequest request = covey_default_peek_request();
  request.position = {18.5, 0, 14.4};
  request.target = {35, 0, 14.4};
  CoveyPeeking peeking = {};
  ASSERT_OK(covey_map_find_peek(map, &request, &peeking, &error));
  EXPECT_EQ(peeking.peek, COVEY_PEEK_LEAN_RIGHT);
}

}  // namespace
}  // namespace covey::test
