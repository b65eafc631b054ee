#include <cmath>

#include "c_api/fixture.hpp"
#include "covey/requests.hpp"
#include "support/allocations.hpp"

namespace covey::test {
namespace {

TEST_F(CApi, BakesTheSameBytesAsCppAndLoadsThem) {
  CoveyBytes bytes;
  ASSERT_OK(covey_map_save(map, store, &bytes, &error));
  EXPECT_TRUE(std::ranges::equal(std::span(bytes.items, bytes.count), cpp_map.save()));
  CoveyMap* loaded = nullptr;
  EXPECT_EQ(covey_map_load({bytes.items, bytes.count - 1}, &loaded, nullptr), COVEY_BAD_INPUT);
  EXPECT_EQ(loaded, nullptr);
  ASSERT_OK(covey_map_load(bytes, &loaded, &error));
  CoveyLevel back;
  ASSERT_OK(covey_map_level(loaded, store, &back, &error));
  covey_map_destroy(loaded);
  ASSERT_EQ(back.obstacles.count, 1U);
  EXPECT_EQ(back.obstacles.items[0].polygon.items[2].z, 15);
}

TEST_F(CApi, MessagesNameTheArgumentAndTheField) {
  CoveyObstacleId id = {7, 7};
  EXPECT_TRUE(says(covey_map_add_obstacle(nullptr, &wall, &id, &error), "map is null"));
  EXPECT_TRUE(says(covey_map_add_obstacle(map, nullptr, &id, &error), "obstacle is null"));
  EXPECT_TRUE(says(covey_map_add_obstacle(map, &wall, nullptr, &error), "answer is null"));
  const CoveyRing holes[] = {{kWallCorners, 4}, {nullptr, 3}};
  wall.holes = {holes, 2};
  EXPECT_TRUE(
      says(covey_validate_level(&level, &error), "level.obstacles[0].holes[1] has a count of 3 and null items"));
  wall.holes = {};
  wall.kind = 3;
  EXPECT_TRUE(says(covey_map_add_obstacle(map, &wall, &id, &error), "obstacle.kind is 3, and must be from 0 to 2"));
  wall.kind = COVEY_OBSTACLE_WALL;
  wall.height = std::nan("");
  EXPECT_TRUE(says(covey_map_add_obstacle(map, &wall, &id, &error), "height"));
  CoveyBool seen = 0;
  EXPECT_TRUE(says(covey_map_sees(map, &guard, 0, kEast, 9, &body, &seen, &error), "gait is 9"));
  EXPECT_EQ(covey_map_remove_obstacle(map, id, &error), COVEY_STALE_ID);
  EXPECT_EQ(id.index, 7U);
  CoveyObstacleIds ids;
  EXPECT_TRUE(says(covey_map_obstacles(map, nullptr, &ids, &error), "store is null"));
  ASSERT_OK(covey_map_obstacles(map, store, &ids, &error));
  EXPECT_EQ(ids.count, cpp_map.obstacles().size());
}

TEST_F(CApi, ARouteIsThatOfCppAtOnceAndInSlices) {
  const Route expected = must(plan_route(cpp_map, {.start = cpp(kWest), .goal = cpp(kEast), .threats = {cpp_guard}}));
  CoveyRouteRequest request = covey_default_route_request();
  request.start = kWest;
  request.goal = kEast;
  request.threats = {&guard, 1};
  CoveyRoute route;
  ASSERT_OK(covey_map_plan_route(map, &request, store, &route, &error));
  EXPECT_EQ(route.score.cost, expected.score.cost);
  CoveyRouteScore score;
  ASSERT_OK(covey_map_score_route(map, route.waypoints, &request, store, &score, &error));
  EXPECT_NEAR(score.hazard, expected.score.hazard, 1e-9);

  CoveyRouteSearch* search = nullptr;
  ASSERT_OK(covey_route_search_create(&search, &error));
  ASSERT_OK(covey_route_search_start(search, map, &request, &error));
  covey_map_destroy(std::exchange(map, nullptr));
  EXPECT_TRUE(says(covey_route_search_answer(search, store, &route, &error), "has not ended"));
  for (CoveySearchProgress progress = {}; progress.ended == 0;)
    ASSERT_OK(covey_route_search_advance(search, 100, &progress, &error));
  ASSERT_OK(covey_route_search_answer(search, store, &route, &error));
  covey_route_search_destroy(search);
  ASSERT_EQ(route.waypoints.count, expected.waypoints.size());
  for (std::size_t i = 0; i < route.waypoints.count; ++i) {
    EXPECT_EQ(cpp(route.waypoints.items[i].position), expected.waypoints[i].position);
    EXPECT_EQ(route.waypoints.items[i].gait, static_cast<CoveyGait>(expected.waypoints[i].gait));
  }
}

TEST_F(CApi, AReusedPathSearchAndStoreAllocateNothing) {
  CoveyPathRequest request = covey_default_path_request();
  request.start = kWest;
  request.goal = kEast;
  CoveyPathSearch* search = nullptr;
  ASSERT_OK(covey_path_search_create(&search, &error));
  CoveyPath path;
  std::uint64_t before = 0;
  for (int round = 0; round < 2; ++round) {
    before = allocation_count();
    CoveySearchProgress progress;
    ASSERT_OK(covey_path_search_start(search, map, &request, &error));
    ASSERT_OK(covey_path_search_advance(search, COVEY_ALL_WORK, &progress, &error));
    ASSERT_OK(covey_path_search_answer(search, store, &path, &error));
  }
  EXPECT_EQ(allocation_count(), before);
  EXPECT_EQ(path.length, must(find_path(cpp_map, {cpp(kWest), cpp(kEast)})).length);
  covey_path_search_destroy(search);
}

TEST_F(CApi, AQueuedCoverRequestKeepsItsTargetAndCallbacks) {
  double least_z = 10;
  CoveyCoverRequest request = covey_default_cover_request();
  request.from = kWest;
  request.has_target = 1;
  request.target = kEast;
  request.weights = {};
  request.accept = [](const CoveyCoverPoint* point, void* user) -> CoveyBool {
    return point->position.z > *static_cast<double*>(user);
  };
  request.score = [](const CoveyCoverPoint* point, void* /*user*/) { return point->position.z; };
  request.user = &least_z;
  CoveyRequestQueue* queue = nullptr;
  CoveyRequestId id;
  std::uint64_t spent = 0;
  CoveyCoverPoints points;
  ASSERT_OK(covey_request_queue_create(map, &queue, &error));
  ASSERT_OK(covey_request_queue_add_cover(queue, &request, 0, &id, &error));
  request = {};
  ASSERT_OK(covey_request_queue_advance(queue, COVEY_ALL_WORK, &spent, &error));
  ASSERT_OK(covey_request_queue_take_cover(queue, id, store, &points, &error));
  covey_request_queue_destroy(queue);
  ASSERT_GT(points.count, 0U);
  for (const CoveyCoverPoint& point : std::span(points.items, points.count)) {
    EXPECT_GT(point.position.z, 10);
    EXPECT_LT(point.position.x, 21);
    EXPECT_EQ(point.value, point.position.z);
  }
}

TEST_F(CApi, ACopyKeepsTheSightHookAfterTheOriginalIsGone) {
  const CoveySightHook hook = {
      [](CoveyVec3 eye, CoveyVec3 /*target*/, void* /*user*/) -> CoveyBool { return eye.x == 5; }, nullptr};
  CoveyMap* copy = nullptr;
  CoveyBool clear = 1;
  ASSERT_OK(covey_map_line_of_sight(map, {5, 1, 10}, {35, 1, 10}, &clear, &error));
  EXPECT_EQ(clear, 0);
  ASSERT_OK(covey_map_set_sight_hook(map, hook, &error));
  ASSERT_OK(covey_map_copy(map, &copy, &error));
  covey_map_destroy(std::exchange(map, copy));
  ASSERT_OK(covey_map_line_of_sight(map, {5, 1, 10}, {35, 1, 10}, &clear, &error));
  EXPECT_EQ(clear, 1);
}

TEST_F(CApi, BakesTrianglesWithRecast) {
  const CoveyVec3 corners[] = {{0, 2, 0}, {0, 2, 10}, {10, 2, 10}, {10, 2, 0}};
  const CoveyTriangle triangles[] = {{0, 1, 2}, {0, 2, 3}};
  CoveyLevel floor = covey_default_level();
  floor.solid = {{corners, 4}, {triangles, 2}};
  const CoveyRecastOptions options = covey_default_recast_options();
  covey_map_destroy(std::exchange(map, nullptr));
  ASSERT_OK(covey_map_bake_with_recast(&floor, &bake, &options, &map, &error));
  CoveyVec3 nearest;
  ASSERT_OK(covey_map_nearest_point(map, {5, COVEY_ON_GROUND, 5}, 1, &body, {}, &nearest, &error));
  EXPECT_NEAR(nearest.y, 2, 0.2);
}

TEST_F(CApi, OpensALevelFileOrSaysWhyNot) {
  CoveyLevelOptions options = covey_default_level_options();
  options.scale = 2;
  CoveyLevel yard;
  ASSERT_OK(covey_read_level(COVEY_SOURCE_DIR "/examples/yard.map", &options, store, &yard, &error));
  EXPECT_EQ(yard.bounds.max.x, 48);
  EXPECT_TRUE(says(covey_map_open("absent.map", &options, &bake, &map, &error), "absent.map", COVEY_FILE));
  EXPECT_TRUE(says(covey_map_open(nullptr, &options, &bake, &map, &error), "path is null"));
  EXPECT_EQ(covey_map_open(std::string(2'000, 'x').c_str(), &options, &bake, &map, &error), COVEY_FILE);
  EXPECT_EQ(std::string_view(error.message).size(), sizeof error.message - 1);
}

}  // namespace
}  // namespace covey::test
