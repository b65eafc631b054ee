// What one worker has found out about the members of a flock in one step, on the ground or in the air.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace covey {

// Its sums are whole numbers, so that their order cannot matter.
struct alignas(64) FlockTally {
  std::uint32_t flags = 0;  // that any member has
  std::int64_t course_x = 0, course_z = 0;
  std::int64_t x = 0, y = 0, z = 0;  // of its members' places, from the level's origin
  std::int64_t headway = 0;          // millimetres a second toward their targets
  std::uint32_t resting = 0, under_way = 0;
  // How far along the flock's course its foremost member is, and that member's index.
  std::pair<float, std::uint32_t> foremost = {-1e30F, 0};
};

// Each worker has `tallies`, by group.
template <class Workers> FlockTally sum_of_tallies(const Workers& workers, std::uint32_t group) {
  FlockTally all;
  for (const auto& worker : workers) {
    const FlockTally& tally = worker.tallies[group];
    all.flags |= tally.flags;
    all.course_x += tally.course_x;
    all.course_z += tally.course_z;
    all.x += tally.x;
    all.y += tally.y;
    all.z += tally.z;
    all.headway += tally.headway;
    all.resting += tally.resting;
    all.under_way += tally.under_way;
    all.foremost = std::max(all.foremost, tally.foremost);
  }
  return all;
}

}  // namespace covey
