// Reads the queries of a Moving AI .scen file.
#pragma once

#include <string>
#include <vector>

#include "covey/result.hpp"
#include "covey/types.hpp"

namespace covey::cli {

// Between the centres of two cells, in cells.
struct Query {
  Vec2 start, goal;
  std::uint64_t line = 0;
};

Result<std::vector<Query>> read_queries(const std::string& path);

}  // namespace covey::cli
