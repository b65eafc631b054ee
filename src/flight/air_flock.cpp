#include "flight/air_flock.hpp"

namespace covey {
namespace {

constexpr double kApproachMetres = 0.5;  // between the ground and the ball

}  // namespace

Vec3 approach_to(const GroupState& group, const AirFlock& flock, Vec3 ground) {
  return flock.space.into_band(raised(ground, group.def.body.radius + kApproachMetres));
}

std::optional<AirDestination> destination_of(const GroupState& group, const AirFlock& flock, const MovingBody& body) {
  const Order& order = group.order;
  if (flock.is_scared) return std::nullopt;
  if (!order.goals.empty()) {
    const std::uint32_t own = std::min(body.leg, count_of(order.goals) - 1);
    return AirDestination{flock.is_landing ? approach_to(group, flock, order.goals[own]) : order.goals[own], own};
  }
  if (flock.is_landing) return AirDestination{flock.aim};
  if (order.type == OrderType::follow) {
    if (body.leg >= order.points.size()) return std::nullopt;
    return AirDestination{order.points[body.leg], body.leg};
  }
  const bool has_aim = order.type == OrderType::move || order.type == OrderType::seek ||
                       order.type == OrderType::chase || order.type == OrderType::intercept;
  return has_aim ? std::optional(AirDestination{flock.aim}) : std::nullopt;
}

}  // namespace covey
