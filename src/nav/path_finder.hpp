// The cheapest path between two points of one mesh.
#pragma once

#include "base/budget.hpp"
#include "nav/path_ground.hpp"

namespace covey {

class PathIndex;

struct MeshWaypoint {
  MeshPoint at;
  std::uint32_t link = kNone;  // the index in Ground::links of the link that leaves this point
};

struct MeshPath {
  Vector<MeshWaypoint> points;  // the ends, the bends, and wherever the slope changes
  double length = 0;            // metres, with the climbs
  double cost = 0;              // as Ground counts it
};

struct MeshPathRequest {
  Ground ground;
  MeshPoint start, goal;
  bool allow_partial = false;
  const PathIndex* index = nullptr;  // optional, with the uncut mesh that it was built for
  const NavMesh* base = nullptr;
};

// Keep it between queries: it reuses its memory. The answer is the same however the work is sliced.
class PathFinder {
 public:
  PathFinder();
  PathFinder(PathFinder&& other) noexcept;
  PathFinder& operator=(PathFinder&& other) noexcept;
  ~PathFinder();

  void start(const MeshPathRequest& request);
  // Returns true once the search has ended.
  bool advance(Budget& budget);
  // Starts and runs to the end. Returns reached().
  bool find(const MeshPathRequest& request);

  bool reached() const;
  // The goal if it was reached, and else the nearest point to it that can be.
  MeshPoint end() const;
  // To end(). It has no points if the goal was not reached and the request did not allow a partial path.
  const MeshPath& path() const;

 private:
  struct State;
  Owned<State> state_;
};

}  // namespace covey
