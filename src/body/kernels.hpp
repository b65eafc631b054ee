// The vector code of avoidance.
#pragma once

#include "body/columns.hpp"
#include "covey/flock.hpp"

namespace covey {

// How each body of a batch should make way for those round it.
struct Yielding {
  Lanes sidestep;          // to its positive side, as a share of its greatest sidestep
  Lanes queue_speed;       // the most that keeps it behind the one ahead
  Lanes gap_ahead;         // metres to the nearest that is under way right ahead
  Lanes settled_ahead;     // above 0 if a flockmate that has settled stands right ahead
  Lanes elbow_x, elbow_z;  // metres by which it should ease away from those that are close
};
using TakeYielding = void (*)(std::uint32_t first, std::uint32_t count, const Yielding& yielding, void* context);

// The neighbours that each batch of some rows may touch within the step.
struct Contacts {
  struct Batch {
    std::uint32_t first, count, touching;
  };
  Vector<Batch> batches;
  Vector<std::uint32_t> others;
  Vector<float> terms;  // four vectors, or five in the air, for each of `others`; it never shrinks
};

// How much a round of correction changed the velocities.
enum class Correction : std::uint8_t { none, slight, great };

struct ContactKernels {
  // Appends to `contacts`.
  void (*find)(const Columns& columns, std::uint32_t row, float seconds, Contacts& contacts);
  // One round: against bodies, top speed and walls. Even rounds read `chosen_x` and write `velocity_x`, and odd rounds
  // the reverse.
  Correction (*correct)(Columns& columns, const Contacts& contacts, std::uint32_t round, float seconds);
};

struct AvoidanceKernels {
  void (*make_way)(const Columns& columns, std::uint32_t row, TakeYielding take, void* context);
  ContactKernels on_ground, in_air;
  ContactKernels braking_in_air;  // it has no `find`, and takes the contacts of `in_air`
};

AvoidanceKernels avoidance_kernels_for(Simd simd);

}  // namespace covey
