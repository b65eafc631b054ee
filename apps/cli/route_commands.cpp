// covey plan, compare and score
#include <fmt/format.h>

#include "covey/names.hpp"
#include "covey/query_files.hpp"
#include "covey/thread_pool.hpp"
#include "inputs.hpp"
#include "route_text.hpp"
#include "share_out.hpp"

namespace covey::cli {
namespace {

struct Job {
  std::string group;
  RouteRequest request;
  std::optional<Flight> flight;
  Result<Route> route = Error{};
  double milliseconds = 0;
};

Result<const SceneGroup*> group_named(const Scene& scene, std::string_view place, std::string_view name) {
  std::vector<std::string_view> names;
  for (const SceneGroup& group : scene.groups) names.emplace_back(group.def.name);
  const Result<std::size_t> index = find_name(name, names);
  if (!index) return error_at(place, index.error());
  return &scene.groups[*index];
}

Status apply_flags(const Arguments& arguments, RouteRequest& request) {
  request.time = arguments.time;
  request.caution = arguments.caution.value_or(request.caution);
  request.variety = arguments.variety.value_or(request.variety);
  request.max_detour = arguments.max_detour.value_or(request.max_detour);
  request.cover.printed_danger = arguments.printed_danger;
  if (arguments.weights.empty()) return {};
  const Result<std::vector<double>> weights = parse_numbers("--weights", arguments.weights, "M,N,Q", 3, 3);
  COVEY_TRY(weights);
  request.cover.exposed_weight = (*weights)[0];
  request.cover.distance_weight = (*weights)[1];
  request.cover.angle_weight = (*weights)[2];
  return {};
}

// One for each group that has a goal, or for the one that --group names.
Result<std::vector<Job>> jobs_of(const Arguments& arguments, const Scene& scene) {
  if (!arguments.group.empty()) COVEY_TRY(group_named(scene, "--group", arguments.group));
  std::vector<Job> jobs;
  for (const SceneGroup& group : scene.groups) {
    if (!has_goal(group) || (!arguments.group.empty() && std::string_view(group.def.name) != arguments.group)) continue;
    jobs.push_back({std::string(group.def.name), route_request(scene, group), group.def.flight});
    COVEY_TRY(apply_flags(arguments, jobs.back().request));
  }
  return jobs;
}

// In the air, `shortest` is blind to threats and the other planners are one.
Result<Route> plan_job(const Map& map, const Job& job) {
  const RouteRequest& request = job.request;
  if (!job.flight) return plan_route(map, request);
  AirPathRequest air = {request.start, request.goal,    request.body,   *job.flight,
                        false,         request.threats, request.caution};
  if (request.planner == Planner::shortest) air.caution = 0;
  const Result<Path> path = find_air_path(map, air);
  COVEY_TRY(path);
  air.caution = request.caution;
  return score_air_path(map, *path, air, request.time);
}

std::string route_summary(const RouteScore& score) {
  return fmt::format("{:.1f} m in {:.1f} s, seen for {:.1f} s, hit chance {}, cost {:.1f}", score.length, score.seconds,
                     score.exposed_seconds, percent_text(score.hit_chance), score.cost);
}

std::string job_json(const Map& map, const Job& job) {
  const std::string head =
      fmt::format(R"("group": {}, "planner": "{}")", json_string(job.group), name_of(job.request.planner));
  if (!job.route) return fmt::format("{{{}, {}}}", head, failure_json(job.route.error()));
  return fmt::format(R"({{{}, "status": "ok", {}, {}, "plan_ms": {:.4f}}})", head,
                     waypoints_json(map, job.route->waypoints), score_json(job.route->score, job.request.threats),
                     job.milliseconds);
}

void print_jobs(const std::vector<Job>& jobs) {
  Table table = {{"Group", "Planner", "Length", "Time", "Seen", "Longest", "Hit chance", "Cost", "Planning"}};
  for (const Job& job : jobs) {
    std::vector<std::string>& row = table.emplace_back();
    row = {job.group, std::string(name_of(job.request.planner))};
    if (!job.route) {
      row.emplace_back("no route");
      continue;
    }
    const RouteScore& score = job.route->score;
    row.insert(row.end(), {fmt::format("{:.1f} m", score.length), fmt::format("{:.1f} s", score.seconds),
                           fmt::format("{:.1f} s", score.exposed_seconds),
                           fmt::format("{:.1f} s", score.longest_exposure), percent_text(score.hit_chance),
                           fmt::format("{:.1f}", score.cost), fmt::format("{:.2f} ms", job.milliseconds)});
  }
  print_table(table, 2);
}

Status plan_and_report(const Arguments& arguments, const BakedScene& baked, std::vector<Job>& jobs, Picture picture) {
  ThreadPool pool(jobs.size() > 1 ? arguments.threads : 1);
  share_out(pool.hook(), jobs.size(), [&](std::size_t i) {
    const Stopwatch clock;
    jobs[i].route = plan_job(baked.map, jobs[i]);
    jobs[i].milliseconds = clock.seconds() * 1e3;
  });
  Status outcome;
  for (const Job& job : jobs) {
    if (job.route) {
      const std::string_view planner = name_of(job.request.planner);
      picture.routes.push_back({picture.side_by_side ? std::string(planner) : job.group, *job.route, job.request.body});
      continue;
    }
    keep_worst(outcome, error_at(arguments.input + ": group " + json_string(job.group), job.route.error()));
  }
  if (!outcome && outcome.error().code != ErrorCode::no_route) return outcome;
  picture.body = jobs.empty() ? baked.scene.body : jobs.front().request.body;
  picture.threats = baked.scene.threats;
  picture.time = arguments.time;
  if (picture.routes.size() == 1) picture.title = route_summary(picture.routes.front().route.score);
  COVEY_TRY(write_picture(arguments, baked.map, std::move(picture)));

  if (arguments.json) {
    for (const Job& job : jobs) print_line(job_json(baked.map, job));
  } else if (!jobs.empty()) {
    print_jobs(jobs);
    if (jobs.size() == 1 && outcome) {
      print_line("");
      print_legs(*jobs.front().route);
    }
  }
  return outcome;
}

}  // namespace

Status plan_command(const Arguments& arguments) {
  const Result<Planner> planner = from_name<Planner>(arguments.planner);
  if (!planner) return error_at("--planner", planner.error());
  const Result<BakedScene> baked = load_scene(arguments);
  COVEY_TRY(baked);
  Result<std::vector<Job>> jobs = jobs_of(arguments, baked->scene);
  COVEY_TRY(jobs);
  if (jobs->empty())
    notice(arguments.input + ": there is nothing to plan: only `move` and `attack` orders have a goal");
  for (Job& job : *jobs) job.request.planner = *planner;
  return plan_and_report(arguments, *baked, *jobs,
                         {.title = "routes of the " + arguments.planner + " planner", .cover_edges = true});
}

Status compare_command(const Arguments& arguments) {
  const Result<BakedScene> baked = load_scene(arguments);
  COVEY_TRY(baked);
  const Result<std::vector<Job>> groups = jobs_of(arguments, baked->scene);
  COVEY_TRY(groups);
  if (groups->empty())
    return bad_input("{}: there is nothing to compare: only `move` and `attack` orders have a goal", arguments.input);
  std::vector<Job> jobs;
  for (const Planner planner : {Planner::shortest, Planner::cover, Planner::best}) {
    jobs.emplace_back(groups->front()).request.planner = planner;
  }
  const std::string title = fmt::format("three planners at caution {}", jobs.front().request.caution);
  return plan_and_report(arguments, *baked, jobs, {.title = title, .side_by_side = true});
}

Status score_command(const Arguments& arguments) {
  const Result<BakedScene> baked = load_scene(arguments);
  COVEY_TRY(baked);
  const Scene& scene = baked->scene;
  const Result<RouteFile> file = read_route(arguments.route, baked->map);
  COVEY_TRY(file);
  Route route = {.waypoints = file->waypoints};
  const std::string& name = file->group;
  RouteRequest request = {.threats = scene.threats, .body = scene.body};
  if (!arguments.group.empty() || !name.empty()) {
    const Result<const SceneGroup*> group = arguments.group.empty()
                                                ? group_named(scene, arguments.route + ": group", name)
                                                : group_named(scene, "--group", arguments.group);
    COVEY_TRY(group);
    request = route_request(scene, **group);
  }
  COVEY_TRY(apply_flags(arguments, request));
  const Result<RouteScore> score = score_route(baked->map, route.waypoints, request);
  if (!score) return error_at(arguments.route, score.error());
  route.score = *score;
  for (Waypoint& waypoint : route.waypoints) {
    const Result<Vec3> ground = baked->map.nearest_point(waypoint.position, kUnlimited, request.body);
    if (waypoint.position.y == kOnGround) waypoint.position.y = ground ? ground->y : 0;
  }
  COVEY_TRY(write_picture(arguments, baked->map,
                          {.title = "a scored route",
                           .body = request.body,
                           .threats = scene.threats,
                           .time = request.time,
                           .routes = {{"route", route, request.body}},
                           .side_by_side = true}));
  if (arguments.json) {
    print_line("{" + score_json(*score, scene.threats) + "}");
    return {};
  }
  print_line(route_summary(*score));
  if (score->stamina_debt > 0)
    print_line(fmt::format("It runs for {:.1f} s with no stamina left.", score->stamina_debt));
  print_line("");
  print_legs(route);
  if (scene.threats.empty()) return {};
  print_line("");
  print_threats(*score, scene.threats);
  return {};
}

}  // namespace covey::cli
