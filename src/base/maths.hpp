// Functions that give the same bits on every platform, which libm's do not. Good to about 1e-15.
#pragma once

#include "covey/types.hpp"

namespace covey::maths {

inline constexpr double kPi = 3.141592653589793;
constexpr double radians(double angle) { return angle * (kPi / 180); }
constexpr double degrees(double angle) { return angle * (180 / kPi); }

// {cos, sin} of an angle in radians.
Vec2 direction(double angle);
inline double sin(double angle) { return direction(angle).z; }
inline double cos(double angle) { return direction(angle).x; }
// From +x toward +z, in [-pi, pi]. 0 for the zero vector.
double angle_of(Vec2 v);
double exp(double x);
// For x > 0.
double log(double x);

}  // namespace covey::maths
