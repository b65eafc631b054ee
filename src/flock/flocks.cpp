#include "flock/flocks.hpp"

#include "base/parallel.hpp"
#include "flock/pursuit.hpp"

namespace covey {
namespace {

constexpr double kSettledGoalSlack = 0.5;  // metres that a shared goal may move before those that have halted follow it
constexpr double kLeastGoalSlack = 0.05;   // however exact the order
// A goal may drift this far from that of the route: metres, plus a share of the route's reach.
constexpr double kRouteDriftMetres = 3, kRouteDriftShare = 0.1;

// The points of its order that a flock's stops stand for. None where its stops are a route.
std::span<const Vec3> ordered_stops(const Order& order) {
  return order.type == OrderType::follow ? order.points : order.goals;
}

bool aims_at_goal(const GroupState& group) { return shares_one_goal(group) || group.order.type == OrderType::seek; }

}  // namespace

void Flocks::add_group(std::uint32_t group) {
  flocks_.resize(bodies_.group_limit());
  flocks_[group] = {};
  steerer_.set_group(group);
}

void Flocks::change_settings(std::uint32_t group, const GroupDef& old) {
  const GroupDef& def = bodies_.group(group).def;
  steerer_.set_group(group);
  const bool ground_differs = def.filter != old.filter || def.costs != old.costs;
  if (ground_differs || def.caution != old.caution) flocks_[group].forget_route();
  if (def.filter != old.filter) place_stops(group);
  if (ground_differs || (def.caution != old.caution && bodies_.group(group).view.mesh->dangerous())) drop_ways(group);
}

void Flocks::remove_group(std::uint32_t group) {
  planner_.cancel(group);
  flocks_[group] = {};
}

// One that joins late takes the last of the goals, and goes straight there.
void Flocks::add_member(std::uint32_t agent) {
  MovingBody& body = bodies_.agent(agent);
  ways_.add_agent(agent);
  if (bodies_.group(body.group).order.type == OrderType::move) body.leg = count_of(flocks_[body.group].stops);
  if (!body.is(MovingBody::flying)) drop_way(body);
}

// Puts the aim and the stops on the ground that is open now.
void Flocks::place_stops(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  Flock& flock = flocks_[group];
  flock.aim = aims_at_goal(state) ? state.nearest_ground(state.order.goal).position : state.order.goal;
  const std::span<const Vec3> ordered = ordered_stops(state.order);
  if (!ordered.empty()) flock.stops.assign(ordered.begin(), ordered.end());
  if (!state.flock() || (state.def.flight && !state.order.land)) return;
  for (Vec3& stop : flock.stops) stop = state.nearest_ground(stop).position;
}

void Flocks::drop_way(MovingBody& body) {
  Flock& flock = flocks_[body.group];
  ways_.progress(body.agent) = {};
  if (!body.is(MovingBody::arrived)) body.set(MovingBody::resting, false);
  const bool needs_way = !body.is(MovingBody::resting) && destination_of(bodies_.group(body.group), flock, body);
  body.set(MovingBody::has_target, false);
  body.set(MovingBody::needs_way, needs_way);
  flock.may_need_ways = flock.may_need_ways || needs_way;
}

void Flocks::drop_ways(std::uint32_t group) {
  planner_.cancel(group);
  bodies_.for_each_walker(group, [&](std::uint32_t agent) { drop_way(bodies_.agent(agent)); });
}

void Flocks::order(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  Flock& flock = flocks_[group];
  flock.stops.clear();
  place_stops(group);
  flock.settled_goal = state.order.goal;
  flock.arrivals = 0;
  flock.resting = 0;
  flock.told_unreachable = false;
  flock.headway = 0;
  flock.trying_seconds = 0;
  flock.told_blocked = false;
  flock.jammed = kNone;
  flock.detour_pause = 0;
  flock.has_had_route = false;
  flock.awaits_route = shares_one_goal(state);
  flock.route_wait = 0;
  flock.route_goal = flock.aim;
  flock.forget_route();
  std::uint32_t number = 0;
  bodies_.for_each_member(group, [&](std::uint32_t agent) {
    MovingBody& body = bodies_.agent(agent);
    for (const MovingBody::Flag flag :
         {MovingBody::arrived, MovingBody::resting, MovingBody::last_leg, MovingBody::stranded}) {
      body.set(flag, false);
    }
    // Each kind of group drops what only the other sets.
    body.set(state.flock() ? MovingBody::anchored : MovingBody::leader, false);
    body.leg = state.order.goals.empty() ? 0 : number++;
    body.stalled = 0;
  });
  drop_ways(group);
}

// One that has halted sets out again. If the goal has left it, it has yet to arrive.
void Flocks::wake(MovingBody& body) {
  const GroupState& state = bodies_.group(body.group);
  Flock& flock = flocks_[body.group];
  if (body.is(MovingBody::resting)) body.set(MovingBody::has_target, false);
  body.set(MovingBody::resting, false);
  if (!body.is(MovingBody::arrived) || state.at_goal(body, body.leg, kLeastGoalSlack)) return;
  body.set(MovingBody::arrived, false);
  body.stalled = 0;
  flock.arrivals -= std::min(flock.arrivals, 1U);
  if (state.order.goals.empty()) body.leg = count_of(flock.stops);
}

void Flocks::goal_moved(std::uint32_t group, std::span<const Vec3> old_goals) {
  const GroupState& state = bodies_.group(group);
  const Order& order = state.order;
  Flock& flock = flocks_[group];
  if (!state.flock() || state.has_target_group()) return;
  flock.aim = aims_at_goal(state) ? state.nearest_ground(order.goal).position : order.goal;
  for (std::size_t i = 0; i < order.goals.size(); ++i) {
    if (order.goals[i] != old_goals[i]) flock.stops[i] = state.nearest_ground(order.goals[i]).position;
  }
  if (order.type != OrderType::move) return;
  if (!order.goals.empty()) {
    return bodies_.for_each_walker(group, [&](std::uint32_t agent) {
      MovingBody& body = bodies_.agent(agent);
      const std::size_t own = std::min<std::size_t>(body.leg, order.goals.size() - 1);
      if (order.goals[own] != old_goals[own]) wake(body);
    });
  }
  const double route_reach = flock.stops.empty() ? 0 : distance(flock.stops.front(), flock.route_goal);
  if (distance(flock.aim, flock.route_goal) > kRouteDriftMetres + kRouteDriftShare * route_reach)
    flock.route_revision = 0;
  if (distance(order.goal, flock.settled_goal) <= std::clamp(order.within, kLeastGoalSlack, kSettledGoalSlack)) return;
  flock.settled_goal = order.goal;
  bodies_.for_each_walker(group, [&](std::uint32_t agent) { wake(bodies_.agent(agent)); });
}

void Flocks::member_jumped(std::uint32_t agent) {
  MovingBody& body = bodies_.agent(agent);
  body.set(MovingBody::resting, false);
  body.stalled = 0;
  drop_way(body);
}

// It looks again where it gets off. One that opens a door is still at the start of that leg then.
void Flocks::member_took_link(std::uint32_t agent, LinkId link) {
  bodies_.agent(agent).set(MovingBody::has_target, false);
  WayProgress& progress = ways_.progress(agent);
  if (progress.way != kNone && !door_of(link)) ++progress.next;
}

void Flocks::follow_map(std::uint32_t group, const ChangedGround& closed, const ChangedGround& opened) {
  const GroupState& state = bodies_.group(group);
  Flock& flock = flocks_[group];
  const double margin = ChangedGround::margin_for(state.def.body.radius);
  const auto keep_on_ground = [&](Vec3 wanted, Vec3& placed) {
    const Box2 near = box_around(flat(wanted), flat_distance(wanted, placed) + margin);
    if (closed.overlaps(near) || opened.overlaps(near)) placed = state.nearest_ground(wanted).position;
  };
  if (aims_at_goal(state)) keep_on_ground(state.order.goal, flock.aim);
  const std::span<const Vec3> ordered = ordered_stops(state.order);
  for (std::size_t i = 0; i < flock.stops.size(); ++i)
    keep_on_ground(ordered.empty() ? flock.stops[i] : ordered[i], flock.stops[i]);
  if (!shares_one_goal(state)) return;

  flock.route_revision = 0;
  // Those that gave up near the goal try again when there may be room.
  const double crowd_reach = 2 * packed_radius(state, state.members) + state.order.within;
  if (!opened.overlaps(box_around(flat(flock.aim), crowd_reach))) return;
  bodies_.for_each_walker(group, [&](std::uint32_t agent) {
    MovingBody& body = bodies_.agent(agent);
    if (!body.is(MovingBody::arrived) && !body.is(MovingBody::stranded)) body.set(MovingBody::resting, false);
  });
}

void Flocks::follow_map(std::span<const MapChange> changes) {
  if (changes.empty()) return;
  const ChangedGround closed(changes, &MapChange::closes);
  const ChangedGround opened(changes, &MapChange::opens);
  for (std::uint32_t group = 0; group < count_of(flocks_); ++group) {
    if (bodies_.group(group).exists && bodies_.group(group).flock()) follow_map(group, closed, opened);
  }
  for (Way& way : ways_.all()) {
    if (way.group == kNone || !bodies_.group(way.group).exists) continue;
    check_way(way, bodies_.group(way.group).ground, closed, opened, crossings_);
  }
}

void Flocks::change_level() {
  for (std::uint32_t group = 0; group < count_of(flocks_); ++group) {
    if (!bodies_.group(group).exists) continue;
    flocks_[group].forget_route();
    place_stops(group);
    drop_ways(group);
  }
}

void Flocks::think(const FlockStep& step) {
  for (std::uint32_t group = 0; group < count_of(flocks_); ++group) {
    const GroupState& state = bodies_.group(group);
    if (state.walkers() == 0 || !state.has_target_group()) continue;
    flocks_[group].aim = pursuit_aim(bodies_, group).value_or(flocks_[group].aim);
  }
  planner_.update_tickets(step);
  steerer_.begin_step(clock(step), worker_count(step.tasks), step.simd);
}

std::span<const FlockEvent> Flocks::end_step() {
  ++steps_;
  steerer_.end_step(events_);
  return events_;
}

}  // namespace covey
