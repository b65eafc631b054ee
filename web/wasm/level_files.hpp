// Stands in for the files that a scene or a level names, with what the caller gave under those names.
#pragma once

#include "arguments.hpp"
#include "covey/level_file.hpp"

namespace covey::wasm {

// `files` has, for each name, the place in memory of its bytes or of its triangles: see src/api/files.ts.
Result<Level> level_in_files(const Json& files, const std::string& name, const LevelOptions& options);

// Turns a flat level file into the JSON text of a scene's `level`.
Result<Json> read_flat_level(Arguments& arguments);
// What a level file holds, and what was chosen in it.
Result<Json> describe_level(Arguments& arguments);

}  // namespace covey::wasm
