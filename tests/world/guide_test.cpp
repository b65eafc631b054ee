// The code of docs/integration.md that is fenced as c++. The rest is in examples/integration.cpp.
#include <atomic>
#include <thread>

#include "covey/path.hpp"
#include "support/worlds.hpp"

namespace covey::test {
namespace {

template <class Outcome> Outcome need(Outcome outcome) {
  if (!outcome) throw std::runtime_error(outcome.error().message.c_str());
  return outcome;
}

// Stands in for an engine's animated character, whose stride follows the velocity that it is asked for with a lag.
struct Character {
  Vec3 position;
  Vec2 velocity;

  void animate(Vec2 wanted, double seconds) {
    velocity = lerp(velocity, wanted, 0.3);
    position = position + at_height(velocity * seconds, 0);
  }
};

TEST(Guide, RootMotionTakesACharacterRoundAWall) {
  World world(baked(field(30, 20, {block(14, -1, 15, 14)})));
  const GroupId group = must(world.add_group({}, ranks({3, 3}, 1, 1, 1), move_to(27, 3)));
  const AgentId id = world.agent_at(0);
  Character character = {{3, 0, 3}, {}};
  const double seconds = 1.0 / 60;

  (void)need(world.set_mover(id, covey::Mover::game));  // once
  while (!all_arrived(world, group) && world.time() < 20) {
    (void)need(world.step(seconds));
    character.animate(need(world.agent(id))->wanted_velocity, seconds);  // root motion moves it
    (void)need(world.move_agent(id, character.position, character.velocity));
    character.position = need(world.agent(id))->position;  // it is kept on the mesh
  }
  const double quickest = must(find_path(world.map(), {{3, 0, 3}, {27, 0, 3}})).seconds;
  EXPECT_NEAR(world.time(), quickest, 1);
}

TEST(Guide, AWorkerQueriesWhileTheLevelChanges) {
  World world(baked(field(60, 30)));
  const ObstacleId van = must(world.map().add_obstacle(block(28, 10, 32, 16)));
  std::vector<double> lengths;
  std::atomic<int> answers = 0;
  const auto use = [&](const Path& path) {
    lengths.push_back(path.length);
    ++answers;
  };

  const covey::Map& live = world.map();
  std::atomic<bool> running = true;
  std::thread worker([&] {
    while (running) {
      const auto path = covey::find_path(live, {.start = {2, 0, 15}, .goal = {58, 0, 15}});
      if (path) use(*path);
    }
  });
  for (int frame = 0; frame < 40; ++frame) {
    (void)need(world.map().move_obstacle(van, {0, 0, 0.05}));
    (void)need(world.step(1.0 / 60));
    // Lets the worker answer on this version too.
    for (const int seen = answers; answers < seen + 2;) std::this_thread::yield();
  }
  running = false;
  worker.join();

  // The van's end goes from 1 m to 3 m past the straight line, and each path goes round it.
  const auto round_van = [](double past) { return 4 + 2 * std::hypot(26, past + 0.4); };
  EXPECT_TRUE(std::is_sorted(lengths.begin(), lengths.end()));
  EXPECT_NEAR(lengths.front(), round_van(1), 0.02);
  EXPECT_NEAR(lengths.back(), round_van(3), 0.02);
}

TEST(Guide, ASaveOpensOnAPatchedLevel) {
  World world(baked(field(30, 20)));
  must(world.add_group({}, ranks({10, 10}, 2, 1, 5)));
  const Vector<std::uint8_t> snapshot = world.save();
  const Map patched = baked(field(30, 20, {block(9, 9.5, 12, 12)}));

  covey::Vector<covey::MovedAgent> moved;
  const covey::World loaded = *need(covey::World::restore_patched(patched, snapshot, moved));

  ASSERT_EQ(moved.size(), 1U);
  EXPECT_LT(distance(must(loaded.agent(moved[0].agent)).position, {10, 0, 9.1}), 0.01);
}

}  // namespace
}  // namespace covey::test
