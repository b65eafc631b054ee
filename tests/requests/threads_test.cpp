#include <thread>

#include "covey/requests.hpp"
#include "support/helpers.hpp"

namespace covey::test {
namespace {

std::vector<double> ask_everything(const Map& map) {
  const Vec3 start = {2, 0, 20}, goal = {58, 0, 20};
  const Threat guard = {.position = {30, 0, 2}, .facing = {0, 1}};
  return {
      must(find_path(map, {start, goal})).length,
      must(plan_route(map, {.start = start, .goal = goal, .threats = {guard}})).score.cost,
      must(plan_route(map, {.start = start, .goal = goal, .threats = {guard}, .planner = Planner::cover})).score.cost,
      must(find_cover(map, {.from = {20, 0, 20}, .threats = {guard}})).at(0).value,
      static_cast<double>(must(cover_edges(map)).size()),
      static_cast<double>(must(map.sees(guard, 0, goal))),
      must(map.random_point(start, 20, 1)).x,
      must(map.walk(start, goal)).x};
}

// The threads go first, so that ThreadSanitizer would see anything that the map works out lazily.
TEST(Threads, ManyQueryOneMapAtOnceAndGetTheSameAnswers) {
  Map map = must(Map::bake(field(60, 40, {block(10, 5, 12, 30), block(25, 12, 35, 14, 1.2)})));
  must(map.build_path_index());
  must(map.add_obstacle(block(44, 10, 46, 36)));
  std::vector<std::vector<double>> answers(5);
  std::vector<std::thread> threads;
  for (std::vector<double>& answer : answers) threads.emplace_back([&map, &answer] { answer = ask_everything(map); });
  for (std::thread& thread : threads) thread.join();
  const std::vector<double> expected = ask_everything(map);
  for (const std::vector<double>& answer : answers) EXPECT_EQ(answer, expected);
}

}  // namespace
}  // namespace covey::test
