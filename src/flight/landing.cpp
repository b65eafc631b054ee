// A flying flock comes down on the mesh, and takes off when something comes near.
#include "flight/flights.hpp"

namespace covey {
namespace {

constexpr double kWatchSeconds = 0.2;      // between two looks for intruders
constexpr double kWatchedMetres = 20;      // from its landing, within which a flock in the air watches that place
constexpr double kTouchdownMetres = 0.15;  // from its spot
constexpr double kTakeOffGap = 0.02;       // metres between the ground and the ball

}  // namespace

void Flights::choose_landing(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  const Order& order = state.order;
  const bool has_goal = order.type == OrderType::move || order.type == OrderType::seek;
  const Vec3 goal = order.goals.empty() ? order.goal : order.goals[0];
  flocks_[group].landing = state.nearest_ground(has_goal ? goal : middle_of(group)).position;
}

// The nearest agent that is too near a member on the ground, or the place where the flock is about to land. Flocks that
// are easily scared do not scare one another.
std::optional<Vec3> Flights::find_intruder(std::uint32_t group) const {
  const GroupState& state = bodies_.group(group);
  const AirFlock& flock = flocks_[group];
  const double reach = state.def.flight->scare_distance;
  const bool watches_landing =
      state.flyers > 0 && (flock.is_scared || distance(flock.middle, flock.landing) < kWatchedMetres + reach);
  const auto for_each_place = [&](auto visit) {
    if (watches_landing) visit(flock.landing);
    bodies_.for_each_walker(group, [&](std::uint32_t agent) { visit(bodies_.agent(agent).point().position); });
  };
  Box2 watched = kEmptyBox;
  for_each_place([&](Vec3 place) { watched = merged(watched, box_around(flat(place), reach)); });

  // Ties go by agent, as the order in memory is no part of the state.
  std::pair<double, std::uint32_t> nearest = {reach, kNone};
  const auto consider = [&](const MovingBody& other) {
    if (other.group == kNone || !contains(watched, other.place)) return;
    const std::optional<Flight>& flight = bodies_.group(other.group).def.flight;
    if (flight && flight->scare_distance > 0) return;
    for_each_place([&](Vec3 place) {
      nearest = std::min(nearest, {distance(place, other.point().position), other.agent});
    });
  };
  for (const MovingBody& other : std::as_const(bodies_).sorted()) consider(other);
  for (const Flyer& other : std::as_const(bodies_).flyers()) consider(other.body);
  if (nearest.second == kNone) return std::nullopt;
  return bodies_.agent(nearest.second).point().position;
}

void Flights::watch_for_intruders(std::uint32_t group, const FlockClock& clock) {
  const GroupState& state = bodies_.group(group);
  AirFlock& flock = flocks_[group];
  const auto steps = static_cast<std::uint64_t>(std::max(1.0, kWatchSeconds / clock.seconds));
  if ((clock.steps + group) % steps != 0) return;
  const std::optional<Vec3> intruder = state.def.flight->scare_distance > 0 ? find_intruder(group) : std::nullopt;
  if (intruder) {
    flock.scare = *intruder;
    flock.scared_until = clock.time + state.def.flight->calm_seconds;
  }
  const bool is_scared = intruder || (flock.is_scared && clock.time < flock.scared_until);
  if (is_scared == flock.is_scared) return;
  flock.is_scared = is_scared;
  // It comes back to where it had wandered.
  if (is_scared && state.flyers == 0) choose_landing(group);
  drop_ways(group);
}

void Flights::take_off(std::uint32_t group) {
  AirFlock& flock = flocks_[group];
  on_ground_.order(group);
  bodies_.for_each_walker(group, [&](std::uint32_t agent) {
    const Vec3 feet = bodies_.agent(agent).point().position;
    const Vec3 centre = raised(feet, flock.space.radius() + kTakeOffGap);
    on_ground_.remove_member(agent);
    bodies_.lift(agent, centre);
    progress_[agent] = {};
    Flyer& flyer = bodies_.flyer(agent);
    keep_in_free_air(flyer, 1 + 2 * flock.space.radius());
    if (flock.is_scared) flyer.body.heading = narrow(unit(flat(feet - flock.scare), wide(flyer.body.heading)));
    events_.push_back({EventType::took_off, group, agent});
  });
  flock.middle = middle_of(group);
}

void Flights::touch_down(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  const double radius = state.def.body.radius;
  touching_down_.clear();
  for_each_flyer(group, [&](Flyer& flyer) {
    const MovingBody& body = flyer.body;
    if (!progress_[body.agent].has_spot || body.is(MovingBody::stranded)) return;
    if (distance(flyer.position(), target_of(flyer, state.view.mesh->origin())) > kTouchdownMetres) return;
    const MeshPoint ground = state.nearest_ground(raised(flyer.position(), -radius));
    bool is_free = ground.triangle != kNone && distance(ground.position, flyer.position()) < 2 * radius + 0.5;
    bodies_.for_each_touching(body, ground.position, 0, [&](const MovingBody& /*other*/) { is_free = false; });
    if (is_free) return static_cast<void>(touching_down_.emplace_back(body.agent, ground));
    progress_[body.agent].has_spot = false;
    flyer.body.set(MovingBody::has_target, false);
  });
  for (const auto& [agent, ground] : touching_down_) {
    progress_[agent] = {};
    bodies_.set_down(agent, ground);
    on_ground_.member_jumped(agent);
    events_.push_back({EventType::landed, group, agent});
  }
}

}  // namespace covey
