#include "inputs.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <filesystem>

#include "console.hpp"
#include "covey/files.hpp"
#include "covey/names.hpp"
#include "covey/native_path.hpp"
#include "covey/thread_pool.hpp"

namespace covey::cli {
namespace {

namespace fs = std::filesystem;

Status apply_level_flags(const Arguments& arguments, Scene& scene) {
  LevelOptions& options = scene.level_options;
  const bool needs_file_for_slope = arguments.max_slope && scene.level.solid.triangles.empty();
  const bool any = arguments.scale || arguments.height_scale || needs_file_for_slope || arguments.navmesh ||
                   !arguments.up.empty() || !arguments.layer.empty() || !arguments.nodes.empty() ||
                   !arguments.skip_nodes.empty() || arguments.raw_width != 0 || arguments.big_endian ||
                   arguments.old_reading;
  if (any && scene.level_file.empty())
    return bad_input("{}: has no level file for the level flags to act on", scene.source);
  options.scale = arguments.scale.value_or(options.scale);
  if (arguments.height_scale) options.height_scale = arguments.height_scale;
  if (!arguments.layer.empty()) options.layer = arguments.layer;
  if (!arguments.nodes.empty()) options.nodes = arguments.nodes;
  if (!arguments.skip_nodes.empty()) options.skip_nodes = arguments.skip_nodes;
  if (arguments.raw_width != 0) options.raw_width = arguments.raw_width;
  options.big_endian = options.big_endian || arguments.big_endian;
  options.old_reading = options.old_reading || arguments.old_reading;
  options.navmesh = options.navmesh || arguments.navmesh;
  if (!arguments.up.empty()) {
    const Result<UpAxis> up = from_name<UpAxis>(arguments.up);
    if (!up) return error_at("--up", up.error());
    options.up = *up;
  }
  if (arguments.max_slope) {
    const double degrees = *arguments.max_slope;
    if (!(degrees > 0 && degrees <= 89))
      return bad_input("--max-slope: must be above 0 and at most 89, not {}", degrees);
    scene.max_slope = degrees;
    scene.recast.max_slope = degrees;
  }
  scene.body.radius = arguments.radius.value_or(scene.body.radius);
  if (const Status body = validate(scene.body); !body) return bad_input("--{}", body.error().message.c_str());
  return {};
}

Status apply_length_flag(std::string_view flag, std::optional<double> given, double& metres) {
  metres = given.value_or(metres);
  return check_range(flag, metres, 0, kMaxLevelSide);
}

Status apply_bake_flags(const Arguments& arguments, Scene& scene) {
  LinkLimits& limits = scene.found_links;
  COVEY_TRY(apply_length_flag("--max-drop", arguments.max_drop, limits.max_drop));
  COVEY_TRY(apply_length_flag("--max-jump", arguments.max_jump, limits.max_jump));
  COVEY_TRY(apply_length_flag("--max-vault", arguments.max_vault, limits.max_vault));
  COVEY_TRY(apply_length_flag("--max-climb", arguments.max_climb, limits.max_climb));
  COVEY_TRY(apply_length_flag("--link-spacing", arguments.link_spacing, limits.spacing));
  return apply_length_flag("--region-size", arguments.region_size, scene.region_size);
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code error;
  if (a.empty() || b.empty() || (fs::exists(native_path(a), error) && !fs::is_regular_file(native_path(a), error)))
    return false;
  const auto full = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(native_path(path), error), error);
  };
  return full(a) == full(b) && !error;
}

// Nothing unless the text is one finite number, with or without blanks round it.
std::optional<double> parse_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, number);
  if (error != std::errc() || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

Result<std::optional<Box2>> parse_box(const std::string& flag, std::string_view text) {
  if (text.empty()) return std::optional<Box2>();
  const Result<std::vector<double>> numbers = parse_numbers(flag, text, "X0,Z0,X1,Z1", 4, 4);
  COVEY_TRY(numbers);
  const Box2 box = {{(*numbers)[0], (*numbers)[1]}, {(*numbers)[2], (*numbers)[3]}};
  COVEY_TRY(check_range(flag + ": X0", box.min.x, -kMaxCoordinate, kMaxCoordinate));
  COVEY_TRY(check_range(flag + ": Z0", box.min.z, -kMaxCoordinate, kMaxCoordinate));
  COVEY_TRY(check_range(flag + ": its width", box.max.x - box.min.x, 1, kMaxLevelSide));
  COVEY_TRY(check_range(flag + ": its depth", box.max.z - box.min.z, 1, kMaxLevelSide));
  return std::optional(box);
}

Result<Simd> simd_from_environment() {
  constexpr std::array<std::string_view, 3> kWords = {"best", "128", "scalar"};
  constexpr std::array kChoices = {Simd::best, Simd::bits128, Simd::scalar};
  const char* word = std::getenv("COVEY_SIMD");
  if (word == nullptr || *word == '\0') return Simd::best;
  const Result<std::size_t> choice = find_name(word, kWords);
  if (!choice) return error_at("COVEY_SIMD", choice.error());
  return kChoices[*choice];
}

Result<BakedScene> bake_on_threads(const Arguments& arguments, Scene scene) {
  const Result<std::optional<Box2>> regions = parse_box("--regions", arguments.regions);
  COVEY_TRY(regions);
  if (*regions && !is_baked_file(scene.level_file))
    return bad_input("--regions: the level of {} is not a baked file", scene.source);
  scene.level_options.regions = *regions;
  ThreadPool pool(arguments.threads);
  return bake_scene(std::move(scene), notices(), progress_bar(), pool.hook());
}

}  // namespace

