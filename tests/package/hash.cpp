// Fails unless the scene that uses every part gives the expected hash, with each vector width, on 1 and 5 threads.
#include <cinttypes>
#include <cstdio>

#include "covey/thread_pool.hpp"
#include "world/every_part.hpp"

using namespace covey;
using namespace covey::test;

int main() {
  int wrong = 0;
  for (const std::uint32_t threads : {1, 5}) {
    ThreadPool pool(threads);
    for (const Simd simd : {Simd::best, Simd::bits128, Simd::scalar}) {
      const std::uint64_t hash = every_part_hash({.tasks = pool.hook(), .simd = simd});
      if (hash == kExpectedHash) continue;
      std::printf("%" PRIu32 " threads, Simd %d: %016" PRIx64 "\n", threads, static_cast<int>(simd), hash);
      ++wrong;
    }
  }
  std::printf("%d of 6 runs gave the expected hash %016" PRIx64 "\n", 6 - wrong, kExpectedHash);
  return wrong;
}
