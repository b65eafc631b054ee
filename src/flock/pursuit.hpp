// Where a flock that chases, intercepts or evades takes its target to be.
#pragma once

#include "body/bodies.hpp"

namespace covey {

// How far ahead in time one with this order takes its target to be. `gap` leads from it to the target.
double lead_seconds(OrderType order, Vec3 gap, Vec3 velocity, double speed);

// The group and its target group both have members. Nothing if the level has no ground that is open to the group.
std::optional<Vec3> pursuit_aim(const Bodies& bodies, std::uint32_t group);

}  // namespace covey
