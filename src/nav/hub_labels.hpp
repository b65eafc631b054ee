// Labels a graph so that any two nodes share a hub on a shortest way between them.
#pragma once

#include <span>

#include "base/index.hpp"
#include "covey/hooks.hpp"
#include "covey/memory.hpp"

namespace covey {

// Every arc is listed from both ends.
struct Graph {
  struct Arc {
    std::uint32_t to;
    double length;
  };
  Vector<std::uint32_t> starts = {0};
  Vector<Arc> arcs;

  std::uint32_t size() const { return count_of(starts) - 1; }
  std::span<const Arc> from(std::uint32_t node) const {
    return {arcs.data() + starts[node], starts[node + 1] - starts[node]};
  }
};

struct HubLabel {
  std::uint32_t hub;     // hubs are numbered by importance
  std::uint32_t onward;  // the next node toward the hub; kNone at the hub
  double distance;
};

// Each node's labels, in order of hub.
Vector<Vector<HubLabel>> label_hubs(const Graph& graph, ProgressHook progress);

}  // namespace covey
