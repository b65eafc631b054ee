// Reads lists of path queries, and routes to score. Part of covey::io.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "covey/route.hpp"

namespace covey {

// Between the centres of two cells, in cells.
struct PathQuery {
  Vec2 start, goal;
  std::uint64_t line = 0;  // in its file, from 1
  Vec2 map_size = {};      // the columns and rows of the map that it was made for
};

// Reads a Moving AI .scen file of version 1.
Result<std::vector<PathQuery>> read_path_queries(const std::string& path);

struct RouteFile {
  std::string group;  // empty if the file names none
  Vector<Waypoint> waypoints;
};

// Reads one JSON object with `waypoints`, as `covey plan --json` prints. A `link` is an index among those of `map`.
Result<RouteFile> read_route(const std::string& path, const Map& map);

}  // namespace covey
