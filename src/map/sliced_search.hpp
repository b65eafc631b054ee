// What PathSearch, CoverSearch and RouteSearch share: the count of work, and starting again when the map changes.
#pragma once

#include "base/budget.hpp"
#include "base/errors.hpp"
#include "map/map_view.hpp"

namespace covey {

// `Job` has `Status begin(const MapState&)`, `bool advance(Budget&)` and `Status outcome()`.
template <class Job> struct SlicedSearch {
  Job job;
  const MapState* map = nullptr;
  std::uint64_t revision = 0;
  Budget budget;
  bool ended = true;
  Status result;

  Status begin(const MapState& on) {
    map = &on;
    revision = revision_of(on);
    budget = {};
    result = job.begin(on);
    ended = !result;
    return result;
  }

  bool advance(std::uint64_t work) {
    if (ended) return true;
    if (revision != revision_of(*map) && !begin(*map)) return true;
    budget.grant(work);
    ended = job.advance(budget);
    if (ended) result = job.outcome();
    return ended;
  }

  Status status() const {
    if (map == nullptr) return bad_input("the search has not been started");
    if (!ended) return bad_input("the search has not ended");
    return result;
  }
};

}  // namespace covey
