// Sends members that a queue or a heavy body holds up round by another way, where that is clearly quicker.
#include "flock/flock_planner.hpp"

#include "base/random.hpp"

namespace covey {
namespace {

constexpr double kDetourSeconds = 0.5;    // between two of a flock's searches for a detour, while they succeed
constexpr double kMostDetourSeconds = 8;  // as they keep failing
constexpr double kBarrierSeconds = 10;    // for which a member keeps off what it has turned away from
constexpr double kWorthwhileShare = 0.9;  // of the cost of the way that it is on, queue included
constexpr double kQueuedBendMetres = 60;  // along a detour, within which the queues at its bends count
constexpr std::size_t kPointsAhead = 6;

}  // namespace

// Draws one of the members that have been held up for a while.
void FlockPlanner::choose_jammed(std::uint32_t group) {
  Flock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  if (flock.jammed != kNone || step_.time < flock.detour_due || state.order.type != OrderType::move) return;
  flock.detour_due = step_.time + kDetourSeconds;
  if (!state.def.steering.avoidance) return;
  Random random = {mix_seed(group, static_cast<std::uint64_t>(step_.time * 1000))};
  std::uint32_t count = 0;
  bodies_.for_each_walker(group, [&](std::uint32_t agent) {
    if (ways_.progress(agent).slow_seconds >= kJammedSeconds && random.below(++count) == 0) flock.jammed = agent;
  });
}

void FlockPlanner::keep_barriers(const MovingBody& body, FlockQuery& query) const {
  const WayProgress progress = ways_.progress(body.agent);
  if (progress.way == kNone || step_.time > ways_[progress.way].barriers_until) return;
  query.barriers = ways_[progress.way].barriers;
  query.barriers_until = ways_[progress.way].barriers_until;
}

// Returns false if there is nothing to go round.
bool FlockPlanner::ask_for_detour(const MovingBody& body, FlockQuery& query) {
  const GroupState& state = bodies_.group(body.group);
  const WayProgress progress = ways_.progress(body.agent);
  std::array<Vec2, kPointsAhead> ahead = {state.view.mesh->origin() + wide(body.target)};
  std::size_t count = 1;
  double cost_left = distance(body.place, flat(query.goal)) / state.ground.rated_speed(body.triangle);
  if (progress.way != kNone && progress.next < ways_[progress.way].points.size()) {
    const std::span<const WayPoint> left = std::span(ways_[progress.way].points).subspan(progress.next);
    cost_left = distance(body.place, flat(left.front().position)) / state.ground.rated_speed(body.triangle);
    for (const WayPoint& point : left) cost_left += point.cost;
    for (; count < std::min(kPointsAhead, left.size()) && !left[count - 1].link; ++count)
      ahead[count] = flat(left[count].position);
  }
  const bool is_on_detour = !query.barriers.empty();
  query.is_detour = true;
  query.barriers_until = step_.time + kBarrierSeconds;
  if (find_firm_bodies(bodies_, body, ahead[0], query.barriers)) return true;
  // One that has just changed queues stays, so that it cannot go to and fro.
  if (is_on_detour) return false;
  const std::optional<Bottleneck> bottleneck = find_bottleneck(bodies_, body, std::span(ahead).first(count));
  if (!bottleneck) return false;
  query.barriers.push_back(bottleneck->across);
  query.cost_to_beat = kWorthwhileShare * (cost_left + bottleneck->seconds * state.top_speed());
  return true;
}

bool FlockPlanner::beats_old_way(const Way& way, const FlockQuery& query) const {
  const MovingBody& body = bodies_.agent(query.agent);
  if (!way.reaches_goal || way.cost >= query.cost_to_beat) return false;
  if (query.cost_to_beat == kUnlimited) return true;
  double longest_queue = 0;
  double metres = 0;
  for (std::size_t i = 1; i + 1 < way.points.size() && metres < kQueuedBendMetres; ++i) {
    metres += flat_distance(way.points[i - 1].position, way.points[i].position);
    longest_queue = std::max(longest_queue, queue_seconds_at(bodies_, body, way.points[i].position));
  }
  return way.cost + longest_queue * bodies_.group(body.group).top_speed() < query.cost_to_beat;
}

bool FlockPlanner::is_worth_taking(std::uint32_t group, FlockSearch& search) {
  const FlockQuery& query = search.query;
  if (query.barriers.empty()) return true;
  detour_.points.clear();
  search.copy_way(detour_);
  const bool is_better = beats_old_way(detour_, query);
  if (query.is_detour) end_detour(group, is_better);
  // A member that must have another way searches again with no barriers.
  const std::uint32_t old = ways_.progress(query.agent).way;
  if (!is_better && !query.is_detour && old != kNone) ways_[old].barriers_until = 0;
  return is_better;
}

void FlockPlanner::end_detour(std::uint32_t group, bool is_taken) {
  Flock& flock = flocks_[group];
  flock.detour_pause = is_taken ? 0 : std::clamp(1.5 * flock.detour_pause, kDetourSeconds, kMostDetourSeconds);
  flock.detour_due = step_.time + std::max(flock.detour_pause, kDetourSeconds);
}

}  // namespace covey
