#include "flock/flock_steerer.hpp"

#include <hwy/cache_control.h>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "base/random.hpp"
#include "flock/settings.hpp"

namespace covey {
namespace {

constexpr double kLeastArrivalMetres = 0.01;
// A flock is blocked if its members gain less than these metres between them in these seconds.
constexpr double kLeastHeadway = 2, kHeadwaySeconds = 10;
constexpr double kShareWhileWaiting = 0.1;  // at which those seconds count while one waits at a passage
constexpr double kGatheringSeconds = 10;
// A tick is as many steps as fit in these seconds, and at least one.
constexpr double kTickSeconds = 0.051, kMostStepsInTick = 12;
constexpr std::size_t kUsualArrivals = 256;  // in one step

}  // namespace

void FlockSteerer::set_group(std::uint32_t group) {
  parameters_.resize(bodies_.group_limit());
  parameters_[group] = parameters_of(bodies_.group(group));
}

void FlockSteerer::begin_step(const FlockClock& clock, std::uint32_t workers, Simd simd) {
  clock_ = clock;
  clock_.steps_in_tick = static_cast<std::uint64_t>(std::clamp(kTickSeconds / clock.seconds, 1.0, kMostStepsInTick));
  kernels_ = steering_kernels_for(simd);
  workers_.resize(workers);
  for (Worker& worker : workers_) {
    worker.tallies.assign(flocks_.size(), {});
    worker.arrived.reserve(kUsualArrivals);
    worker.halted.reserve(kUsualArrivals);
  }
  any_flock_ = false;
  any_goal_ = false;
  walls_block_sensors_ = false;
  for (std::uint32_t index = 0; index < count_of(flocks_); ++index) {
    const GroupState& group = bodies_.group(index);
    if (group.walkers() == 0) continue;
    any_flock_ = any_flock_ || group.flock();
    any_goal_ = any_goal_ || (group.flock() && group.order.type == OrderType::move);
    walls_block_sensors_ = walls_block_sensors_ || group.def.steering.walls_block_sensors;
  }
}

std::optional<Intent> FlockSteerer::common_intent(std::uint32_t group) const {
  const GroupState& state = bodies_.group(group);
  if (state.order.type != OrderType::roam || minds_any_zone(state.ground) ||
      clock_.time < flocks_[group].scattered_until)
    return std::nullopt;
  return following_intent(state);
}

// Bodies are in order of place and their progress in order of agent, so it is rarely in the cache.
void FlockSteerer::prefetch_intents(std::span<const MovingBody> bodies) const {
  const std::span<const WayProgress> progress = std::as_const(ways_).progress();
  for (const MovingBody& body : bodies) hwy::Prefetch(&progress[body.agent]);
}

Intent FlockSteerer::intent_of(MovingBody& body, std::uint32_t worker) {
  const GroupState& group = bodies_.group(body.group);
  Intent intent = member_intent(clock_, group, flocks_[body.group], ways_, body, workers_[worker].crossings);
  if (minds_any_zone(group.ground)) intent = workers_[worker].zones.correct(group, body, intent);
  return intent;
}

void apply_force(const GroupState& group, MovingBody& body, double top_speed, double seconds) {
  const ForceHook& hook = group.def.steering.force;
  const Vec2 force = hook.force(body.agent, body.point().position, wide(body.velocity), hook.user);
  if (!check_point("", force) || force == Vec2{}) return;
  const Vec2 velocity = wide(body.heading) * body.speed + force * seconds;
  body.heading = narrow(unit(velocity, wide(body.heading)));
  body.speed = static_cast<float>(std::min(length(velocity), top_speed));
}

void FlockSteerer::take_one(std::uint32_t index, std::uint32_t lane, const Steered& steered) {
  MovingBody& body = bodies_.sorted()[index];
  const float wanted_speed = bodies_.columns()[Columns::wanted_speed][index];
  if (wanted_speed >= 0) {
    body.heading = {steered.heading_x[lane], steered.heading_z[lane]};
    body.speed = steered.speed[lane];
    const GroupState& group = bodies_.group(body.group);
    if (group.def.steering.force.force != nullptr) apply_force(group, body, bodies_.top_speed(body), clock_.seconds);
    if (!bodies_.columns().avoiding) body.wish = {body.heading.x * body.speed, body.heading.z * body.speed};
  }
  body.set(MovingBody::leader, steered.sensed[lane] == 0 && (wanted_speed != 0 || body.speed > 0));
}

// As `take`, for a world of one roaming flock with no force, which may be very large.
void FlockSteerer::take_roaming(std::uint32_t first, std::uint32_t count, const Steered& steered, Worker& worker) {
  MovingBody* const bodies = &bodies_.sorted()[first];
  const std::uint32_t group = bodies[0].group;
  const float* xs = bodies_.columns()[Columns::x] + first;
  const float* zs = bodies_.columns()[Columns::z] + first;
  const Float2 course = flocks_[group].course;
  const bool sets_wish = !bodies_.columns().avoiding;
  Tally tally = worker.tallies[group];
  for (std::uint32_t lane = 0; lane < count; ++lane) {
    MovingBody& body = bodies[lane];
    const Float2 heading = {steered.heading_x[lane], steered.heading_z[lane]};
    tally.add(heading, {xs[lane], zs[lane]}, course, first + lane);
    if (body.flags != 0 || body.triangle == kNone || steered.sensed[lane] == 0) {
      take_one(first + lane, lane, steered);
      tally.flags |= body.flags;
      continue;
    }
    const float speed = steered.speed[lane];
    body.heading = heading;
    if (sets_wish) body.wish = {heading.x * speed, heading.z * speed};
    body.speed = speed;
  }
  worker.tallies[group] = tally;
}

void FlockSteerer::take(std::uint32_t first, std::uint32_t count, const Steered& steered, Worker& worker) {
  const std::span<MovingBody> bodies = bodies_.sorted();
  const Columns& columns = bodies_.columns();
  // The kernel is busy long enough between two batches to fetch a later one's bodies from memory.
  for (std::size_t i = first + 2 * count; i < std::min<std::size_t>(first + 3 * count, bodies.size()); ++i) {
    hwy::Prefetch(&bodies[i].place);
    hwy::Prefetch(&bodies[i].leg);
  }
  const GroupState& first_group = bodies_.group(bodies[first].group);
  if (!columns.mixed && first_group.order.type == OrderType::roam && first_group.def.steering.force.force == nullptr) {
    return take_roaming(first, count, steered, worker);
  }
  for (std::uint32_t lane = 0; lane < count; ++lane) {
    const std::uint32_t index = first + lane;
    const MovingBody& body = bodies[index];
    if (!bodies_.group(body.group).flock()) continue;
    take_one(index, lane, steered);
    const Float2 course = flocks_[body.group].course;
    Tally& tally = worker.tallies[body.group];
    tally.flags |= body.flags;
    tally.add(body.heading, {columns[Columns::x][index], columns[Columns::z][index]}, course, index);
    tally.resting += body.is(MovingBody::resting) ? 1 : 0;
    const bool is_under_way =
        (body.flags & (MovingBody::has_target | MovingBody::resting | MovingBody::arrived)) == MovingBody::has_target;
    if (!is_under_way) continue;
    ++tally.under_way;
    const float speed =
        body.velocity.x * columns[Columns::way_x][index] + body.velocity.z * columns[Columns::way_z][index];
    tally.headway += static_cast<int>(1000 * speed);
  }
}

bool FlockSteerer::in_view(std::uint32_t viewer, std::uint32_t other) const {
  const std::span<const MovingBody> bodies = std::as_const(bodies_).sorted();
  const double height = bodies_.group(bodies[viewer].group).def.body.stand_height;
  return bodies_.map()->sight.clear(raised(bodies[viewer].point().position, height),
                                    raised(bodies[other].point().position, height));
}

void FlockSteerer::steer_row(std::uint32_t row, std::uint32_t worker) {
  if (!any_flock_) return;
  struct Context {
    FlockSteerer& steerer;
    Worker& worker;
  } context = {*this, workers_[worker]};
  const auto take_batch = [](std::uint32_t first, std::uint32_t count, const Steered& steered, void* erased) {
    Context& own = *static_cast<Context*>(erased);
    own.steerer.take(first, count, steered, own.worker);
  };
  const auto test_view = [](std::uint32_t viewer, std::uint32_t other, void* erased) {
    return static_cast<Context*>(erased)->steerer.in_view(viewer, other);
  };
  const auto seconds = static_cast<float>(clock_.seconds);
  kernels_.steer({&bodies_.columns(), parameters_, seconds, take_batch, test_view, &context}, row);
}

void FlockSteerer::after_move(std::uint32_t begin, std::uint32_t end, std::uint32_t worker) {
  if (!any_goal_) return;
  for (std::uint32_t index = begin; index < end; ++index) {
    const MovingBody& body = bodies_.sorted()[index];
    const GroupState& group = bodies_.group(body.group);
    if (body.is(MovingBody::arrived) || group.order.type != OrderType::move || !group.flock()) continue;
    if (group.at_goal(body, body.leg, kLeastArrivalMetres)) workers_[worker].arrived.push_back(index);
    if (body.is(MovingBody::has_halted)) workers_[worker].halted.push_back(index);
  }
}

void FlockSteerer::note_arrivals(Vector<FlockEvent>& events) {
  Vector<std::uint32_t>& arrived = workers_[0].arrived;
  for (Worker& worker : std::span(workers_).subspan(1)) {
    arrived.insert(arrived.end(), worker.arrived.begin(), worker.arrived.end());
    worker.arrived.clear();
  }
  std::sort(arrived.begin(), arrived.end());
  for (const std::uint32_t index : arrived) {
    MovingBody& body = bodies_.sorted()[index];
    Flock& flock = flocks_[body.group];
    body.set(MovingBody::arrived, true);
    // With one goal for all, `leg` is free to hold how many came before it.
    if (bodies_.group(body.group).order.goals.empty()) body.leg = flock.arrivals;
    ++flock.arrivals;
    events.push_back({EventType::arrived, body.group, body.agent});
  }
  arrived.clear();
}

void FlockSteerer::note_halts(Vector<FlockEvent>& events) {
  Vector<std::uint32_t>& halted = workers_[0].halted;
  for (Worker& worker : std::span(workers_).subspan(1)) {
    halted.insert(halted.end(), worker.halted.begin(), worker.halted.end());
    worker.halted.clear();
  }
  std::sort(halted.begin(), halted.end());
  for (const std::uint32_t index : halted) {
    MovingBody& body = bodies_.sorted()[index];
    body.set(MovingBody::has_halted, false);
    if (!body.is(MovingBody::arrived)) events.push_back({EventType::halted, body.group, body.agent});
  }
  halted.clear();
}

// Queueing at a link is not being blocked.
void FlockSteerer::watch_headway(std::uint32_t group, const FlockTally& all, Vector<FlockEvent>& events) {
  Flock& flock = flocks_[group];
  const bool waits = (all.flags & (MovingBody::queued | MovingBody::on_link)) != 0;
  const bool is_trying = bodies_.group(group).order.type == OrderType::move && all.under_way > 0 && !waits;
  flock.trying_seconds += clock_.seconds * ((all.flags & MovingBody::waits_turn) != 0 ? kShareWhileWaiting : 1);
  if ((all.flags & MovingBody::waits_turn) == 0)
    flock.headway += static_cast<double>(all.headway) / 1000 * clock_.seconds;
  const bool is_over = flock.trying_seconds >= kHeadwaySeconds;
  const bool is_blocked = is_trying && flock.headway < kLeastHeadway;
  if (is_over && is_blocked && !flock.told_blocked) events.push_back({EventType::blocked, group});
  if (is_trying && !is_over) return;
  flock.told_blocked = is_blocked;
  flock.headway = 0;
  flock.trying_seconds = 0;
}

// It looks at the foremost member and at one other, so that a large flock pays nothing for it.
void FlockSteerer::watch_for_strays(std::uint32_t group, const FlockTally& all) {
  const GroupState& state = bodies_.group(group);
  if (state.order.type != OrderType::roam) return;
  const std::span<const MovingBody> bodies = std::as_const(bodies_).sorted();
  Flock& flock = flocks_[group];
  for (const std::size_t index :
       {std::size_t{all.foremost.second}, static_cast<std::size_t>(scramble(clock_.steps) % bodies.size())}) {
    if (bodies[index].group == group && distance(bodies[index].place, flock.middle) > straying_metres(state))
      flock.scattered_until = clock_.time + kGatheringSeconds;
  }
}

void FlockSteerer::sum_up(std::uint32_t group, Vector<FlockEvent>& events) {
  const FlockTally all = sum_of_tallies(workers_, group);
  Flock& flock = flocks_[group];
  // Where no sensor is empty, the foremost leads.
  const bool lacks_leader = (all.flags & MovingBody::leader) == 0;
  if (lacks_leader && bodies_.group(group).order.type != OrderType::idle && flock.arrivals == 0)
    bodies_.sorted()[all.foremost.second].set(MovingBody::leader, true);
  flock.course = narrow(unit({static_cast<double>(all.course_x), static_cast<double>(all.course_z)}));
  flock.middle =
      bodies_.origin() + Vec2{static_cast<double>(all.x), static_cast<double>(all.z)} / bodies_.group(group).walkers();
  flock.resting = all.resting;
  watch_headway(group, all, events);
  watch_for_strays(group, all);
  flock.may_need_ways = (all.flags & MovingBody::needs_way) != 0;
  const bool is_stranded = (all.flags & MovingBody::stranded) != 0;
  if (is_stranded && !flock.told_unreachable) events.push_back({EventType::unreachable, group});
  flock.told_unreachable = is_stranded;
}

void FlockSteerer::end_step(Vector<FlockEvent>& events) {
  events.clear();
  events.reserve(kUsualArrivals);
  note_arrivals(events);
  note_halts(events);
  for (std::uint32_t group = 0; group < count_of(flocks_); ++group) {
    if (bodies_.group(group).walkers() != 0 && bodies_.group(group).flock()) sum_up(group, events);
  }
}

SteeringReport FlockSteerer::report(std::uint32_t agent) const {
  const auto test_view = [](std::uint32_t viewer, std::uint32_t other, void* steerer) {
    return static_cast<const FlockSteerer*>(steerer)->in_view(viewer, other);
  };
  const auto seconds = static_cast<float>(clock_.seconds);
  const SteerJob job = {&bodies_.columns(), parameters_, seconds, nullptr, test_view, const_cast<FlockSteerer*>(this)};
  return report_steering(job, kernels_.steer, bodies_.index_of(agent));
}

}  // namespace covey
