// The time and memory of a roaming flock for each agent, against its size, the vector width and the threads.
#include "counted_memory.hpp"
#include "covey/thread_pool.hpp"
#include "support.hpp"

namespace covey::bench {
namespace {

double measure(const char* label, std::uint32_t count, const WorldDef& def, double base = 0) {
  Vector<Vec3> places;
  const double side = scatter(count, 0.177, places);
  Map map = must(Map::bake({.bounds = {{0, 0}, {side, side}}}));
  const std::size_t before = bytes_in_use;
  World world(std::move(map), def);
  must(world.add_group({.steering = {.avoidance = false}}, places, {.type = OrderType::roam}));
  for (int step = 0; step < 2; ++step) must(world.step(kStep));
  const double nanoseconds = best_time(20, [&] { must(world.step(kStep)); }) * 1e9 / count;
  fmt::print("{:<22}{:>9}{:>8.1f}{:>8.2f}{:>8}\n", label, count, nanoseconds, base > 0 ? nanoseconds / base : 1,
             (bytes_in_use - before) / count);
  return nanoseconds;
}

}  // namespace
}  // namespace covey::bench

int main() {
  using namespace covey;
  fmt::print("{:<22}{:>9}{:>8}{:>8}{:>8}\n", "For each agent", "agents", "ns", "ratio", "bytes");
  const double base = bench::measure("widest vectors", 100'000, {});
  bench::measure("widest vectors", 10'000, {}, base);
  bench::measure("widest vectors", 1'000'000, {}, base);
  bench::measure("128-bit vectors", 100'000, {.simd = Simd::bits128}, base);
  bench::measure("scalar", 100'000, {.simd = Simd::scalar}, base);
  ThreadPool pool(2);
  bench::measure("two threads", 100'000, {.tasks = pool.hook()}, base);
}
