// The flocks' part in the bodies' step: steering, leaders and arrivals.
#pragma once

#include "body/bodies.hpp"
#include "covey/world.hpp"
#include "flock/flock_tally.hpp"
#include "flock/intents.hpp"
#include "flock/kernels.hpp"
#include "flock/zone_avoidance.hpp"

namespace covey {

struct FlockEvent {
  EventType type = EventType::arrived;
  std::uint32_t group = kNone;
  std::uint32_t agent = kNone;
};

// The group's force hook changes the heading and the speed, up to the top speed.
void apply_force(const GroupState& group, MovingBody& body, double top_speed, double seconds);

class FlockSteerer final : public Steerer {
 public:
  FlockSteerer(Bodies& bodies, Vector<Flock>& flocks, Ways& ways) : bodies_(bodies), flocks_(flocks), ways_(ways) {}

  // Takes the group's settings from the bodies.
  void set_group(std::uint32_t group);

  // These go before and after Bodies::step. `end_step` replaces `events`.
  void begin_step(const FlockClock& clock, std::uint32_t workers, Simd simd);
  void end_step(Vector<FlockEvent>& events);

  std::optional<Intent> common_intent(std::uint32_t group) const override;
  void prefetch_intents(std::span<const MovingBody> bodies) const override;
  Intent intent_of(MovingBody& body, std::uint32_t worker) override;
  void steer_row(std::uint32_t row, std::uint32_t worker) override;
  bool reads_other_rows() const override { return walls_block_sensors_; }
  void after_move(std::uint32_t begin, std::uint32_t end, std::uint32_t worker) override;

  SteeringReport report(std::uint32_t agent) const;

 private:
  // What one thread has seen of one group in this step.
  struct Tally : FlockTally {
    // Places count in whole metres.
    void add(Float2 heading, Float2 spot, Float2 course, std::uint32_t index) {
      const float lead = spot.x * course.x + spot.z * course.z;
      x += static_cast<int>(spot.x);
      z += static_cast<int>(spot.z);
      course_x += static_cast<int>(heading.x * 1024);
      course_z += static_cast<int>(heading.z * 1024);
      if (lead >= foremost.first) foremost = std::max(foremost, {lead, index});
    }
  };
  struct alignas(64) Worker {
    Vector<Tally> tallies;          // by group
    Vector<std::uint32_t> arrived;  // indices of bodies
    Vector<std::uint32_t> halted;   // likewise
    Vector<Crossing> crossings;
    ZoneAvoidance zones;
  };

  void take(std::uint32_t first, std::uint32_t count, const Steered& steered, Worker& worker);
  void take_roaming(std::uint32_t first, std::uint32_t count, const Steered& steered, Worker& worker);
  void take_one(std::uint32_t index, std::uint32_t lane, const Steered& steered);
  bool in_view(std::uint32_t viewer, std::uint32_t other) const;
  void note_arrivals(Vector<FlockEvent>& events);
  void note_halts(Vector<FlockEvent>& events);
  void watch_headway(std::uint32_t group, const FlockTally& all, Vector<FlockEvent>& events);
  void watch_for_strays(std::uint32_t group, const FlockTally& all);
  void sum_up(std::uint32_t group, Vector<FlockEvent>& events);

  Bodies& bodies_;
  Vector<Flock>& flocks_;
  Ways& ways_;
  Vector<GroupParameters> parameters_;  // by group
  Vector<Worker> workers_;
  FlockClock clock_;
  SteeringKernels kernels_ = {};
  // Of the flocks that have members in this step.
  bool any_flock_ = false, any_goal_ = false, walls_block_sensors_ = false;
};

}  // namespace covey
