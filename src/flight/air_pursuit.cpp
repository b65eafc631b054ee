// Where a flying flock takes its prey to be, and what it flees.
#include "flight/flights.hpp"
#include "flock/pursuit.hpp"

namespace covey {
namespace {

constexpr std::size_t kDangersHeeded = 8;  // the nearest to the flock's middle
constexpr double kAimReach = 10;           // metres from a target to the free air that stands for it

struct Quarry {
  Vec3 position, velocity;
};

// One on the ground is aimed at by its head.
Quarry quarry_of(const Bodies& bodies, std::uint32_t agent) {
  const MovingBody& body = bodies.agent(agent);
  if (body.is(MovingBody::flying)) return {bodies.flyer(agent).position(), bodies.flyer(agent).velocity()};
  const Vec3 head = raised(body.point().position, bodies.group(body.group).def.body.stand_height);
  return {head, at_height(wide(body.velocity), 0)};
}

Vec3 lead_of(const GroupState& group, const AirFlock& flock, const Quarry& quarry) {
  return quarry.velocity *
         lead_seconds(group.order.type, quarry.position - flock.middle, quarry.velocity, group.air_speed());
}

}  // namespace

void Flights::aim_at_target(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  AirFlock& flock = flocks_[group];
  if (state.order.type == OrderType::evade) return;
  std::optional<Quarry> nearest;
  bodies_.for_each_member(state.order.target_group.index, [&](std::uint32_t agent) {
    const Quarry quarry = quarry_of(bodies_, agent);
    if (!nearest || square_of(quarry.position - flock.middle) < square_of(nearest->position - flock.middle))
      nearest = quarry;
  });
  if (!nearest) return;
  const std::optional<Vec3> now = flock.space.free_point_near(nearest->position, kAimReach);
  if (!now) return;
  const Vec3 later = flock.space.into_band(*now + lead_of(state, flock, *nearest));
  Budget uncounted;
  const double share = flock.space.free_share(*now, later, 0, uncounted);
  flock.aim = flock.space.from_band(lerp(flock.space.to_band(*now), flock.space.to_band(later), share));
}

void Flights::list_dangers(std::uint32_t group) {
  const GroupState& state = bodies_.group(group);
  AirFlock& flock = flocks_[group];
  Vector<Vec3>& dangers = flock.dangers;
  dangers.clear();
  dangers.reserve(kDangersHeeded + 1);
  if (flock.is_scared) return dangers.push_back(flock.scare);
  const Vec3 goal = state.order.goal;
  if (state.order.type == OrderType::flee) dangers.push_back(goal.y == kOnGround ? settle(*bodies_.map(), goal) : goal);
  if (state.order.type != OrderType::evade || state.flyers == 0) return;
  const auto is_nearer = [&](Vec3 a, Vec3 b) { return square_of(a - flock.middle) < square_of(b - flock.middle); };
  bodies_.for_each_member(state.order.target_group.index, [&](std::uint32_t agent) {
    const Quarry hunter = quarry_of(bodies_, agent);
    const Vec3 place = hunter.position + lead_of(state, flock, hunter);
    dangers.insert(std::upper_bound(dangers.begin(), dangers.end(), place, is_nearer), place);
    if (dangers.size() > kDangersHeeded) dangers.pop_back();
  });
}

}  // namespace covey
