#include "flight/air_planner.hpp"

#include "flight/air_way_following.hpp"

namespace covey {
namespace {

// Within one of a group's own priorities, as for flocks on the ground.
constexpr std::int64_t kAirUrgencyLevels = 4, kAirWayForHeldUp = 3, kBetterAirWay = 1;
constexpr double kLeastMargin = 0.5, kGreatestMargin = 2;  // metres
constexpr std::uint64_t kAirBeginWork = 10, kMembersInUnit = 8;

}  // namespace

AirSearch& AirPlanner::acquire(std::uint32_t group) {
  if (begun_.size() <= group) begun_.resize(group + 1);
  if (spare_.empty()) spare_.push_back(make_owned<AirSearch>());
  begun_[group] = std::move(spare_.back());
  spare_.pop_back();
  return *begun_[group];
}

void AirPlanner::release(std::uint32_t group) {
  begun_[group]->job.release();
  spare_.push_back(std::move(begun_[group]));
}

void AirPlanner::cancel(std::uint32_t group) {
  if (begun(group) != nullptr) release(group);
  queue_.cancel({kClient, group});
}

void AirPlanner::request_next(std::uint32_t group) {
  AirFlock& flock = flocks_[group];
  const auto next = [&]() -> const MovingBody& { return bodies_.agent(flock.waiting[flock.served]); };
  while (flock.served < flock.waiting.size() && !next().is(MovingBody::needs_way)) ++flock.served;
  if (flock.served == flock.waiting.size()) return cancel(group);
  const std::int64_t urgency = next().is(MovingBody::has_target) ? kBetterAirWay : kAirWayForHeldUp;
  queue_.request({kClient, group}, kAirUrgencyLevels * bodies_.group(group).def.planning_priority + urgency);
}

void AirPlanner::update_ticket(std::uint32_t group, const FlockStep& step) {
  step_ = step;
  AirFlock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  flock.waiting.clear();
  flock.served = 0;
  if (flock.may_need_ways) {
    flock.waiting.reserve(state.members);
    bodies_.for_each_member(group, [&](std::uint32_t agent) {
      const MovingBody& body = bodies_.agent(agent);
      if (body.is(MovingBody::flying) && body.is(MovingBody::needs_way) && destination_of(state, flock, body))
        flock.waiting.push_back(agent);
    });
    // By turns, so that one that no way helps cannot keep the rest waiting.
    const auto turn = static_cast<std::ptrdiff_t>(flock.waiting.empty() ? 0 : flock.last_serial % flock.waiting.size());
    std::rotate(flock.waiting.begin(), flock.waiting.begin() + turn, flock.waiting.end());
  }
  if (begun(group) == nullptr) request_next(group);
}

std::uint64_t AirPlanner::begin(std::uint32_t group) {
  const AirFlock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  const Flyer& flyer = bodies_.flyer(flock.waiting[flock.served]);
  const AirDestination destination = *destination_of(state, flock, flyer.body);
  AirSearch& search = acquire(group);
  search.agent = flyer.body.agent;
  search.stop = destination.stop;
  search.begun_at = step_.time;
  search.job.query = {flyer.position(), destination.point, state.def.body, flock.flight,
                      std::clamp(flock.cloud_radius, kLeastMargin, kGreatestMargin)};
  if (flock.is_cautious) {
    search.job.query.threats.assign(step_.threats.begin(), step_.threats.end());
    search.job.query.caution = state.def.caution;
  }
  search.job.begin(bodies_.map());
  return kAirBeginWork + 4 * search.job.query.threats.size();
}

// It looks only once the ways may well outnumber those in use.
void AirPlanner::drop_unused_ways(std::uint32_t group) {
  AirFlock& flock = flocks_[group];
  const std::size_t period = std::max<std::size_t>(2 * kRecentAirWays, bodies_.group(group).members / 16);
  if (flock.last_serial % period != 0) return;
  used_serials_.clear();
  bodies_.for_each_member(group, [&](std::uint32_t agent) { used_serials_.push_back(progress_[agent].way); });
  std::sort(used_serials_.begin(), used_serials_.end());
  std::erase_if(flock.ways, [&](const AirWay& way) {
    const bool is_recent = flock.last_serial - way.serial < kRecentAirWays;
    return !is_recent && !std::binary_search(used_serials_.begin(), used_serials_.end(), way.serial);
  });
}

std::uint64_t AirPlanner::finish(std::uint32_t group) {
  AirFlock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  const AirSearch& search = *begun_[group];
  const AirJob& job = search.job;
  flock.ways.push_back(
      {++flock.last_serial, search.stop, job.query.goal, search.begun_at, job.reaches_goal(), job.points()});
  // Those that wait for a way to the same place look again at once, and most then join this one.
  const std::size_t looked_at = state.order.goals.empty() ? flock.waiting.size() : 0;
  const auto look_again = [&](MovingBody& body) {
    body.set(MovingBody::needs_way, false);
    body.set(MovingBody::has_target, false);
  };
  for (const std::uint32_t agent : std::span(flock.waiting).first(looked_at)) {
    MovingBody& body = bodies_.agent(agent);
    if (destination_of(state, flock, body)->stop == search.stop) look_again(body);
  }
  if (bodies_.holds(search.agent) && bodies_.agent(search.agent).group == group) {
    MovingBody& body = bodies_.agent(search.agent);
    if (body.is(MovingBody::flying) && !progress_[search.agent].has_spot) {
      progress_[search.agent].way = flock.last_serial;
      progress_[search.agent].next = 1;
      look_again(body);
    }
  }
  release(group);
  drop_unused_ways(group);
  request_next(group);
  return 1 + looked_at / kMembersInUnit;
}

}  // namespace covey
