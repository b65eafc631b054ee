#include "route/route_planner.hpp"

#include "base/errors.hpp"
#include "base/random.hpp"
#include "route/route_checks.hpp"

namespace covey {
namespace {

// The spacing is this many metres for a route of this length, and grows with the square root of the length.
constexpr double kUsualSpacing = 3;
constexpr double kUsualLength = 110;
constexpr double kUsualSquares = 12'000;  // of that side that the search may cover, for a route of that length
constexpr double kRangesOfSlack = 4;      // a way round a threat is at most this many of its ranges longer
// Metres. A place to avoid may plug a passage near the goal, and the next passage is no nearer for that.
constexpr double kLeastAversionSlack = 60;
constexpr std::uint32_t kMostSearches = 8, kMostMisses = 2;  // for variety
constexpr double kDifferentMetres = 8;
constexpr double kLeastLeeGain = 0.02;  // of cost

// Ends the way where it first comes within reach of the goal.
void cut_short(const RouteContext& context, Polyline& way) {
  const double within = context.request->within;
  for (std::size_t i = 0; within > 0 && i + 1 < way.size(); ++i) {
    const Vec2 from_goal = flat(way[i].at.position - context.goal.position);
    const Vec2 along = unit(flat(way[i + 1].at.position - way[i].at.position));
    const double aside = cross(from_goal, along);
    const double half_chord_squared = within * within * (1 - 1e-9) - aside * aside;
    if (way[i].link != kNone || half_chord_squared < 0) continue;
    const double metres = std::max(0.0, -dot(from_goal, along) - std::sqrt(half_chord_squared));
    if (metres > leg_length(way[i], way[i + 1].at)) continue;
    const MeshPoint end = context.view.mesh->ray(way[i].at, flat(way[i].at.position) + along * metres).end;
    if (!context.arrived(end)) continue;
    way.resize(i + 1);
    way.push_back({end});
    return;
  }
}

double length_of(const Polyline& way) {
  double metres = 0;
  for (std::size_t i = 1; i < way.size(); ++i) metres += leg_length(way[i - 1], way[i].at);
  return metres;
}

// Seen from above.
double distance_to_way(Vec2 place, const Polyline& way) {
  double gap = kUnlimited;
  for (std::size_t i = 1; i < way.size(); ++i)
    gap = std::min(gap, segment_distance(place, flat(way[i - 1].at.position), flat(way[i].at.position)));
  return gap;
}

}  // namespace

Status RoutePlanner::begin(const MapVersion& map) {
  route_.waypoints.clear();
  const Result<MapView> view = view_of(map, request.body);
  COVEY_TRY(view);
  COVEY_TRY(check_risk_settings(request));
  COVEY_TRY(check_planner_settings(request));
  const Result<MeshPoint> start = snap(*view, "start", request.start, request.filter);
  COVEY_TRY(start);
  const Result<MeshPoint> goal = snap(*view, "goal", request.goal, request.filter);
  COVEY_TRY(goal);
  COVEY_TRY(settle_all(map, request.threats));
  context_.request = &request;
  context_.view = *view;
  context_.ground = view->ground(request.body, request.filter, {request.costs, request.caution});
  context_.start = *start;
  context_.goal = *goal;
  route_.start_snap = flat_distance(request.start, start->position);
  route_.goal_snap = flat_distance(request.goal, goal->position);
  paths_.start(view->path_request(context_.ground, *start, *goal, request.within > 0));
  way_.clear();
  found_ = 0;
  searches_ = 0;
  misses_ = 0;
  tries_lees_ = false;
  // The first step is charged for these checks.
  context_.work() = {};
  context_.work().add_units(8 + request.threats.size() / 2);
  stage_ = Stage::quickest;
  return {};
}

bool RoutePlanner::advance(Budget& budget) {
  while (stage_ != Stage::done && budget.has_work()) {
    if (!advance_stage(budget)) continue;
    // Starting a stage goes over the way once or twice.
    budget.charge(2 + way_.size() / 4 + context_.work().take());
    end_stage();
    budget.charge(context_.work().take());
  }
  return stage_ == Stage::done;
}

// Returns true once the stage has ended.
bool RoutePlanner::advance_stage(Budget& budget) {
  switch (stage_) {
    case Stage::quickest:
      return paths_.advance(budget);
    case Stage::set_up_danger:
      return context_.danger.set_up(budget);
    case Stage::cover:
      return cover_.advance(budget);
    case Stage::lattice:
      return lattice_.advance(budget);
    case Stage::refine:
      return refiner_.advance(budget);
    case Stage::schedule:
      return scheduler_.advance(budget);
    case Stage::score:
      return scorer_.advance(budget);
    case Stage::lee:
      return lees_.advance(paths_, budget);
    case Stage::done:
      break;
  }
  return true;
}

void RoutePlanner::end_stage() {
  switch (stage_) {
    case Stage::quickest:
      return after_quickest();
    case Stage::set_up_danger:
      return after_danger();
    case Stage::cover:
      if (!cover_.way().empty()) way_ = cover_.way();
      cut_short(context_, way_);
      return schedule();
    case Stage::lattice:
      return after_lattice();
    case Stage::refine:
      refiner_.result(way_);
      return schedule();
    case Stage::schedule:
      return tries_lees_ ? after_lee_schedule() : after_schedule();
    case Stage::score:
      return after_score();
    case Stage::lee:
      return after_lee();
    case Stage::done:
      break;
  }
}

void RoutePlanner::after_quickest() {
  nearest_ = paths_.end();
  const bool gets_near = paths_.reached() || context_.arrived(paths_.end());
  if (paths_.points().empty() || !gets_near) {
    stage_ = Stage::done;
    return;
  }
  way_.assign(paths_.points().begin(), paths_.points().end());
  cut_short(context_, way_);
  quickest_metres_ = length_of(way_);
  context_.longest = request.max_detour < kUnlimited ? quickest_metres_ * request.max_detour : kUnlimited;
  context_.danger.start(context_.view, request, request.planner == Planner::shortest);
  stage_ = Stage::set_up_danger;
}

void RoutePlanner::after_danger() {
  context_.costs = TravelCosts(context_.danger, request);
  set_spacing(0);
  if (request.planner != Planner::cover || request.threats.empty()) return schedule();
  cover_.start(context_);
  stage_ = Stage::cover;
}

// For a search of the ways that are up to `slack` metres longer than the quickest. They lie in an ellipse.
void RoutePlanner::set_spacing(double slack) {
  const Vec2 level_size = context_.view.mesh->bounds().max - context_.view.mesh->bounds().min;
  const double straight = flat_distance(context_.start.position, context_.goal.position);
  const double longest = quickest_metres_ + slack;
  const double ellipse_area = 0.785 * longest * std::sqrt(std::max(0.0, longest * longest - straight * straight));
  const double area = std::min(ellipse_area, level_size.x * level_size.z);
  const double scale = quickest_metres_ / kUsualLength;
  const double for_length = kUsualSpacing * std::sqrt(std::max(scale, 0.25));
  const double for_long_sight = std::min(context_.danger.shortest_range() / 30, quickest_metres_ / 60);
  const double for_area = std::sqrt(area / (kUsualSquares * std::max(scale, 1.0)));
  context_.spacing = std::max({for_length, for_long_sight, for_area});
}

void RoutePlanner::after_lattice() {
  if (lattice_.way().empty()) {
    ++misses_;
    return search_again();
  }
  refiner_.start(context_, lattice_.way());
  stage_ = Stage::refine;
}

void RoutePlanner::schedule() {
  const Condition& condition = request.condition;
  scheduler_.start(context_, way_, {context_.danger.first_aims(), condition.stamina, condition.crouched});
  stage_ = Stage::schedule;
}

// The most metres by which a way that is worth having can be longer than the quickest.
double RoutePlanner::useful_slack() const {
  const double dearest = candidates_[0].cost * (1 + request.variety);
  const double by_cost = dearest * request.body.run_speed / context_.ground.least_weight() - quickest_metres_;
  double by_danger = std::max(kRangesOfSlack * context_.danger.longest_range(), quickest_metres_ * request.variety);
  for (const Aversion& aversion : request.aversions)
    by_danger = std::max({by_danger, kRangesOfSlack * aversion.radius, quickest_metres_, kLeastAversionSlack});
  return std::min({by_cost, by_danger, context_.longest - quickest_metres_});
}

void RoutePlanner::after_schedule() {
  if (found_ == candidates_.size()) candidates_.emplace_back();
  Candidate& added = candidates_[found_++];
  added.way = way_;
  added.cost = scheduler_.cost();
  scheduler_.result(added.waypoints);
  if (request.planner != Planner::best) return choose();
  if (found_ > 1) return search_again();

  const double slack = useful_slack();
  if (slack <= 0.002 * quickest_metres_ + 0.01) return choose();
  set_spacing(slack);
  lattice_.reset(context_, paths_,
                 quickest_metres_ + slack - flat_distance(context_.start.position, context_.goal.position));
  search_again();
}

// The first search takes moving threats as they come, and a second counts on waiting for them. For variety, more
// searches each keep off the ways before them.
void RoutePlanner::search_again() {
  const float least_cost = std::min_element(candidates_.begin(), candidates_.begin() + found_)->cost;
  const std::uint32_t needed = context_.danger.any_moving() ? 2 : 1;
  const bool for_variety = searches_ >= needed;
  if (for_variety) {
    const Candidate& last = candidates_[found_ - 1];
    if (searches_ == needed) misses_ = 0;
    if (last.cost > least_cost * (1 + request.variety)) ++misses_;
    if (request.variety <= 0 || searches_ >= kMostSearches || misses_ >= kMostMisses) return choose();
    lattice_.penalise(last.way);
  }
  const bool counts_on_waiting = needed == 2 && searches_ == 1;
  context_.timing = counts_on_waiting ? Timing::any_time : Timing::on_time;
  ++searches_;
  // A node's rank is more than the way to it will cost once it is refined.
  lattice_.start(for_variety ? least_cost * static_cast<float>(4 + request.variety) : least_cost * 1.5F + 2);
  stage_ = Stage::lattice;
}

// Whether the middle or the end of some leg is far from the other way.
bool RoutePlanner::differs(const Polyline& way, const Polyline& other) {
  const double least_gap = std::min(kDifferentMetres * context_.spacing / kUsualSpacing, quickest_metres_ / 4);
  for (std::size_t i = 1; i < way.size(); ++i) {
    const Vec2 end = flat(way[i].at.position);
    const Vec2 middle = lerp(flat(way[i - 1].at.position), end, 0.5);
    context_.work().add_parts(2 * other.size());
    if (distance_to_way(middle, other) > least_gap || distance_to_way(end, other) > least_gap) return true;
  }
  return false;
}

// Moves to the front the cheapest of each kind of way that variety allows, and lets the seed pick.
void RoutePlanner::choose() {
  const auto first = candidates_.begin();
  std::uint32_t kept = 0;
  for (std::uint32_t next = 0; next < found_; ++next) {
    std::iter_swap(first + next, std::min_element(first + next, first + found_));
    const Candidate& candidate = candidates_[next];
    if (next > 0 && candidate.cost >= candidates_[0].cost * (1 + request.variety)) break;
    const auto is_unlike = [&](const Candidate& other) { return differs(candidate.way, other.way); };
    if (!std::all_of(first, first + kept, is_unlike)) continue;
    std::swap(candidates_[kept], candidates_[next]);
    ++kept;
  }
  const Candidate& chosen = candidates_[Random{scramble(request.seed)}.below(kept)];
  way_ = chosen.way;
  route_.waypoints = chosen.waypoints;
  score(route_);
}

void RoutePlanner::score(Route& route) {
  scorer_.start(context_.view, request, route.waypoints, route.score);
  stage_ = Stage::score;
}

// Rivals are judged by their scores, since a schedule can miss a view that sweeps past between two of its ticks.
void RoutePlanner::after_score() {
  if (!tries_lees_) {
    stage_ = Stage::done;
    if (request.planner != Planner::best || !context_.danger.any_moving()) return;
    tries_lees_ = true;
    best_way_ = way_;
    lees_.start(context_, way_, route_);
  } else if (rival_.score.cost < route_.score.cost - kLeastLeeGain) {
    route_.waypoints = rival_.waypoints;
    route_.score = rival_.score;
    best_way_ = way_;
  }
  try_next_lee();
}

void RoutePlanner::try_next_lee() {
  way_ = best_way_;
  stage_ = lees_.has_next() ? Stage::lee : Stage::done;
}

void RoutePlanner::after_lee() {
  way_ = lees_.proposal();
  cut_short(context_, way_);
  if (way_.size() < 2 || length_of(way_) > context_.longest) return try_next_lee();
  schedule();
}

void RoutePlanner::after_lee_schedule() {
  if (scheduler_.cost() >= route_.score.cost - kLeastLeeGain) return try_next_lee();
  scheduler_.result(rival_.waypoints);
  score(rival_);
}

Status RoutePlanner::outcome() const {
  if (route_.waypoints.empty()) return no_route(context_.view, context_.start, context_.goal, nearest_);
  return {};
}

}  // namespace covey
