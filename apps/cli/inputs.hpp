// Opens what the command line names, and reads the values of its flags.
#pragma once

#include <vector>

#include "arguments.hpp"
#include "covey/picture.hpp"
#include "covey/scene.hpp"

namespace covey::cli {

Result<BakedScene> load_scene(const Arguments& arguments);
// Takes a scene too. A bare level becomes a scene with nobody in it; either way its `body` is the one to query with.
Result<BakedScene> load_level(const Arguments& arguments, ReadCounts* counts = nullptr,
                              LevelContents* contents = nullptr);
// Within --index-megabytes.
Status build_index(const Arguments& arguments, Map& map, const Body& body);

// Numbers between commas: from `least` to `most` of them. `shape` shows them in a message, as in "X,Z".
Result<std::vector<double>> parse_numbers(std::string_view flag, std::string_view text, std::string_view shape,
                                          std::size_t least, std::size_t most);
Result<Vec3> parse_point(std::string_view flag, std::string_view text);
Result<RunOptions> run_options(const Arguments& arguments);

// Before any work: no output may overwrite an input or another output.
Status check_outputs(const Arguments& arguments);
// Does nothing without --svg.
Status write_picture(const Arguments& arguments, const Map& map, Picture picture);

}  // namespace covey::cli
