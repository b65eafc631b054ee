#include "flock/pursuit.hpp"

namespace covey {
namespace {

constexpr double kLongestLead = 30;   // seconds ahead that a target's place is guessed
constexpr double kEvasionLead = 1.5;  // seconds

// When a pursuer can first meet a target that keeps its course. For one that cannot be met, when it comes nearest.
double meeting_time(Vec3 gap, Vec3 velocity, double speed) {
  const double a = dot(velocity, velocity) - speed * speed;
  const double b = dot(gap, velocity);
  const double c = dot(gap, gap);
  const double discriminant = b * b - a * c;
  const double divisor = discriminant >= 0 ? std::sqrt(discriminant) - b : 0;
  return std::min(divisor > 1e-9 ? c / divisor : length(gap) / speed, kLongestLead);
}

Vec2 centre_of(const Bodies& bodies, std::uint32_t group) {
  const Vec2 origin = bodies.group(group).view.mesh->origin();
  Vec2 sum;
  bodies.for_each_member(group, [&](std::uint32_t agent) { sum += bodies.agent(agent).place - origin; });
  return origin + sum / bodies.group(group).members;
}

const MovingBody& nearest_member(const Bodies& bodies, std::uint32_t group, Vec2 place) {
  const MovingBody* nearest = &bodies.agent(bodies.group(group).first_member);
  bodies.for_each_member(group, [&](std::uint32_t agent) {
    const MovingBody& body = bodies.agent(agent);
    if (length_squared(body.place - place) < length_squared(nearest->place - place)) nearest = &body;
  });
  return *nearest;
}

}  // namespace

double lead_seconds(OrderType order, Vec3 gap, Vec3 velocity, double speed) {
  if (order == OrderType::evade) return std::min(kEvasionLead, length(gap) / (2 * length(velocity) + 1e-9));
  return order == OrderType::intercept ? meeting_time(gap, velocity, speed) : 0;
}

std::optional<Vec3> pursuit_aim(const Bodies& bodies, std::uint32_t group) {
  const GroupState& pursuers = bodies.group(group);
  const Vec2 centre = centre_of(bodies, group);
  const MovingBody& target = nearest_member(bodies, pursuers.order.target_group.index, centre);
  const MeshPoint ground = pursuers.nearest_ground(target.point().position);
  if (ground.triangle == kNone) return std::nullopt;

  const Vec2 velocity = wide(target.velocity);
  const double lead = lead_seconds(pursuers.order.type, at_height(target.place - centre, 0), at_height(velocity, 0),
                                   pursuers.top_speed());
  return pursuers.view.mesh->ray(ground, flat(ground.position) + velocity * lead, pursuers.def.filter).end.position;
}

}  // namespace covey
