// Each function reduces its argument to a short range and sums a Taylor series there.
#include "base/maths.hpp"

#include <algorithm>
#include <cmath>

namespace covey::maths {
namespace {

constexpr double kLn2 = 0.6931471805599453;

// x + sign x^3/3 + x^5/5 + ...: atan for sign -1 and atanh for +1. For |x| <= 0.2.
double odd_series(double x, double sign) {
  const double square = sign * x * x;
  double sum = 0;
  for (int n = 21; n >= 1; n -= 2) sum = 1.0 / n + square * sum;
  return x * sum;
}

}  // namespace

Vec2 direction(double angle) {
  // pi/2 in two parts: the first has few enough bits that its multiples are exact.
  constexpr double kQuarterHigh = 1.57079632673412561417;
  constexpr double kQuarterLow = 6.07710050650619224932e-11;
  const double quarters = std::floor(angle * (2 / kPi) + 0.5);
  const double x = (angle - quarters * kQuarterHigh) - quarters * kQuarterLow;
  double sine = 1;
  double cosine = 1;
  for (int n = 16; n >= 2; n -= 2) {
    sine = 1 - sine * (x * x * (1.0 / (n * (n + 1))));
    cosine = 1 - cosine * (x * x * (1.0 / (n * (n - 1))));
  }
  sine *= x;
  const double quadrant = quarters - 4 * std::floor(quarters / 4);
  if (quadrant == 0) return {cosine, sine};
  if (quadrant == 1) return {-sine, cosine};
  if (quadrant == 2) return {-cosine, -sine};
  return {sine, -cosine};
}

double angle_of(Vec2 v) {
  const double across = std::abs(v.x);
  const double along = std::abs(v.z);
  if (across == 0 && along == 0) return 0;
  double tangent = std::min(across, along) / std::max(across, along);
  for (int halving = 0; halving < 2; ++halving) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double angle = 4 * odd_series(tangent, -1);
  if (along > across) angle = kPi / 2 - angle;
  if (v.x < 0) angle = kPi - angle;
  return v.z < 0 ? -angle : angle;
}

double exp(double x) {
  if (x < -700) return 0;
  if (!(x < 700)) return kUnlimited;
  const double doublings = std::floor(x / kLn2 + 0.5);
  const double rest = x - doublings * kLn2;
  double sum = 1;
  for (int n = 14; n >= 1; --n) sum = 1 + sum * rest / n;
  return std::ldexp(sum, static_cast<int>(doublings));
}

double log(double x) {
  int doublings = 0;
  double mantissa = std::frexp(x, &doublings);
  if (mantissa < 0.7071) {
    mantissa *= 2;
    --doublings;
  }
  return doublings * kLn2 + 2 * odd_series((mantissa - 1) / (mantissa + 1), 1);
}

}  // namespace covey::maths
