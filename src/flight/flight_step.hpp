// One step of every flyer: sort, prepare, steer, correct and move, with the kernels that bodies on the ground use.
#pragma once

#include "flight/air_intents.hpp"
#include "flock/flock_steerer.hpp"

namespace covey {

class FlightStep {
 public:
  FlightStep(Bodies& bodies, Vector<AirFlock>& flocks, Vector<FlyerProgress>& progress)
      : bodies_(bodies), flocks_(flocks), progress_(progress) {}

  // Takes the group's settings from the bodies.
  void set_group(std::uint32_t group);
  // Appends to `events`.
  void run(const FlockClock& clock, const BodyStep& step, Vector<FlockEvent>& events);

  SteeringReport report(std::uint32_t agent) const;

 private:
  // What one thread has seen of one group in this step. Sums are of whole numbers, so that their order cannot matter.
  using Tally = FlockTally;
  struct alignas(64) Worker {
    RowScratch sorting;
    Vector<Face> faces;
    Vector<Tally> tallies;          // by group
    Vector<std::uint32_t> notable;  // the indices of those that have arrived or halted
  };

  RowLayout size_columns();
  Face look_round(Flyer& flyer, bool looks_ahead, Worker& worker);
  void prepare(std::uint32_t index, Worker& worker);
  void prepare_avoidance(std::uint32_t index, const AirIntent& intent, Worker& worker);
  SteerJob steer_job(void* context) const;
  void take(std::uint32_t first, std::uint32_t count, const Steered& steered);
  Vec3 steered_velocity(std::uint32_t index) const;
  Vec3 chosen_velocity(std::uint32_t index) const;
  void choose_velocity(std::uint32_t index, Vec3 velocity);
  Vec3 slid(std::uint32_t index, Vec3 velocity, Worker& worker) const;
  void move(std::uint32_t index, Worker& worker);
  void tally(std::uint32_t index, Worker& worker);
  void note_arrivals(Vector<FlockEvent>& events);
  void sum_up(std::uint32_t group, Vector<FlockEvent>& events);

  Bodies& bodies_;
  Vector<AirFlock>& flocks_;
  Vector<FlyerProgress>& progress_;
  Vector<GroupParameters> parameters_;  // by group
  Columns columns_;
  Vector<RowBlock> blocks_;
  Vector<Worker> workers_;
  FlockClock clock_;
  SteeringKernels kernels_ = {};
  bool walls_block_sensors_ = false;
};

}  // namespace covey
