#include "flight/flights.hpp"

#include "base/maths.hpp"
#include "body/changed_ground.hpp"
#include "flock/settings.hpp"

namespace covey {
namespace {

constexpr double kSteepestPitch = 85;   // degrees; a heading needs some level part
constexpr double kCloudSpacing = 3;     // body radii
constexpr double kStrayingShare = 0.6;  // of that on the ground
constexpr double kSightSeconds = 1;     // of flight, that it looks ahead at least
constexpr double kSightShare = 1.4;     // of its sensors' reach, likewise
constexpr double kPushingReach = 10;    // metres that a change to the map may move a flyer
constexpr double kGoalSlack = 0.5;      // metres that a shared goal may move before those at rest follow it
constexpr double kJumpMetresAloft = 3;  // the game's move of a flyer by more is not part of its course
constexpr std::size_t kUsualAirEvents = 256;

}  // namespace

void Flights::derive_settings(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  AirFlock& flock = flocks_[group];
  const double radius = state.def.body.radius;
  flock.flight = *state.def.flight;
  flock.is_landing = state.order.land && !flock.is_scared;
  if (flock.is_landing) {
    double lowest = flock.landing.y;
    double highest = flock.landing.y;
    for (const Vec3 goal : state.order.goals) {
      lowest = std::min(lowest, goal.y);
      highest = std::max(highest, goal.y);
    }
    // A band that follows the ground is measured from the lowest floor, and the landing may be on another.
    const double datum = Airspace(*bodies_.map(), radius, flock.flight).datum(flat(flock.landing));
    flock.flight.low = std::min(flock.flight.low, flock.flight.follows_ground ? 0 : lowest);
    flock.flight.high = std::max(flock.flight.high, highest - datum + 2 * radius + 1);
  }
  flock.space = Airspace(*bodies_.map(), radius, flock.flight);
  const Vec2 slope = maths::direction(maths::radians(std::min(flock.flight.climb, kSteepestPitch)));
  flock.sin_climb = slope.z;
  flock.tan_climb = slope.z / slope.x;
  flock.sight_metres = std::max(kSightShare * state.sensor_reach, kSightSeconds * state.air_speed());
  flock.cloud_radius = state.members < 2 ? 0 : kCloudSpacing * radius * maths::exp(maths::log(state.members) / 3);
  // A cloud that fills a deep band is narrower than one on the ground.
  const double depth = std::max<double>(state.def.flight->high - state.def.flight->low, state.sensor_reach);
  const double share = forms_files(state.def.steering) ? 1 : kStrayingShare * std::sqrt(state.sensor_reach / depth);
  flock.straying_metres = std::max(share * straying_metres(state), 4.0 * state.sensor_reach);
}

void Flights::add_group(std::uint32_t group) {
  if (!flies(group)) return;
  groups_.insert(std::lower_bound(groups_.begin(), groups_.end(), group), group);
  flocks_.resize(std::max<std::size_t>(flocks_.size(), group + 1));
  flocks_[group] = {};
  step_.set_group(group);
}

void Flights::change_settings(std::uint32_t group, const GroupDef& old) {
  if (!flies(group)) return;
  const GroupDef& def = bodies_.group(group).def;
  step_.set_group(group);
  if (def.flight != old.flight || def.caution != old.caution) drop_ways(group);
}

void Flights::remove_group(std::uint32_t group) {
  if (!flies(group)) return;
  planner_.cancel(group);
  std::erase(groups_, group);
  flocks_[group] = {};
}

void Flights::add_member(std::uint32_t agent) {
  const MovingBody& body = bodies_.agent(agent);
  if (!flies(body.group)) return;
  progress_.resize(std::max<std::size_t>(progress_.size(), agent + 1));
  progress_[agent] = {};
  if (bodies_.group(body.group).flyers == 1 && body.is(MovingBody::flying))
    flocks_[body.group].middle = body.point().position;
}

void Flights::remove_member(std::uint32_t agent) { std::erase(newly_trapped_, agent); }

Vec3 Flights::middle_of(std::uint32_t group) const {
  const GroupState& state = bodies_.group(group);
  const Vec3 origin = at_height(state.view.mesh->origin(), 0);
  Vec3 sum;
  bodies_.for_each_member(group,
                          [&](std::uint32_t agent) { sum = sum + (bodies_.agent(agent).point().position - origin); });
  return origin + sum * (1.0 / std::max(state.members, 1U));
}

void Flights::drop_way(Flyer& flyer) {
  FlyerProgress& progress = progress_[flyer.body.agent];
  progress.way = 0;
  progress.has_spot = false;
  for (const MovingBody::Flag flag :
       {MovingBody::has_target, MovingBody::last_leg, MovingBody::needs_way, MovingBody::stranded, MovingBody::resting})
    flyer.body.set(flag, false);
  flyer.body.stalled = 0;
}

void Flights::drop_ways(std::uint32_t group) {
  planner_.cancel(group);
  flocks_[group].ways.clear();
  for_each_flyer(group, [&](Flyer& flyer) { drop_way(flyer); });
}

void Flights::order(std::uint32_t group) {
  if (!flies(group)) return;
  AirFlock& flock = flocks_[group];
  const Order& order = bodies_.group(group).order;
  flock.middle = middle_of(group);
  flock.aim = bodies_.group(group).has_target_group() ? flock.middle : order.goal;
  flock.settled_goal = order.goal;
  flock.is_scared = flock.is_scared && order.land;
  flock.told_unreachable = false;
  if (order.land) choose_landing(group);
  drop_ways(group);
}

void Flights::goal_moved(std::uint32_t group, std::span<const Vec3> old_goals) {
  if (!flies(group) || bodies_.group(group).has_target_group()) return;
  AirFlock& flock = flocks_[group];
  const Order& order = bodies_.group(group).order;
  if (order.land) return choose_landing(group);
  flock.aim = order.goal;
  const bool has_drifted = distance(order.goal, flock.settled_goal) > std::min(order.within, kGoalSlack);
  if (order.type != OrderType::move || (order.goals.empty() && !has_drifted)) return;
  flock.settled_goal = order.goal;
  for_each_flyer(group, [&](Flyer& flyer) {
    MovingBody& body = flyer.body;
    const std::size_t own = std::min<std::size_t>(body.leg, order.goals.size() - 1);
    const bool has_stopped = body.is(MovingBody::arrived) || body.is(MovingBody::resting);
    if (!has_stopped || (!order.goals.empty() && order.goals[own] == old_goals[own])) return;
    const double reach = order.within + (order.goals.empty() ? flock.cloud_radius : 0);
    if (distance(flyer.position(), order.goals.empty() ? order.goal : order.goals[own]) > reach)
      body.set(MovingBody::arrived, false);
    drop_way(flyer);
  });
}

// One that is outside its band is not put into it.
std::optional<Vec3> Flights::free_air_near(std::uint32_t group, Vec3 point, double reach) const {
  const GroupDef& def = bodies_.group(group).def;
  const Flight flight = widened_to(*bodies_.map(), *def.flight, point);
  return Airspace(*bodies_.map(), def.body.radius, flight).free_point_near(point, reach);
}

void Flights::keep_in_free_air(Flyer& flyer, double reach) {
  const std::uint32_t agent = flyer.body.agent;
  const std::optional<Vec3> free = free_air_near(flyer.body.group, flyer.position(), reach);
  flyer.put(free.value_or(flyer.position()));
  bodies_.flyer_sorter().forget_places();
  const bool was_trapped = std::exchange(progress_[agent].trapped, !free);
  if (free) return;
  flyer.body.velocity = {};
  flyer.body.speed = 0;
  flyer.velocity_y = 0;
  const auto later = std::lower_bound(newly_trapped_.begin(), newly_trapped_.end(), agent);
  if (!was_trapped && (later == newly_trapped_.end() || *later != agent)) newly_trapped_.insert(later, agent);
}

void Flights::follow_map(std::span<const MapChange> changes, double time) {
  if (!any() || changes.empty()) return;
  for (const std::uint32_t group : groups_) flocks_[group].map_changed_at = time;
  const ChangedGround solids(changes, &MapChange::sight);
  if (solids.empty()) return;
  for (Flyer& flyer : bodies_.flyers()) {
    MovingBody& body = flyer.body;
    if (body.group == kNone) continue;
    const double radius = bodies_.group(body.group).def.body.radius + 0.1;
    const bool is_trapped = body.clearance <= 0 && progress_[body.agent].trapped;
    if (is_trapped || solids.overlaps(box_around(body.place, radius))) {
      keep_in_free_air(flyer, kPushingReach);
    } else if (solids.overlaps(box_around(body.place, radius + body.clearance))) {
      body.clearance = 0;
    }
  }
}

void Flights::change_level(Vector<MovedBody>& moved) {
  for (const std::uint32_t group : groups_) {
    for_each_flyer(group, [&](Flyer& flyer) {
      const Vec3 from = flyer.position();
      keep_in_free_air(flyer, kMaxLevelSide);
      if (distance(from, flyer.position()) > 1e-3) moved.push_back({flyer.body.agent, from, flyer.position()});
    });
    order(group);
  }
}

void Flights::place(std::uint32_t agent, Vec3 centre, Vec2 velocity) {
  Flyer& flyer = bodies_.flyer(agent);
  MovingBody& body = flyer.body;
  const Vec3 shift = centre - flyer.position();
  const bool is_jump = length(shift) > kJumpMetresAloft;
  const double seconds = bodies_.step_seconds();
  const Vec3 implied = is_jump || seconds == 0 ? Vec3{} : shift * (1 / seconds);
  const float clearance = body.clearance - static_cast<float>(length(shift));
  flyer.put(centre);
  body.clearance = std::max(clearance, 0.0F);
  progress_[agent].trapped = false;
  bodies_.flyer_sorter().forget_places();
  if (is_jump) drop_way(flyer);

  const bool is_players = bodies_.group(body.group).order.type == OrderType::idle;
  if (!body.is(MovingBody::game_moved) && !is_jump && !is_players) return;
  body.velocity = narrow(velocity == Vec2{} && body.is(MovingBody::game_moved) ? flat(implied) : velocity);
  flyer.velocity_y = static_cast<float>(implied.y);
  if (body.is(MovingBody::game_moved)) return;
  body.heading = narrow(unit(velocity, wide(body.heading)));
  body.speed = static_cast<float>(length(velocity));
  body.set(MovingBody::placed, true);
}

void Flights::think(const FlockStep& step, const FlockClock& clock) {
  events_.clear();
  if (any()) events_.reserve(kUsualAirEvents);
  for (const std::uint32_t group : groups_) {
    const GroupState& state = bodies_.group(group);
    AirFlock& flock = flocks_[group];
    if (state.order.land) watch_for_intruders(group, clock);
    derive_settings(group);
    if (!flock.is_landing && state.walkers() > 0) take_off(group);
    if (std::exchange(flock.threats_revision, step.threats_revision) != step.threats_revision)
      flock.threats_changed_at = step.time;
    flock.is_cautious = state.order.type == OrderType::move && state.def.caution > 0 && !step.threats.empty();
    if (flock.is_landing) {
      flock.aim = approach_to(state, flock, flock.landing);
    } else if (flock.is_scared) {
      flock.aim = flock.space.into_band(raised(flock.landing, state.def.flight->scare_distance + flock.cloud_radius));
    } else if (state.has_target_group() && state.flyers > 0) {
      aim_at_target(group);
    }
    list_dangers(group);
    planner_.update_ticket(group, step);
  }
}

std::span<const FlockEvent> Flights::step(const FlockClock& clock, const BodyStep& step) {
  if (!bodies_.flyers().empty()) step_.run(clock, step, events_);
  for (const std::uint32_t group : groups_) {
    if (flocks_[group].is_landing && bodies_.group(group).flyers > 0) touch_down(group);
  }
  for (const std::uint32_t agent : newly_trapped_) {
    if (progress_[agent].trapped) events_.push_back({EventType::trapped, bodies_.agent(agent).group, agent});
  }
  newly_trapped_.clear();
  return events_;
}

FlightState Flights::state_of(std::uint32_t agent) const {
  const Flyer& flyer = bodies_.flyer(agent);
  const float wanted = flyer.body.is(MovingBody::game_moved) ? progress_[agent].wanted_y : flyer.velocity_y;
  return {.aloft = true,
          .pitch = maths::degrees(maths::angle_of({std::sqrt(1 - flyer.rise * flyer.rise), flyer.rise})),
          .bank = maths::degrees(maths::angle_of({1, flyer.lean})),
          .vertical_speed = flyer.velocity_y,
          .wanted_vertical_speed = wanted};
}

}  // namespace covey
