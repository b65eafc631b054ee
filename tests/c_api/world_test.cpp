#include <cmath>

#include "c_api/fixture.hpp"
#include "support/allocations.hpp"

namespace covey::test {
namespace {

// A flock of 300, which is more than copy_poses converts at once, and a squad of one.
class CWorld : public CApi {
 protected:
  void SetUp() override {
    CApi::SetUp();
    ASSERT_OK(covey_world_create(map, &def, &world, &error));
    ASSERT_OK(covey_world_add_threat(world, &guard, &threat, &error));
    for (int row = 0; row < 20; ++row) {
      for (int column = 0; column < 15; ++column) members.push_back({1.0 + column, 0, 0.5 + row * 0.95});
    }
    order.type = COVEY_ORDER_ROAM;
    ASSERT_OK(covey_world_add_group(world, &group, {members.data(), members.size()}, &order, &flock, &error));
    CoveyGroupDef squad_def = group;
    squad_def.kind = COVEY_GROUP_SQUAD;
    order.type = COVEY_ORDER_MOVE;
    order.goal = {36, 0, 18};
    ASSERT_OK(covey_world_add_group(world, &squad_def, {&kEast, 1}, &order, &squad, &error));
  }

  void TearDown() override {
    CApi::TearDown();
    covey_world_destroy(world);
  }

  static std::uint64_t hash_of(const CoveyWorld* of) {
    std::uint64_t hash = 0;
    EXPECT_EQ(covey_world_state_hash(of, &hash, nullptr), COVEY_OK);
    return hash;
  }

