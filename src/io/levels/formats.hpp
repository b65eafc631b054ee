// One reader for each level format. All parse from memory, and their messages leave the file's name to the caller.
// None needs files or exceptions, so all compile to WebAssembly.
#pragma once

#include <string_view>

#include "base/errors.hpp"
#include "covey/level_file.hpp"

namespace covey::levels {

inline constexpr std::uint64_t kMaxCells = 1U << 26U;      // in a grid, or in all the tile layers that are read
inline constexpr std::uint64_t kMaxSamples = 2049 * 2049;  // in a heightmap; each becomes two triangles
inline constexpr std::uint64_t kMaxTriangles = 1U << 24U;  // in a model, or its vertices

Result<Level> parse_moving_ai(std::string_view text, const LevelOptions& options);
Result<Level> parse_pgm(std::string_view bytes, const LevelOptions& options);
Result<Level> parse_png(std::string_view bytes, const LevelOptions& options);
Result<Level> parse_raw(std::string_view bytes, const LevelOptions& options);
// These two give the file's own coordinates.
Result<TriangleMesh> parse_obj(std::string_view text, const LevelOptions& options);
Result<TriangleMesh> parse_gltf(std::string_view bytes, const LevelOptions& options, const ReadBeside& beside);

inline Error too_large() {
  return bad_input("the model is over the limit of ", kMaxTriangles, " triangles or vertices");
}

inline void note_format(const LevelOptions& options, LevelFormat format) {
  if (options.contents != nullptr) options.contents->format = format;
}

// Notes what became of some things in the file, and why.
inline void count(const LevelOptions& options, std::string_view became, std::string_view rule,
                  std::uint64_t number = 1) {
  if (options.counts != nullptr && number > 0) (*options.counts)[std::string(became)][std::string(rule)] += number;
}

}  // namespace covey::levels
