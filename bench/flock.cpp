// The time and memory of a roaming flock for each agent, against its size, the vector width and the threads.
#include "counted_memory.hpp"
#include "covey/thread_pool.hpp"
#include "support.hpp"

namespace covey::bench {
namespace {

struct Flock {
  const char* label;
  World world;
  std::size_t bytes;
  double nanoseconds = kUnlimited;
};

Flock flock_of(const char* label, std::uint32_t count, const WorldDef& def) {
  Vector<Vec3> places;
  const double side = scatter(count, 0.177, places);
  Map map = must(Map::bake({.bounds = {{0, 0}, {side, side}}}));
  const std::size_t before = bytes_in_use;
  World world(std::move(map), def);
  must(world.add_group({.steering = {.avoidance = false}}, places, {.type = OrderType::roam}));
  for (int step = 0; step < 2; ++step) must(world.step(kStep));
  return {label, std::move(world), (bytes_in_use - before) / count};
}

}  // namespace
}  // namespace covey::bench

int main() {
  using namespace covey;
  using namespace covey::bench;
  ThreadPool pool(2);
  std::array<Flock, 6> flocks = {flock_of("widest vectors", 100'000, {}),
                                 flock_of("widest vectors", 10'000, {}),
                                 flock_of("widest vectors", 1'000'000, {}),
                                 flock_of("128-bit vectors", 100'000, {.simd = Simd::bits128}),
                                 flock_of("scalar", 100'000, {.simd = Simd::scalar}),
                                 flock_of("two threads", 100'000, {.tasks = pool.hook()})};
  // By turns, so that a slow spell of the machine falls on all of them.
  for (int round = 0; round < 10; ++round) {
    for (Flock& flock : flocks) {
      const double seconds = best_time(3, [&] { must(flock.world.step(kStep)); });
      flock.nanoseconds = std::min(flock.nanoseconds, seconds * 1e9 / flock.world.agent_count());
    }
  }
  fmt::print("{:<22}{:>9}{:>8}{:>8}{:>8}\n", "For each agent", "agents", "ns", "ratio", "bytes");
  for (const Flock& flock : flocks) {
    fmt::print("{:<22}{:>9}{:>8.1f}{:>8.2f}{:>8}\n", flock.label, flock.world.agent_count(), flock.nanoseconds,
               flock.nanoseconds / flocks[0].nanoseconds, flock.bytes);
  }
}
