// Makes and cuts the outlines of obstacles and areas.
#pragma once

#include <span>

#include "covey/level.hpp"

namespace covey::levels {

inline constexpr double kFenceWidth = 0.1;  // metres, for a line that has no width of its own

// A rectangle along a-b, which reaches `overhang` past each end.
Ring strip_along(Vec2 a, Vec2 b, double width, double overhang);
// A strip for each piece of a line, with square ends. They overlap where it bends.
Vector<Ring> strips_along(std::span<const Vec2> line, double width);
// A wall along each piece of a line, which reaches half its width past the line's ends.
void add_fence(std::span<const Vec2> line, const Obstacle& like, Vector<Obstacle>& obstacles,
               double width = kFenceWidth);

// What is left of an obstacle outside a convex ring that turns from +x toward +z, in several parts.
Vector<Obstacle> without(const Obstacle& obstacle, const Ring& convex);

}  // namespace covey::levels
