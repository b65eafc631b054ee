// One reader for each level format. All parse from memory, and their messages leave the file's name to the caller.
#pragma once

#include <string_view>

#include "covey/level_file.hpp"

namespace covey::levels {

inline constexpr std::uint64_t kMaxCells = 1U << 26U;  // in a grid, a tile layer or a heightmap: 8,192 squared

Result<Level> parse_moving_ai(std::string_view text, const LevelOptions& options);

}  // namespace covey::levels
