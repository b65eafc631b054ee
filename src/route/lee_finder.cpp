#include "route/lee_finder.hpp"

#include <bit>

namespace covey {
namespace {

constexpr double kLeastTroubleShare = 0.2;  // of a route's cost
// In spacings.
constexpr double kLeeAside = 4, kLeeStride = 0.4;
constexpr double kLeeBehind = 3, kLeeAhead = 2;  // along the way, from a wait or from where it is seen
constexpr double kFarLee = 8;                    // likewise; only a route that is seen is worth looking that far
constexpr double kSameLee = 0.5;
constexpr double kReplacedRadius = 10;  // round a lee, within which the way is found anew
constexpr double kHidingStride = 0.75;  // metres between the places that are tried behind a wall
constexpr int kHidingStridesBack = 3, kHidingStridesAside = 1;
constexpr std::uint32_t kHidingPages = 4;  // of ticks, for which a lee should hide a body

struct Trouble {
  double cost = 0;
  std::optional<Vec3> last_wait;
  Vec3 worst_exposure;  // where it begins
  double worst_cost = 0;
};

Vec3 place_at_time(const Route& route, double time) {
  for (std::size_t i = 0; i + 1 < route.waypoints.size(); ++i) {
    const Waypoint& from = route.waypoints[i];
    const double seconds = route.score.legs[i].seconds;
    if (time < seconds) {
      const double share = std::max(0.0, time - from.wait) / (seconds - from.wait + 1e-9);
      return lerp(from.position, route.waypoints[i + 1].position, share);
    }
    time -= seconds;
  }
  return route.waypoints.back().position;
}

Trouble trouble_of(const RouteRequest& request, const Route& route) {
  Trouble trouble;
  for (const Waypoint& waypoint : route.waypoints) {
    trouble.cost += waypoint.wait;
    if (waypoint.wait > 0) trouble.last_wait = waypoint.position;
  }
  for (const Exposure& exposure : route.score.exposures) {
    if (!moves(request.threats[exposure.threat])) continue;
    const double cost = request.caution * exposure.hazard;
    trouble.cost += cost;
    if (cost <= trouble.worst_cost) continue;
    trouble.worst_cost = cost;
    trouble.worst_exposure = place_at_time(route, exposure.begin);
  }
  return trouble;
}

// How far along the way it comes nearest to the place.
double metres_to(const Polyline& way, Vec3 place) {
  double found = 0;
  double least_gap = kUnlimited;
  double metres = 0;
  for (std::size_t leg = 0; leg + 1 < way.size(); ++leg) {
    const Vec3 from = way[leg].at.position;
    const Vec3 to = way[leg + 1].at.position;
    const double length = flat_distance(from, to);
    const double ahead = std::clamp(dot(flat(place - from), unit(flat(to - from))), 0.0, length);
    const double gap = distance(place, lerp(from, to, ahead / (length + 1e-9)));
    if (gap < least_gap) found = metres + ahead;
    least_gap = std::min(least_gap, gap);
    metres += length;
  }
  return found;
}

}  // namespace

void LeeFinder::start(RouteContext& context, const Polyline& way, const Route& route) {
  context_ = &context;
  lees_.clear();
  legs_.clear();
  next_ = 0;
  stage_ = Stage::idle;
  const Trouble trouble = trouble_of(*context.request, route);
  if (trouble.cost < kLeastTroubleShare * route.score.cost) return;
  way_ = way;
  const auto add_near = [&](Vec3 place, double begin, double end) {
    const double middle = metres_to(way_, place);
    add_lees(std::max(0.0, middle + begin * context.spacing), middle + end * context.spacing);
  };
  if (trouble.last_wait) add_near(*trouble.last_wait, -kLeeBehind, kLeeAhead);
  if (trouble.worst_cost < kLeastTroubleShare * route.score.cost) return;
  add_near(trouble.worst_exposure, -kLeeBehind, kLeeAhead);
  add_near(trouble.worst_exposure, -kFarLee, -kLeeBehind);
  add_near(trouble.worst_exposure, kLeeAhead, kFarLee);
}

// To either side of the way, the wall that comes nearest to it between two distances along it.
void LeeFinder::add_lees(double begin, double end) {
  const NavMesh& mesh = *context_->view.mesh;
  const AreaFilter filter = context_->ground.filter;
  const double spacing = context_->spacing;
  for (const double side : {-1, 1}) {
    std::optional<MeshPoint> lee;
    std::size_t lee_leg = 0;
    Vec2 lee_along;
    double least_gap = kUnlimited;
    std::size_t leg = 0;
    double leg_start = 0;
    for (double metres = begin; metres < end; metres += kLeeStride * spacing) {
      for (; leg + 1 < way_.size() && leg_start + leg_length(way_[leg], way_[leg + 1].at) <= metres; ++leg)
        leg_start += leg_length(way_[leg], way_[leg + 1].at);
      if (leg + 1 == way_.size() || way_[leg].link != kNone) continue;
      const Vec2 from = flat(way_[leg].at.position);
      const Vec2 along = unit(flat(way_[leg + 1].at.position) - from);
      const MeshPoint on_way = mesh.ray(way_[leg].at, from + along * (metres - leg_start), filter).end;
      const Vec2 aside = flat(on_way.position) + perpendicular(along) * (side * kLeeAside * spacing);
      const MeshHit hit = mesh.ray(on_way, aside, filter);
      context_->work().add_units(3);
      const double gap = flat_distance(hit.end.position, on_way.position);
      if (!hit.blocked() || gap >= least_gap) continue;
      least_gap = gap;
      lee = hit.end;
      lee_leg = leg;
      lee_along = along;
    }
    if (!lee) continue;
    lee = hide_behind(*lee, -lee_along, perpendicular(lee_along) * side, begin * context_->least_pace());
    const auto is_same = [&](const MeshPoint& other) {
      return distance(other.position, lee->position) < kSameLee * spacing;
    };
    if (std::any_of(lees_.begin(), lees_.end(), is_same)) continue;
    lees_.push_back(*lee);
    legs_.push_back(lee_leg);
  }
}

// The nearest place behind a wall that moving threats see least, from `time` on.
MeshPoint LeeFinder::hide_behind(MeshPoint wall, Vec2 back, Vec2 aside, double time) {
  const NavMesh& mesh = *context_->view.mesh;
  const AreaFilter filter = context_->ground.filter;
  MeshPoint best = wall;
  std::uint32_t least_seen = ticks_seen(wall, time);
  for (int strides_back = 1; strides_back <= kHidingStridesBack && least_seen > 0; ++strides_back) {
    const MeshPoint behind = mesh.walk(wall, flat(wall.position) + back * (strides_back * kHidingStride), filter);
    for (int strides_aside = 0; strides_aside <= kHidingStridesAside && least_seen > 0; ++strides_aside) {
      const MeshPoint place =
          mesh.walk(behind, flat(behind.position) + aside * (strides_aside * kHidingStride), filter);
      const std::uint32_t seen = ticks_seen(place, time);
      if (seen < least_seen) best = place;
      least_seen = std::min(least_seen, seen);
    }
  }
  return best;
}

// Crouched.
std::uint32_t LeeFinder::ticks_seen(MeshPoint place, double time) {
  const auto first_tick = static_cast<std::uint32_t>(std::min<double>(time / Danger::kTick, Poses::kLastTick));
  const std::uint32_t first_page = first_tick / Poses::kPageTicks;
  sightings_.clear();
  for (std::uint32_t page = first_page; page < first_page + kHidingPages; ++page)
    context_->danger.add_sightings(place, page, sightings_);
  context_->work().add_units(4);
  std::uint32_t ticks = 0;
  for (const TimedSighting& sighting : sightings_)
    ticks += static_cast<std::uint32_t>(std::popcount(sighting.ticks[static_cast<std::size_t>(Gait::crouch)]));
  return ticks;
}

void LeeFinder::search(PathFinder& paths, MeshPoint from, MeshPoint to) {
  paths.start(context_->view.path_request(context_->ground, from, to, false));
}

void LeeFinder::begin_proposal(PathFinder& paths) {
  const auto is_near = [&](std::size_t point) {
    return distance(way_[point].at.position, lees_[next_].position) < kReplacedRadius * context_->spacing;
  };
  std::size_t leaves_at = legs_[next_];
  while (leaves_at > 0 && is_near(leaves_at)) --leaves_at;
  rejoins_at_ = legs_[next_] + 1;
  while (rejoins_at_ + 1 < way_.size() && is_near(rejoins_at_)) ++rejoins_at_;
  proposal_.assign(way_.begin(), way_.begin() + static_cast<std::ptrdiff_t>(leaves_at));
  search(paths, way_[leaves_at].at, lees_[next_]);
  stage_ = Stage::to_lee;
}

// Leaves out the path's last point, with which the next part starts.
bool LeeFinder::append(const PathFinder& paths) {
  if (!paths.reached() || paths.points().empty()) return false;
  proposal_.insert(proposal_.end(), paths.points().begin(), paths.points().end() - 1);
  return true;
}

bool LeeFinder::advance(PathFinder& paths, Budget& budget) {
  if (stage_ == Stage::idle) begin_proposal(paths);
  if (!paths.advance(budget)) return false;
  const bool reached = append(paths);
  if (reached && stage_ == Stage::to_lee) {
    search(paths, lees_[next_], way_[rejoins_at_].at);
    stage_ = Stage::from_lee;
    return false;
  }
  proposal_.insert(proposal_.end(), way_.begin() + static_cast<std::ptrdiff_t>(rejoins_at_), way_.end());
  if (!reached) proposal_.clear();
  stage_ = Stage::idle;
  ++next_;
  return true;
}

}  // namespace covey
