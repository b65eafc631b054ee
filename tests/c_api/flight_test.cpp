// Flyers and ways through the air, through the C API.
#include "c_api/fixture.hpp"

namespace covey::test {
namespace {

TEST_F(CApi, AnAirPathIsThatOfItsCppTwin) {
  CoveyAirPathRequest request = covey_default_air_path_request();
  request.start = kWest;
  request.goal = kEast;
  CoveyPath path = {};
  ASSERT_OK(covey_map_find_air_path(map, &request, store, &path, &error));
  EXPECT_EQ(path.length, must(find_air_path(cpp_map, {cpp(kWest), cpp(kEast)})).length);
  CoveyBool clear = 1;
  ASSERT_OK(covey_map_air_line_is_clear(map, {5, 2, 10}, {35, 2, 10}, &body, &clear, &error));
  EXPECT_EQ(clear, 0);
  request.flight.climb = 0;
  EXPECT_TRUE(says(covey_map_find_air_path(map, &request, store, &path, &error), "flight.climb"));
}

TEST_F(CApi, AFlockFliesAsItsCppTwinDoes) {
  const CoveyWorldDef def = covey_default_world_def();
  CoveyWorld* world = nullptr;
  ASSERT_OK(covey_world_create(map, &def, &world, &error));
  CoveyGroupDef birds = covey_default_group_def();
  birds.has_flight = 1;
  birds.flight.high = 9;
  CoveyOrder order = covey_default_order();
  order.type = COVEY_ORDER_MOVE;
  order.goal = {35, 9, 10};
  CoveyGroupId flock = {};
  ASSERT_OK(covey_world_add_group(world, &birds, {&kWest, 1}, &order, &flock, &error));
  ASSERT_OK(covey_world_step(world, 2, &error));
  CoveyAgentPose pose = {};
  ASSERT_OK(covey_world_copy_poses(world, &pose, 1, 0, &error));
  CoveyGroupDef read_back = {};
  ASSERT_OK(covey_world_group(world, flock, store, &read_back, &error));
  covey_world_destroy(world);

  World twin(cpp_map);
  must(twin.add_group({.flight = Flight{.high = 9}}, {{cpp(kWest)}}, {.type = OrderType::move, .goal = {35, 9, 10}}));
  must(twin.step(2));
  const AgentState wanted = must(twin.agent(twin.agent_at(0)));
  EXPECT_EQ(cpp(pose.position), wanted.position);
  EXPECT_GT(pose.flight.pitch, 1);
  EXPECT_EQ(pose.flight.pitch, wanted.flight.pitch);
  EXPECT_TRUE(read_back.has_flight == 1 && read_back.flight.high == 9);
}

}  // namespace
}  // namespace covey::test