Result<BakedScene> load_scene(const Arguments& arguments) {
  Result<Scene> scene = read_scene(arguments.input);
  COVEY_TRY(scene);
  scene->seed = arguments.seed.value_or(scene->seed);
  scene->hits = scene->hits || arguments.hits;
  return bake_on_threads(arguments, *std::move(scene));
}

Status build_index(const Arguments& arguments, Map& map, const Body& body) {
  constexpr double kBytesInMegabyte = 1e6, kMostMegabytes = 1e6;
  const double megabytes = arguments.index_megabytes.value_or(kDefaultIndexBytes / kBytesInMegabyte);
  if (!(megabytes >= 0 && megabytes <= kMostMegabytes))
    return bad_input("--index-megabytes: must be from 0 to 1000000");
  return map.build_path_index(body, progress_bar(), static_cast<std::uint64_t>(megabytes * kBytesInMegabyte));
}

Result<BakedScene> load_level(const Arguments& arguments, ReadCounts* counts, LevelContents* contents) {
  Result<Scene> scene = read_scene_or_level(arguments.input);
  COVEY_TRY(scene);
  COVEY_TRY(apply_level_flags(arguments, *scene));
  COVEY_TRY(apply_bake_flags(arguments, *scene));
  scene->level_options.counts = counts;
  scene->level_options.contents = contents;
  return bake_on_threads(arguments, *std::move(scene));
}

Result<std::vector<double>> parse_numbers(std::string_view flag, std::string_view text, std::string_view shape,
                                          std::size_t least, std::size_t most) {
  const Error malformed = bad_input("{}: must be the numbers {}, not {}", flag, shape, json_string(text));
  std::vector<double> numbers;
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t comma = std::min(text.find(',', at), text.size());
    const std::optional<double> number = parse_number(text.substr(at, comma - at));
    if (!number) return malformed;
    numbers.push_back(*number);
    at = comma + 1;
  }
  if (numbers.size() < least || numbers.size() > most) return malformed;
  return numbers;
}

Result<Vec3> parse_point(std::string_view flag, std::string_view text) {
  const Result<std::vector<double>> parsed = parse_numbers(flag, text, "X,Z or X,Y,Z", 2, 3);
  COVEY_TRY(parsed);
  const std::vector<double>& numbers = *parsed;
  return numbers.size() == 2 ? on_ground(numbers[0], numbers[1]) : Vec3{numbers[0], numbers[1], numbers[2]};
}

Result<RunOptions> run_options(const Arguments& arguments) {
  COVEY_TRY(check_range("--seconds", arguments.seconds.value_or(0), 0, kMaxSceneSeconds));
  const Result<Simd> simd = simd_from_environment();
  COVEY_TRY(simd);
  return RunOptions{.seconds = arguments.seconds, .simd = *simd, .patched_level = arguments.patched_level};
}

Status check_outputs(const Arguments& arguments) {
  COVEY_TRY(parse_box("--view", arguments.view));
  COVEY_TRY(check_range("--below", arguments.below.value_or(0), -kMaxCoordinate, kMaxCoordinate));
  std::vector<const std::string*> taken = {&arguments.input, &arguments.queries, &arguments.route};
  // A saved run may replace the one that it went on from, and a baked file may gain an index in place.
  for (const std::string* output :
       {&arguments.save, &arguments.output, &arguments.svg, &arguments.trace, &arguments.html}) {
    for (const std::string* other : taken) {
      if (!same_file(*output, *other)) continue;
      if (output == &arguments.output && other == &arguments.input && is_baked_file(*other)) continue;
      return bad_input("{}: is named twice, and writing it would overwrite the other", *output);
    }
    taken.push_back(output);
    if (output == &arguments.save) taken.push_back(&arguments.resume);
  }
  return {};
}

Status write_picture(const Arguments& arguments, const Map& map, Picture picture) {
  if (arguments.svg.empty()) return {};
  const Result<std::optional<Box2>> view = parse_box("--view", arguments.view);
  COVEY_TRY(view);
  picture.view = *view;
  picture.below = arguments.below.value_or(picture.below);
  picture.mesh = arguments.mesh;
  picture.title = utf8_of(native_path(arguments.input).stem()) + ": " + picture.title;
  const Result<std::string> svg = draw_svg(map, picture);
  if (!svg) return error_at("--svg", svg.error());
  return write_file(arguments.svg, *svg);
}

}  // namespace covey::cli
