// The sample levels, which seed the fuzzer too.
#pragma once

#include "covey/files.hpp"
#include "io/levels/formats.hpp"
#include "level/polygon.hpp"
#include "support/walks.hpp"

namespace covey::test {

inline const std::string kSamples = COVEY_SOURCE_DIR "/tests/fuzz/seeds/level/";

inline std::string sample(const std::string& name) { return must(read_file(kSamples + name)); }

inline Result<Level> parsed(std::string_view bytes, const LevelOptions& options = {}) {
  return parse_level(bytes, "", options);
}

// With the first `from` turned into `to`.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

inline bool blocked(const Level& level, double x, double z) {
  return std::any_of(level.obstacles.begin(), level.obstacles.end(), [&](auto& each) { return covers(each, {x, z}); });
}

// Seen from above, with faces that look down counting against it.
inline double upward_area(const TriangleMesh& mesh) {
  double area = 0;
  for (const auto& [a, b, c] : mesh.triangles)
    area += cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]).y / 2;
  return area;
}

inline LogHook log_to(std::string& text) {
  return {[](const char* message, void* user) { *static_cast<std::string*>(user) += message; }, &text};
}

}  // namespace covey::test
