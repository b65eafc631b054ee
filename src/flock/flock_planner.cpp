#include "flock/flock_planner.hpp"

namespace covey {
namespace {

constexpr double kRouteSeconds = 3;  // between two routes for one order, however often the threats or the map change
constexpr double kMostGirth = 3;     // metres
// Seconds that a flock stands for its first route. After that it sets out on the quickest way, and joins the route
// later.
constexpr double kLongestRouteWait = 2;
// Within one of a group's own priorities. A way takes far less work than a route or a squad's plan, so it goes first.
constexpr std::int64_t kUrgencyLevels = 4;
constexpr std::int64_t kWayForHeldUp = 3, kFirstRoute = 2, kBetterWay = 1, kBetterRoute = 0;
constexpr double kOtherGoalMetres = 2;  // a goal that has moved less is the same
// Units of work.
constexpr std::uint64_t kBeginWork = 10, kLegWork = 10, kBarriersWork = 2000;
constexpr std::uint64_t kDistancesInUnit = 32;

bool is_waiting(const MovingBody& body) {
  return body.is(MovingBody::needs_way) && !body.is_trapped() && !body.is(MovingBody::on_link);
}

}  // namespace

FlockSearch& FlockPlanner::acquire(std::uint32_t key) {
  if (begun_.size() <= key) begun_.resize(key + 1);
  Vector<Owned<FlockSearch>>& spare = spare_for(key);
  if (spare.empty()) spare.push_back(make_owned<FlockSearch>());
  begun_[key] = std::move(spare.back());
  spare.pop_back();
  return *begun_[key];
}

void FlockPlanner::release(std::uint32_t key) {
  begun_[key]->release();
  spare_for(key).push_back(std::move(begun_[key]));
}

void FlockPlanner::cancel_search(std::uint32_t key) {
  if (begun(key) != nullptr) release(key);
  queue_.cancel({kClient, key});
}

void FlockPlanner::cancel(std::uint32_t group) {
  cancel_search(way_key(group));
  cancel_search(route_key(group));
}

void FlockPlanner::request(std::uint32_t key, std::int64_t urgency) {
  queue_.request({kClient, key}, kUrgencyLevels * bodies_.group(group_of(key)).def.planning_priority + urgency);
}

void FlockPlanner::restore(std::uint32_t key, FlockQuery query, Shared<MapVersion> version) {
  FlockSearch& search = acquire(key);
  search.query = std::move(query);
  search.begin(std::move(version));
}

void FlockPlanner::list_waiting(std::uint32_t group) {
  Flock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  flock.waiting.clear();
  flock.served = 0;
  flock.new_ways.clear();
  if (!state.flock() || (state.def.flight && state.walkers() == 0)) return;
  flock.waiting.reserve(state.members + 1);
  choose_jammed(group);
  const auto can_take_detour = [&](const MovingBody& body) {
    const bool is_on_way = body.is(MovingBody::has_target) && !body.is(MovingBody::resting) && !body.is_held();
    return body.group == group && is_on_way && !is_waiting(body) && destination_of(state, flock, body);
  };
  if (!bodies_.holds(flock.jammed) || !can_take_detour(bodies_.agent(flock.jammed))) flock.jammed = kNone;
  if (flock.jammed != kNone) flock.waiting.push_back(flock.jammed);
  if (!flock.may_need_ways) return;
  bodies_.for_each_walker(group, [&](std::uint32_t agent) {
    const MovingBody& body = bodies_.agent(agent);
    if (is_waiting(body) && destination_of(state, flock, body)) flock.waiting.push_back(agent);
  });
}

// One route serves the whole flock. It starts from the member that is farthest from the goal.
const MovingBody* FlockPlanner::route_starter(std::uint32_t group) const {
  const Vec2 goal = flat(flocks_[group].aim);
  const MovingBody* farthest = nullptr;
  bodies_.for_each_walker(group, [&](std::uint32_t agent) {
    const MovingBody& body = bodies_.agent(agent);
    if (body.is(MovingBody::arrived) || body.is_trapped()) return;
    if (farthest == nullptr || length_squared(body.place - goal) > length_squared(farthest->place - goal))
      farthest = &body;
  });
  return farthest;
}

void FlockPlanner::update_route_ticket(std::uint32_t group) {
  Flock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  const std::uint32_t key = route_key(group);
  if (!shares_one_goal(state)) return cancel_search(key);
  const bool is_due = flock.route_revision != step_.threats_revision && step_.time >= flock.route_due;
  if (is_due && begun(key) == nullptr) {
    const bool is_cautious = state.def.caution > 0 && !step_.threats.empty();
    if (!is_cautious || route_starter(group) == nullptr) {
      flock.route_revision = step_.threats_revision;
      adopt_route(group, {});
      return cancel_search(key);
    }
  }
  if (flock.awaits_route) flock.route_wait += step_.seconds;
  if (flock.route_wait > kLongestRouteWait) flock.awaits_route = false;
  if (!is_due && begun(key) == nullptr) return cancel_search(key);
  request(key, flock.has_had_route ? kBetterRoute : kFirstRoute);
}

// Passes over the waiting members that have a way now, or are near enough to one to join it. Returns the work.
std::uint64_t FlockPlanner::skip_served(std::uint32_t group) {
  Flock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  const std::uint32_t first = flock.served;
  for (; flock.served < flock.waiting.size(); ++flock.served) {
    const MovingBody& body = bodies_.agent(flock.waiting[flock.served]);
    const std::uint32_t stop = destination_of(state, flock, body)->stop;
    const auto may_join = [&](std::uint32_t index) {
      const Way& way = ways_[index];
      const double reach = joining_reach(state, way.cost);
      return way.stop == stop && length_squared(flat(way.points.front().position) - body.place) <= reach * reach;
    };
    if (body.agent == flock.jammed) break;
    if (is_waiting(body) && std::none_of(flock.new_ways.begin(), flock.new_ways.end(), may_join)) break;
  }
  return (flock.served - first) * (8 + flock.new_ways.size()) / kDistancesInUnit;
}

// Otherwise it can keep going on the way that it has.
bool FlockPlanner::is_held_up(const MovingBody& body) const {
  const WayProgress progress = ways_.progress(body.agent);
  if (!body.is(MovingBody::has_target)) return true;
  if (progress.way == kNone) return !body.is(MovingBody::last_leg);
  return progress.is_lost || progress.next < ways_[progress.way].blocked_before;
}

void FlockPlanner::update_way_ticket(std::uint32_t group) {
  const std::uint32_t key = way_key(group);
  const Flock& flock = flocks_[group];
  if (begun(key) != nullptr) return;
  if (flock.served == flock.waiting.size()) return cancel_search(key);
  request(key, is_held_up(bodies_.agent(flock.waiting[flock.served])) ? kWayForHeldUp : kBetterWay);
}

void FlockPlanner::update_tickets(const FlockStep& step) {
  step_ = step;
  for (std::uint32_t group = 0; group < count_of(flocks_); ++group) {
    update_route_ticket(group);
    list_waiting(group);
    update_way_ticket(group);
  }
}

void FlockPlanner::ask_for_way(std::uint32_t group, FlockQuery& query) {
  Flock& flock = flocks_[group];
  const MovingBody& body = bodies_.agent(flock.waiting[flock.served]);
  const Destination destination = *destination_of(bodies_.group(group), flock, body);
  query.start = body.point().position;
  query.goal = destination.point;
  query.agent = body.agent;
  query.stop = destination.stop;
  keep_barriers(body, query);
  if (body.agent != flock.jammed) return;
  flock.jammed = kNone;
  if (ask_for_detour(body, query)) return;
  query.barriers.clear();
  query.is_answered = true;
  end_detour(group, false);
}

void FlockPlanner::ask_for_route(std::uint32_t group, FlockQuery& query) {
  Flock& flock = flocks_[group];
  const GroupState& state = bodies_.group(group);
  flock.route_revision = step_.threats_revision;
  flock.route_due = step_.time + kRouteSeconds;
  flock.route_goal = flock.aim;
  const MovingBody* starter = route_starter(group);
  query.is_route = true;
  query.start = starter != nullptr ? starter->point().position : flock.aim;
  query.goal = flock.aim;
  query.threats.assign(step_.threats.begin(), step_.threats.end());
  query.time = step_.time;
  query.within = state.order.within;
  query.girth = std::min(2 * state.def.body.radius * std::sqrt(state.members - 1.0), kMostGirth);
  // A flock never crouches or tires.
  query.body.run_speed = std::max(state.top_speed(), 0.001);
  query.body.walk_speed = query.body.run_speed;
  query.body.crouch_speed = 0.001;
  query.body.stamina = kUnlimited;
}

std::uint64_t FlockPlanner::begin(std::uint32_t key) {
  const std::uint32_t group = group_of(key);
  const GroupState& state = bodies_.group(group);
  FlockSearch& search = acquire(key);
  FlockQuery& query = search.query;
  Vector<Threat> threats = std::move(query.threats);
  threats.clear();
  Vector<TagCost> costs = std::move(query.costs);
  costs = state.def.costs;
  query = {.body = state.def.body,
           .filter = state.def.filter,
           .costs = std::move(costs),
           .caution = state.def.caution,
           .threats = std::move(threats)};
  if (key == route_key(group)) {
    ask_for_route(group, query);
  } else {
    ask_for_way(group, query);
  }
  const std::uint64_t sharing_work =
      query.is_route || query.is_detour || !query.barriers.empty() ? 0 : share_way(group, query);
  search.begin(bodies_.map());
  const std::uint64_t looking_work = query.is_detour ? bodies_.sorted().size() / kDistancesInUnit : 0;
  return kBeginWork + sharing_work + looking_work + (query.barriers.empty() ? 0 : kBarriersWork) +
         4 * query.threats.size() + (query.is_route ? state.members / 8 : 0);
}

// Puts the query's member on a new way, whose points the caller fills in.
Way& FlockPlanner::give_way(std::uint32_t group, const FlockQuery& query, std::uint64_t& work) {
  const GroupState& state = bodies_.group(group);
  const std::uint32_t index = ways_.add();
  Way& way = ways_[index];
  way.group = group;
  way.stop = query.stop;
  way.goal = query.goal;
  way.made_at = step_.time;
  MovingBody& body = bodies_.agent(query.agent);
  ways_.progress(query.agent) = {index, 0};
  body.set(MovingBody::needs_way, false);
  body.set(MovingBody::has_target, false);
  if (!state.order.goals.empty() || state.members == 1) return way;
  // Each member will measure its distance to this way's start.
  flocks_[group].new_ways.push_back(index);
  work += state.members / kDistancesInUnit;
  return way;
}

// One that has lost its way, or hopes for a better, needs a search of its own. Returns the work.
std::uint64_t FlockPlanner::share_way(std::uint32_t group, FlockQuery& query) {
  const WayProgress progress = ways_.progress(query.agent);
  const bool needs_any_way = progress.way == kNone || progress.next < ways_[progress.way].blocked_before ||
                             distance(ways_[progress.way].goal, query.goal) > kOtherGoalMetres;
  std::uint64_t work = 0;
  const Way* copy =
      needs_any_way ? sharing.copy_for(bodies_.agent(query.agent), query.goal, bodies_, ways_, work) : nullptr;
  if (copy == nullptr) return work;
  query.is_answered = true;
  Way& way = give_way(group, query, work);
  way.points.assign(copy->points.begin(), copy->points.end());
  way.reaches_goal = true;
  way.is_copy = true;
  way.search_work = copy->search_work;
  way.measure();
  return work;
}

std::uint64_t FlockPlanner::adopt_way(std::uint32_t group, FlockSearch& search) {
  const FlockQuery& query = search.query;
  const GroupState& state = bodies_.group(group);
  if (query.is_answered) return 0;
  // The member may have gone while the search ran, or left the way's start by a link.
  if (bodies_.index_of(query.agent) == kNone || bodies_.agent(query.agent).group != group) return 0;
  if ((bodies_.agent(query.agent).flags & (MovingBody::on_link | MovingBody::flying)) != 0) return 0;
  if (!is_worth_taking(group, search)) return kLegWork;
  std::uint64_t work = 0;
  Way& way = give_way(group, query, work);
  search.copy_way(way);
  if (query.barriers.empty()) sharing.note_finder(query.agent);
  work += way.points.size() * (state.ground.is_uniform() ? 1 : kLegWork);

  changes_.clear();
  if (search.version() != bodies_.map()) find_changes(*search.version(), *bodies_.map(), changes_);
  const ChangedGround closed(changes_, &MapChange::closes);
  const ChangedGround opened(changes_, &MapChange::opens);
  return work + changes_.size() + kLegWork * check_way(way, state.ground, closed, opened, crossings_);
}

// Each member joins the route at the end of its nearest leg.
std::uint64_t FlockPlanner::adopt_route(std::uint32_t group, std::span<const Waypoint> route) {
  Flock& flock = flocks_[group];
  flock.awaits_route = false;
  flock.has_had_route = true;
  if (route.empty() && flock.stops.empty()) return 0;
  flock.stops.clear();
  for (const Waypoint& waypoint : route)
    flock.stops.push_back(bodies_.group(group).nearest_ground(waypoint.position).position);
  bodies_.for_each_walker(group, [&](std::uint32_t agent) {
    MovingBody& body = bodies_.agent(agent);
    if (body.is(MovingBody::arrived)) return;
    WayProgress& progress = ways_.progress(agent);
    if (progress.way != kNone && ways_[progress.way].stop != kNone) progress = {};
    body.set(MovingBody::has_target, false);
    body.leg = 0;
    double least = kUnlimited;
    for (std::uint32_t i = 1; i < count_of(flock.stops); ++i) {
      const double gap = segment_distance(body.place, flat(flock.stops[i - 1]), flat(flock.stops[i]));
      if (gap >= least) continue;
      least = gap;
      body.leg = i;
    }
  });
  // Ways to the stops of the old route are of no use.
  std::erase_if(flock.new_ways, [&](std::uint32_t index) { return ways_[index].stop != kNone; });
  const FlockSearch* way_search = begun(way_key(group));
  if (way_search != nullptr && way_search->query.stop != kNone) cancel_search(way_key(group));
  return route.size() * kLegWork + bodies_.group(group).members * (1 + route.size()) / 8;
}

std::uint64_t FlockPlanner::finish(std::uint32_t key) {
  const std::uint32_t group = group_of(key);
  FlockSearch& search = *begun_[key];
  std::uint64_t work = search.query.is_route ? adopt_route(group, search.route()) : adopt_way(group, search);
  release(key);
  work += skip_served(group);
  update_way_ticket(group);
  return work;
}

}  // namespace covey
