// What the command line asked for, and the commands that act on it.
#pragma once

#include <optional>
#include <string>

#include "errors.hpp"

namespace covey::cli {

inline constexpr std::uint32_t kMaxThreads = 256;
inline constexpr std::uint32_t kMaxRuns = 100'000;

// Points and other lists of numbers stay as they were typed.
struct Arguments {
  std::string input;  // the level or the scene
  bool json = false;
  std::string svg, view;
  bool mesh = false;
  std::optional<double> below;

  std::optional<double> scale, height_scale, max_slope, radius;
  std::string up, layer;
  std::string nodes, skip_nodes;
  std::uint32_t raw_width = 0;
  bool navmesh = false, big_endian = false, old_reading = false;
  std::optional<double> max_drop, max_jump, max_vault, max_climb, link_spacing;
  std::string regions;

  std::string output;
  std::optional<double> region_size;
  bool index = false, no_index = false, partial = false;
  std::optional<double> index_megabytes;
  double tolerance = 0;
  std::string from, to, queries;

  std::string planner = "best";
  std::string group, route, weights;
  std::optional<std::uint64_t> seed;
  std::optional<double> caution, variety, max_detour;
  double time = 0;
  bool printed_danger = false;
  std::uint32_t threads = 0;

  std::string target;
  double deviation = 180, reach = 30;
  bool firing = false, from_threats = false;
  std::uint32_t max_points = 0;

  std::optional<double> seconds;
  std::string trace, html, save, resume;
  bool html_3d = false;
  bool patched_level = false;
  std::uint32_t runs = 0;
  bool hits = false;
};

Status bake_command(const Arguments& arguments);
Status path_command(const Arguments& arguments);
Status plan_command(const Arguments& arguments);
Status compare_command(const Arguments& arguments);
Status score_command(const Arguments& arguments);
Status cover_command(const Arguments& arguments);
Status run_command(const Arguments& arguments);
Status batch_command(const Arguments& arguments);

}  // namespace covey::cli
