// Short ways to bake a level and to measure a path on it.
#pragma once

#include "covey/path.hpp"
#include "support/helpers.hpp"
#include "support/shapes.hpp"

namespace covey::test {

inline constexpr Body kPoint = {.radius = 0};

inline Map baked(Level level, const Body& body = {}) { return must(Map::bake(std::move(level), {.bodies = {body}})); }

inline Vec3 on_ground(Vec2 point) { return at_height(point, kOnGround); }
using covey::on_ground;

// At a speed of 1 m/s, or kUnlimited where there is no route.
inline double cost_of(const Map& map, Vec3 from, Vec3 to, const Body& body = {}, AreaFilter filter = {}) {
  const Result<Path> path = find_path(map, {from, to, body, filter});
  if (!path && path.error().code == ErrorCode::no_route) return kUnlimited;
  return must(path).seconds * body.run_speed;
}

// For EXPECT_TRUE. Unlike EXPECT_NEAR, it takes two infinities as equal.
inline testing::AssertionResult near(double value, double wanted, double slack) {
  if (value == wanted || std::abs(value - wanted) <= slack) return testing::AssertionSuccess();
  return testing::AssertionFailure() << value << " is not within " << slack << " of " << wanted;
}

}  // namespace covey::test
