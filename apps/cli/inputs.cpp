#include "inputs.hpp"

#include <cmath>
#include <cstdlib>
#include <filesystem>

#include "base/errors.hpp"
#include "console.hpp"
#include "io/files.hpp"
#include "io/levels/text.hpp"
#include "io/scene/json_reader.hpp"
#include "io/scene/names.hpp"

namespace covey::cli {
namespace {

namespace fs = std::filesystem;

// Tiled maps, GeoJSON and glTF are JSON too, but have none of a scene's keys at their top.
bool is_scene(std::string_view text) {
  // A slash starts a comment, which the scene reader refuses by its line.
  if (levels::trimmed(levels::without_byte_order_mark(text)).find_first_of("{/") != 0) return false;
  if (text.find("\"format\"") == std::string_view::npos && text.find("\"level\"") == std::string_view::npos)
    return false;
  const Result<JsonDocument> document = parse_json(text);
  if (!document) return true;  // so that the scene reader names the line
  JsonReading reading = {*document};
  const JsonValue top(reading);
  JsonObject object(top);
  return object.has("format") || object.has("level") || reading.fault;
}

Status apply_level_flags(const Arguments& arguments, Scene& scene) {
  LevelOptions& options = scene.level_options;
  const bool any = arguments.scale || arguments.height_scale || arguments.max_slope || arguments.navmesh ||
                   !arguments.up.empty() || !arguments.layer.empty();
  if (any && scene.level_file.empty())
    return bad_input(scene.source, ": has no level file for the level flags to act on");
  options.scale = arguments.scale.value_or(options.scale);
  if (arguments.height_scale) options.height_scale = arguments.height_scale;
  if (!arguments.layer.empty()) options.layer = arguments.layer;
  options.navmesh = options.navmesh || arguments.navmesh;
  if (!arguments.up.empty()) {
    const Result<std::size_t> up = parse_choice("--up", arguments.up, kUpAxisNames);
    COVEY_TRY(up);
    options.up = static_cast<UpAxis>(*up);
  }
  if (arguments.max_slope) {
    COVEY_TRY(check_positive("--max-slope", *arguments.max_slope, 89));
    scene.max_slope = scene.recast.max_slope = *arguments.max_slope;
  }
  scene.body.radius = arguments.radius.value_or(scene.body.radius);
  if (const Status body = validate(scene.body); !body) return inside(body.error(), "--");
  return {};
}

bool same_file(const std::string& a, const std::string& b) {
  std::error_code error;
  if (a.empty() || b.empty() || (fs::exists(a, error) && !fs::is_regular_file(a, error))) return false;
  const auto full = [&](const std::string& path) { return fs::weakly_canonical(fs::absolute(path, error), error); };
  return full(a) == full(b) && !error;
}

bool is_baked_file(const std::string& path) {
  const Result<std::string> bytes = read_file(path);
  return bytes && bytes->starts_with("COVEYMAP");
}

Result<std::optional<Box2>> parse_view(std::string_view text) {
  if (text.empty()) return std::optional<Box2>();
  const Result<std::vector<double>> numbers = parse_numbers("--view", text, "X0,Z0,X1,Z1", 4, 4);
  COVEY_TRY(numbers);
  const Box2 view = {{(*numbers)[0], (*numbers)[1]}, {(*numbers)[2], (*numbers)[3]}};
  COVEY_TRY(check_point("--view", view.min));
  COVEY_TRY(check_range("--view: its width", view.max.x - view.min.x, 1, kMaxLevelSide));
  COVEY_TRY(check_range("--view: its depth", view.max.z - view.min.z, 1, kMaxLevelSide));
  return std::optional(view);
}

}  // namespace

Result<BakedScene> load_scene(const Arguments& arguments) {
  Result<Scene> scene = read_scene(arguments.input);
  COVEY_TRY(scene);
  scene->seed = arguments.seed.value_or(scene->seed);
  scene->hits = scene->hits || arguments.hits;
  return bake_scene(*std::move(scene), notices(), progress_bar());
}

Result<BakedScene> load_level(const Arguments& arguments) {
  const Result<std::string> text = read_file(arguments.input);
  COVEY_TRY(text);
  const bool bare = !is_scene(*text);
  Result<Scene> scene =
      bare ? Scene{.source = arguments.input, .level_file = arguments.input} : read_scene(arguments.input);
  COVEY_TRY(scene);
  COVEY_TRY(apply_level_flags(arguments, *scene));
  return bake_scene(*std::move(scene), notices(), progress_bar());
}

Result<std::vector<double>> parse_numbers(std::string_view flag, std::string_view text, std::string_view shape,
                                          std::size_t least, std::size_t most) {
  std::vector<double> numbers;
  bool sound = true;
  for (std::size_t at = 0; sound && at <= text.size();) {
    const std::size_t comma = std::min(text.find(',', at), text.size());
    const std::optional<double> number = levels::number_in<double>(levels::trimmed(text.substr(at, comma - at)));
    sound = number && std::isfinite(*number);
    numbers.push_back(number.value_or(0));
    at = comma + 1;
  }
  if (sound && numbers.size() >= least && numbers.size() <= most) return numbers;
  return bad_input(flag, ": must be the numbers ", shape, ", not ", levels::in_quotes(text));
}

Result<Vec3> parse_point(std::string_view flag, std::string_view text) {
  const Result<std::vector<double>> parsed = parse_numbers(flag, text, "X,Z or X,Y,Z", 2, 3);
  COVEY_TRY(parsed);
  const std::vector<double>& numbers = *parsed;
  return numbers.size() == 2 ? on_ground(numbers[0], numbers[1]) : Vec3{numbers[0], numbers[1], numbers[2]};
}

Result<std::size_t> parse_choice(std::string_view flag, std::string_view word,
                                 std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  return bad_input(flag, ": ", levels::in_quotes(word), " is unknown; ", suggestion(word, names, "choices"));
}

Result<RunOptions> run_options(const Arguments& arguments) {
  COVEY_TRY(check_range("--seconds", arguments.seconds.value_or(0), 0, kMaxSceneSeconds));
  const char* word = std::getenv("COVEY_SIMD");
  const Result<std::size_t> choice =
      parse_choice("COVEY_SIMD", word == nullptr || *word == '\0' ? "best" : word, words("best", "128", "scalar"));
  COVEY_TRY(choice);
  return RunOptions{.seconds = arguments.seconds, .simd = static_cast<Simd>(*choice)};
}

Status check_outputs(const Arguments& arguments) {
  COVEY_TRY(parse_view(arguments.view));
  std::vector<const std::string*> taken = {&arguments.input, &arguments.queries, &arguments.route};
  // A saved run may replace the one that it went on from, and a baked file may gain an index in place.
  for (const std::string* output :
       {&arguments.save, &arguments.output, &arguments.svg, &arguments.trace, &arguments.html}) {
    for (const std::string* other : taken) {
      if (!same_file(*output, *other)) continue;
      if (output == &arguments.output && other == &arguments.input && is_baked_file(*other)) continue;
      return bad_input(*output, ": is named twice, and writing it would overwrite the other");
    }
    taken.push_back(output);
    if (output == &arguments.save) taken.push_back(&arguments.resume);
  }
  return {};
}

Status write_picture(const Arguments& arguments, const Map& map, Picture picture) {
  if (arguments.svg.empty()) return {};
  const Result<std::optional<Box2>> view = parse_view(arguments.view);
  COVEY_TRY(view);
  picture.view = *view;
  picture.mesh = arguments.mesh;
  picture.title = fs::path(arguments.input).stem().string() + ": " + picture.title;
  return write_file(arguments.svg, draw_svg(map, picture));
}

}  // namespace covey::cli
