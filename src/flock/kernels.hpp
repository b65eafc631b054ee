// The vector code of steering.
#pragma once

#include <span>

#include "body/columns.hpp"
#include "covey/flock.hpp"

namespace covey {

// What the kernel needs to know of a group. Angles are in radians.
struct GroupParameters {
  enum Term : std::uint8_t {
    cohesion,
    alignment,
    separation,
    obstacles,
    goal,
    curvature,  // 1 over its turning radius, or 0 for none
    turn_rate,
    acceleration,
    personal_space,  // metres within which it turns from a flockmate
    crowding,        // makes one flockmate at half of that a full push
    drop_back,       // the share of its speed that it gives up when hemmed in
    reach,           // metres, a little past its longest sensor
    least_speed,     // in the air
    kTerms
  };
  struct Sensor {
    float cos_half_signed_square, radius_squared;
  };
  std::array<float, kTerms> terms = {};
  Vector<Sensor> sensors;
  bool walls_block = false;
};

// What steering has decided for one batch of bodies.
struct Steered {
  Lanes heading_x, heading_z, speed, sensed;
  Lanes rise;                  // in the air, where the heading is as seen from above
  std::array<Lanes, 5> turns;  // radians a second of yaw, in the order of GroupParameters::Term
};

struct SteerJob {
  const Columns* columns;
  std::span<const GroupParameters> parameters;  // by group
  float seconds;
  // Takes each batch as it is done.
  void (*take)(std::uint32_t first, std::uint32_t count, const Steered& steered, void* context);
  // For groups whose sensors walls block.
  bool (*in_view)(std::uint32_t viewer, std::uint32_t other, void* context);
  void* context;
};

struct SteeringKernels {
  void (*steer)(const SteerJob& job, std::uint32_t row);
  void (*steer_in_air)(const SteerJob& job, std::uint32_t row);
};

SteeringKernels steering_kernels_for(Simd simd);

// Steers one body's row again from the last step's columns, so that a step need store nothing for a report. The job's
// `take` is not called.
SteeringReport report_steering(const SteerJob& job, void (*steer)(const SteerJob&, std::uint32_t), std::uint32_t index);

}  // namespace covey
