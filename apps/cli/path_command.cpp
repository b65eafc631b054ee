// covey path
#include <fmt/format.h>

#include "console.hpp"
#include "covey/path.hpp"
#include "covey/query_files.hpp"
#include "inputs.hpp"
#include "route_text.hpp"

namespace covey::cli {
namespace {

constexpr std::size_t kMostDrawn = 50;  // paths in a picture
constexpr double kNoticedSnap = 0.005;  // metres

struct Answer {
  Status status;
  Path path;
  double microseconds = 0;
};

Answer answer(PathSearch& search, const Map& map, const PathRequest& request) {
  const Stopwatch clock;
  Status status = search.start(map, request);
  if (status) search.advance();
  const double microseconds = clock.seconds() * 1e6;
  if (status) status = search.status();
  return {status, status ? search.path() : Path(), microseconds};
}

Route route_of(const Path& path) {
  Route route;
  for (const PathPoint& point : path.points)
    route.waypoints.push_back({.position = point.position, .link = point.link});
  route.score.length = path.length;
  route.score.seconds = path.seconds;
  return route;
}

std::string answer_json(const Map& map, const Answer& found) {
  if (!found.status)
    return fmt::format(R"({{{}, "query_us": {:.3f}}})", failure_json(found.status.error()), found.microseconds);
  const Path& path = found.path;
  const std::string points = json_list(path.points, [&](const PathPoint& point) {
    return fmt::format(R"({{"position": {}{}}})", point_json(point.position), link_json(map, point.link));
  });
  return fmt::format(R"({{"status": "{}", "length": {}, "seconds": {}, "query_us": {:.3f}, "waypoints": {}}})",
                     path.partial ? "partial" : "ok", path.length, path.seconds, found.microseconds, points);
}

PathRequest request_of(const Arguments& arguments, Vec3 start, Vec3 goal, const Body& body) {
  return {
      .start = start, .goal = goal, .body = body, .allow_partial = arguments.partial, .tolerance = arguments.tolerance};
}

Status one_path(const Arguments& arguments) {
  if (arguments.from.empty() || arguments.to.empty()) return bad_input("path needs --from and --to, or --queries");
  const Result<Vec3> from = parse_point("--from", arguments.from);
  COVEY_TRY(from);
  const Result<Vec3> to = parse_point("--to", arguments.to);
  COVEY_TRY(to);
  const Result<BakedScene> baked = load_level(arguments);
  COVEY_TRY(baked);
  const Body& body = baked->scene.body;
  PathSearch search;
  const Answer found = answer(search, baked->map, request_of(arguments, *from, *to, body));
  if (!found.status) {
    if (arguments.json) print_line(answer_json(baked->map, found));
    return error_at(arguments.input, found.status.error());
  }
  const Path& path = found.path;
  if (path.start_snap > kNoticedSnap)
    notice(fmt::format("the start was snapped {:.2f} m to the mesh", path.start_snap));
  if (path.goal_snap > kNoticedSnap) notice(fmt::format("the goal was snapped {:.2f} m to the mesh", path.goal_snap));
  const std::string title = fmt::format("{:.2f} m, {:.1f} s at a run{}", path.length, path.seconds,
                                        path.partial ? ", to the nearest point that can be reached" : "");
  COVEY_TRY(
      write_picture(arguments, baked->map, {.title = title, .body = body, .routes = {{"", route_of(path), body}}}));
  if (arguments.json) {
    print_line(answer_json(baked->map, found));
    return {};
  }
  print_line(title);
  for (const PathPoint& point : path.points)
    print_line("  " + point_text(point.position) + (point.link ? "  then a link" : ""));
  return {};
}

void print_batch_summary(const std::vector<Answer>& answers) {
  std::size_t solved = 0;
  double length = 0;
  std::vector<double> times;
  double total = 0;
  for (const Answer& found : answers) {
    if (found.status) ++solved;
    length += found.path.length;
    times.push_back(found.microseconds);
    total += found.microseconds;
  }
  std::sort(times.begin(), times.end());
  print_table(
      {{"Paths", fmt::format("{} of {} queries", solved, answers.size())},
       {"Mean length", fmt::format("{:.2f} m", length / static_cast<double>(std::max<std::size_t>(solved, 1)))},
       {"Microseconds", fmt::format("mean {:.1f}, median {:.1f}, worst {:.1f}",
                                    total / static_cast<double>(times.size()), times[times.size() / 2], times.back())}},
      2);
}

// Metres in one of a query's cells. A Moving AI map is stretched to the size that the query was made for.
Vec2 cell_of(const PathQuery& query, const BakedScene& baked, bool is_grid_map) {
  const LevelOptions& options = baked.scene.level_options;
  const Vec2 size = baked.map.level().bounds.max;
  const bool fits = query.map_size.x * options.scale == size.x && query.map_size.z * options.scale == size.z;
  if (!is_grid_map || fits || options.old_reading || query.map_size.x * query.map_size.z == 0)
    return {options.scale, options.scale};
  return {size.x / query.map_size.x, size.z / query.map_size.z};
}

Status many_paths(const Arguments& arguments) {
  const Result<std::vector<PathQuery>> queries = read_path_queries(arguments.queries);
  COVEY_TRY(queries);
  LevelContents contents;
  Result<BakedScene> baked = load_level(arguments, nullptr, &contents);
  COVEY_TRY(baked);
  Map& map = baked->map;
  const Body& body = baked->scene.body;
  const Result<MeshStats> stats = map.stats(body);
  COVEY_TRY(stats);
  if (!arguments.no_index && (!stats->indexed || arguments.index_megabytes))
    COVEY_TRY(build_index(arguments, map, body));

  const bool is_grid_map = contents.format == LevelFormat::moving_ai;
  if (const PathQuery& first = queries->front(); cell_of(first, *baked, true) != cell_of(first, *baked, false)) {
    notice(fmt::format("{}: is for a map of {} by {} cells, {}", arguments.queries, first.map_size.x, first.map_size.z,
                       is_grid_map ? "so its points are scaled to fit this one"
                                   : "which is not this level's size; only a Moving AI map is scaled to fit"));
  }
  PathSearch search;
  std::vector<Answer> answers;
  answers.reserve(queries->size());
  for (const PathQuery& query : *queries) {
    const Vec2 cell = cell_of(query, *baked, is_grid_map);
    const Vec3 start = on_ground(query.start.x * cell.x, query.start.z * cell.z);
    const Vec3 goal = on_ground(query.goal.x * cell.x, query.goal.z * cell.z);
    answers.push_back(answer(search, map, request_of(arguments, start, goal, body)));
    show_progress("queries", static_cast<double>(answers.size()) / static_cast<double>(queries->size()));
  }

  Picture picture = {.body = body};
  Status outcome;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const Answer& found = answers[i];
    if (arguments.json) print_line(answer_json(map, found));
    if (!found.status) {
      keep_worst(outcome,
                 error_at(fmt::format("{}: line {}", arguments.queries, (*queries)[i].line), found.status.error()));
    } else if (i % ((answers.size() + kMostDrawn - 1) / kMostDrawn) == 0) {
      picture.routes.push_back({"", route_of(found.path), body});
    }
  }
  if (!arguments.json) print_batch_summary(answers);
  picture.title = fmt::format("{} of {} paths", picture.routes.size(), answers.size());
  COVEY_TRY(write_picture(arguments, map, std::move(picture)));
  return outcome;
}

}  // namespace

Status path_command(const Arguments& arguments) {
  return arguments.queries.empty() ? one_path(arguments) : many_paths(arguments);
}

}  // namespace covey::cli
