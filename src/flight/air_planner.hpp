// The flying flocks' searches, as a client of the planning queue. A flock has one at a time, whose key is its group.
#pragma once

#include "air/air_job.hpp"
#include "flight/air_flock.hpp"
#include "flock/flock_planner.hpp"

namespace covey {

struct AirSearch {
  AirJob job;
  std::uint32_t agent = kNone;  // for which it was begun
  std::uint32_t stop = kNone;
  double begun_at = 0;
};

class AirPlanner final : public PlanningClient {
 public:
  static constexpr std::uint32_t kClient = 2;

  AirPlanner(Bodies& bodies, Vector<AirFlock>& flocks, Vector<FlyerProgress>& progress, PlanningQueue& queue)
      : bodies_(bodies), flocks_(flocks), progress_(progress), queue_(queue) {}

  // Requests or cancels a flock's search. The step's threats must outlive the queue's advance.
  void update_ticket(std::uint32_t group, const FlockStep& step);
  void cancel(std::uint32_t group);

  std::uint64_t begin(std::uint32_t group) override;
  bool advance(std::uint32_t group, Budget& budget) override { return begun_[group]->job.advance(budget); }
  std::uint64_t finish(std::uint32_t group) override;

  // Null if its search has not begun.
  const AirSearch* begun(std::uint32_t group) const { return group < begun_.size() ? begun_[group].get() : nullptr; }
  // The caller fills it in, and begins its job.
  AirSearch& acquire(std::uint32_t group);

 private:
  void release(std::uint32_t group);
  void request_next(std::uint32_t group);
  void drop_unused_ways(std::uint32_t group);

  Bodies& bodies_;
  Vector<AirFlock>& flocks_;
  Vector<FlyerProgress>& progress_;
  PlanningQueue& queue_;
  FlockStep step_;
  Vector<Owned<AirSearch>> begun_;  // by group; null for most
  Vector<Owned<AirSearch>> spare_;
  Vector<std::uint32_t> used_serials_;
};

}  // namespace covey
