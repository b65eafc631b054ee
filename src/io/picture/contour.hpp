// Outlines the region where a test holds.
#pragma once

#include <functional>
#include <vector>

#include "covey/types.hpp"

namespace covey::svg {

// Marching squares on cells of about `cell` metres, with each crossing refined by bisection. Fill the rings even-odd.
std::vector<std::vector<Vec2>> contours(Box2 box, double cell, const std::function<bool(Vec2)>& holds);

// Drops points that lie within `tolerance` of the line that is left (Douglas and Peucker, 1973).
std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance);

}  // namespace covey::svg
