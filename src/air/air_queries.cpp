// The public queries of the air. A search that was moved from is left as a new one.
#include "air/air_job.hpp"
#include "base/errors.hpp"
#include "level/polygon.hpp"
#include "map/map_version.hpp"
#include "map/map_view.hpp"

namespace covey {
namespace {

constexpr double kFollowingSlack = 0.1;  // metres by which a straight leg may leave one that follows the ground
constexpr double kLongestFollowingLeg = 16, kShortestFollowingLeg = 0.5;

Result<Airspace> checked_space(const MapVersion& map, const Body& body, const Flight& flight) {
  if (const Status valid = validate(body); !valid) return inside(valid.error(), "body.");
  if (const Status valid = validate(flight); !valid) return inside(valid.error(), "flight.");
  return Airspace(map, body.radius, flight);
}

// Appends the end of a leg, and before it the points that keep straight lines near the ground's shape.
void add_leg(const Airspace& space, Vec3 from, Vec3 to, Vector<PathPoint>& points) {
  const auto at = [&](double share) { return space.from_band(lerp(space.to_band(from), space.to_band(to), share)); };
  const auto strays = [&](double share) { return distance(at(share), lerp(from, to, share)) > kFollowingSlack; };
  const double metres = flat_distance(from, to);
  const bool may_bend = space.follows_ground() && metres > kShortestFollowingLeg;
  if (!may_bend || (metres < kLongestFollowingLeg && !strays(0.25) && !strays(0.5) && !strays(0.75)))
    return points.push_back({to});
  const Vec3 middle = at(0.5);
  add_leg(space, from, middle, points);
  add_leg(space, middle, to, points);
}

}  // namespace

struct AirPathSearch::State {
  AirJob job;
  Budget budget;
  Path path;
  Status status = bad_input("the search has not been started");
  bool allow_partial = false;
  bool has_ended = true;

  Status start(const Map& map, const AirPathRequest& request);
  void finish();
};

Status AirPathSearch::State::start(const Map& map, const AirPathRequest& request) {
  Shared<MapVersion> version = map.version();
  const Result<Airspace> space = checked_space(*version, request.body, request.flight);
  COVEY_TRY(space);
  COVEY_TRY(check_range("caution", request.caution, 0, kMaxCaution));
  const Result<Vec3> from = space->place("start", request.start);
  COVEY_TRY(from);
  const Result<Vec3> to = space->place("goal", request.goal);
  COVEY_TRY(to);
  job.query = {*from, *to, request.body, request.flight, 0, request.threats, request.caution};
  COVEY_TRY(settle_all(*version, job.query.threats));

  const auto shift = [](Vec3 given, Vec3 placed) {
    return given.y == kOnGround ? flat_distance(given, placed) : distance(given, placed);
  };
  path.start_snap = shift(request.start, *from);
  path.goal_snap = shift(request.goal, *to);
  allow_partial = request.allow_partial;
  job.begin(std::move(version));
  return {};
}

void AirPathSearch::State::finish() {
  const Vector<Vec3>& corners = job.points();
  path.points.assign(1, {corners[0]});
  for (std::size_t i = 1; i < corners.size(); ++i) add_leg(job.space(), corners[i - 1], corners[i], path.points);
  path.length = 0;
  path.seconds = 0;
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    const Vec3 from = path.points[i - 1].position;
    const Vec3 to = path.points[i].position;
    path.length += distance(from, to);
    path.seconds += job.costs().least(from, to) / job.query.body.run_speed;
  }
  path.partial = !job.reaches_goal();
  status = {};
  if (path.partial && !allow_partial) {
    status = fail(ErrorCode::no_route, "no way through the air leads from ", job.query.start, " to ", job.query.goal,
                  "; the nearest point that was reached is ", corners.back());
  }
  job.release();
  has_ended = true;
}

AirPathSearch::AirPathSearch() : state_(make_owned<State>()) {}
AirPathSearch::AirPathSearch(AirPathSearch&& other) noexcept : AirPathSearch() { state_.swap(other.state_); }
AirPathSearch::~AirPathSearch() = default;

AirPathSearch& AirPathSearch::operator=(AirPathSearch&& other) noexcept {
  state_ = std::exchange(other.state_, make_owned<State>());
  return *this;
}

Status AirPathSearch::start(const Map& map, const AirPathRequest& request) {
  Status started = state_->start(map, request);
  state_->budget = {};
  state_->has_ended = !started;
  state_->status = started ? bad_input("the search has not ended") : started;
  return started;
}

bool AirPathSearch::advance(std::uint64_t work) {
  state_->budget.grant(work);
  if (!state_->has_ended && state_->job.advance(state_->budget)) state_->finish();
  return state_->has_ended;
}

std::uint64_t AirPathSearch::work_done() const { return state_->budget.spent(); }
Status AirPathSearch::status() const { return state_->status; }
const Path& AirPathSearch::path() const { return state_->path; }

Result<Path> find_air_path(const Map& map, const AirPathRequest& request) {
  AirPathSearch search;
  COVEY_TRY(search.start(map, request));
  search.advance();
  COVEY_TRY(search.status());
  return search.path();
}

Result<Vec3> nearest_air_point(const Map& map, Vec3 point, const Body& body, const Flight& flight) {
  const Shared<MapVersion> version = map.version();
  const Result<Airspace> space = checked_space(*version, body, flight);
  COVEY_TRY(space);
  return space->place("point", point);
}

Result<bool> air_line_is_clear(const Map& map, Vec3 from, Vec3 to, const Body& body) {
  const Shared<MapVersion> version = map.version();
  const Result<Airspace> space = checked_space(*version, body, {.low = -kMaxFlightHeight, .high = kMaxFlightHeight});
  COVEY_TRY(space);
  COVEY_TRY(check_point("from", from));
  COVEY_TRY(check_point("to", to));
  if (!contains(space->limits(), including({from, from}, to))) return false;
  return !is_inside_solid(version->sight, from) && space->is_clear(from, to);
}

Result<bool> sees_flyer(const Map& map, const Threat& threat, double time, Vec3 position, const Body& body) {
  const Shared<MapVersion> version = map.version();
  if (const Status valid = validate(threat); !valid) return inside(valid.error(), "threat.");
  if (const Status valid = validate(body); !valid) return inside(valid.error(), "body.");
  COVEY_TRY(check_range("time", time, -kMaxTime, kMaxTime));
  COVEY_TRY(check_point("position", position));
  Threat settled = threat;
  settle(*version, settled);
  if (position.y == kOnGround) position = raised(settle(*version, position), body.radius);
  const Silhouette seen = flyer_silhouette(position, body.radius, body.visibility);
  return closeness_if_seen(version->sight, watcher_at(settled, time), seen) > 0;
}

}  // namespace covey