  const CoveyWorldDef def = covey_default_world_def();
  CoveyGroupDef group = covey_default_group_def();
  CoveyOrder order = covey_default_order();
  std::vector<CoveyVec3> members;
  CoveyWorld* world = nullptr;
  CoveyThreatId threat = {};
  CoveyGroupId flock = {}, squad = {};
};

TEST_F(CWorld, StepsAsTheCppWorldDoes) {
  World twin(cpp_map);
  must(twin.add_threat(cpp_guard));
  std::vector<Vec3> points(members.size());
  std::ranges::transform(members, points.begin(), cpp);
  must(twin.add_group({}, points, {.type = OrderType::roam}));
  must(twin.add_group({.kind = GroupKind::squad}, std::array{cpp(kEast)},
                      {.type = OrderType::move, .goal = {36, 0, 18}}));
  std::uint32_t events = 0;
  for (int step = 0; step < 100; ++step) {
    must(twin.step(0.05));
    ASSERT_OK(covey_world_step(world, 0.05, &error));
    CoveyEvent event;
    std::uint32_t index = 0;
    for (const Event& expected : twin.events()) {
      ASSERT_OK(covey_world_event(world, index++, &event, &error));
      EXPECT_EQ(event.type, static_cast<CoveyEventType>(expected.type));
      EXPECT_STREQ(event.reason, expected.reason);
    }
    EXPECT_TRUE(says(covey_world_event(world, index, &event, &error), "index is"));
    events += index;
  }
  EXPECT_GT(events, 0U);
  EXPECT_EQ(hash_of(world), twin.state_hash());
  std::vector<CoveyAgentPose> poses(300);
  const std::uint64_t before = allocation_count();
  ASSERT_OK(covey_world_copy_poses(world, poses.data(), 300, 2, &error));
  EXPECT_EQ(allocation_count(), before);
  for (std::uint32_t i = 0; i < 299; ++i) EXPECT_EQ(cpp(poses[i].position), twin.agent(twin.agent_at(i + 2))->position);
  EXPECT_EQ(poses[299].alive, 0);
}

TEST_F(CWorld, RefusedCallsLeaveTheWorldUnchanged) {
  const std::uint64_t before = hash_of(world);
  CoveyAgentId agent = {};
  for (const double bad : {std::nan(""), kUnlimited, -kUnlimited}) {
    guard.position.x = order.goal.z = group.caution = bad;
    EXPECT_EQ(covey_world_step(world, bad, nullptr), COVEY_BAD_INPUT);
    EXPECT_EQ(covey_world_add_agent(world, flock, {bad, 0, 1}, &agent, nullptr), COVEY_BAD_INPUT);
    EXPECT_EQ(covey_world_move_agent(world, {0, 1}, kWest, {bad, 0}, nullptr), COVEY_BAD_INPUT);
    EXPECT_EQ(covey_world_set_threat(world, threat, &guard, nullptr), COVEY_BAD_INPUT);
    EXPECT_EQ(covey_world_set_order(world, squad, &order, nullptr), COVEY_BAD_INPUT);
    EXPECT_EQ(covey_world_set_group(world, flock, &group, nullptr), COVEY_BAD_INPUT);
  }
  EXPECT_EQ(covey_world_remove_agent(world, {0, 3}, nullptr), COVEY_STALE_ID);
  EXPECT_EQ(covey_world_remove_group(world, {}, nullptr), COVEY_STALE_ID);
  EXPECT_TRUE(says(covey_world_add_agent(world, flock, kWest, nullptr, &error), "answer is null"));
  EXPECT_TRUE(says(covey_world_overrule(world, squad, 4, &error), "decision is 4"));
  EXPECT_TRUE(says(covey_world_copy_poses(world, nullptr, 1, 0, &error), "poses is null"));
  EXPECT_TRUE(says(covey_world_step(nullptr, 1, &error), "world is null"));
  EXPECT_EQ(hash_of(world), before);
}

TEST_F(CWorld, ASnapshotRestoredOnThreadsHasTheSameFuture) {
  CoveyThreadPool* pool = nullptr;
  CoveyWorldDef threaded = def;
  ASSERT_OK(covey_thread_pool_create(3, &pool, &error));
  ASSERT_OK(covey_thread_pool_hook(pool, &threaded.tasks, &error));
  ASSERT_OK(covey_world_step(world, 0.5, &error));
  CoveyBytes snapshot;
  CoveyWorld* restored = nullptr;
  ASSERT_OK(covey_world_save(world, store, &snapshot, &error));
  ASSERT_OK(covey_world_restore(map, snapshot, &threaded, &restored, &error));
  for (CoveyWorld* each : {world, restored}) ASSERT_OK(covey_world_step(each, 2, &error));
  EXPECT_EQ(hash_of(restored), hash_of(world));
  covey_world_destroy(restored);
  covey_thread_pool_destroy(pool);
}

TEST_F(CWorld, AForceHookIsCalledAndComesBack) {
  int calls = 0;
  group.name = "starlings";
  group.steering.force = {[](std::uint32_t /*agent*/, CoveyVec3 /*position*/, CoveyVec2 /*velocity*/, void* user) {
                            ++*static_cast<int*>(user);
                            return CoveyVec2{1, 0};
                          },
                          &calls};
  ASSERT_OK(covey_world_set_group(world, flock, &group, &error));
  ASSERT_OK(covey_world_step(world, 0.02, &error));
  EXPECT_EQ(calls, 300);
  CoveyGroupDef back;
  ASSERT_OK(covey_world_group(world, flock, store, &back, &error));
  EXPECT_STREQ(back.name, "starlings");
  EXPECT_EQ(back.steering.force.user, &calls);
}

TEST_F(CWorld, ItsMapHandleChangesItAndMayOutliveIt) {
  const std::uint64_t before = hash_of(world);
  covey_map_destroy(std::exchange(map, nullptr));
  ASSERT_OK(covey_world_map(world, &map, &error));
  CoveyObstacleId id;
  wall.kind = COVEY_OBSTACLE_FOLIAGE;
  ASSERT_OK(covey_map_add_obstacle(map, &wall, &id, &error));
  EXPECT_NE(hash_of(world), before);
  covey_world_destroy(std::exchange(world, nullptr));
  ASSERT_OK(covey_map_remove_obstacle(map, id, &error));
}

}  // namespace
}  // namespace covey::test
