// Path, route and cover requests that share a budget of work in each frame.
#pragma once

#include <cstdint>
#include <span>

#include "covey/cover.hpp"
#include "covey/path.hpp"
#include "covey/route.hpp"

namespace covey {

using RequestId = Id<struct RequestTag>;

// Three quarters of the work goes to the highest priority, oldest first, and a quarter to the oldest request of all,
// so every request is served in the end. Answers are those of find_path, plan_route and find_cover, however the work
// is sliced. A search under way starts again when the map changes. One thread at a time may use a queue.
class RequestQueue {
 public:
  // The map must outlive the queue.
  explicit RequestQueue(const Map& map);
  RequestQueue(RequestQueue&& other) noexcept;
  RequestQueue& operator=(RequestQueue&& other) noexcept;
  ~RequestQueue();

  // These only copy the request. A bad value or a point off the mesh becomes its answer.
  RequestId add_path(const PathRequest& request, std::int32_t priority = 0);
  RequestId add_route(const RouteRequest& request, std::int32_t priority = 0);
  RequestId add_cover(const CoverRequest& request, std::int32_t priority = 0);
  Status set_priority(RequestId id, std::int32_t priority);
  // Drops a request, ended or not.
  Status cancel(RequestId id);

  // Spends at most `work` units (about 0.1 microseconds each), and returns how many.
  std::uint64_t advance(std::uint64_t work = kAllWork);
  // The requests that ended in the last `advance`, in that order. Taking or cancelling one leaves the list as it is.
  std::span<const RequestId> ended() const;
  Result<bool> has_ended(RequestId id) const;
  std::uint32_t waiting() const;  // requests that have not ended

  // Each gives the answer of a request that has ended, or the error that it ended in, and makes its id stale.
  Result<Path> take_path(RequestId id);
  Result<Route> take_route(RequestId id);
  Result<Vector<CoverPoint>> take_cover(RequestId id);

 private:
  struct State;
  Owned<State> state_;
};

}  // namespace covey
