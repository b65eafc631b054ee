#include "base/maths.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.hpp"

namespace covey {
namespace {

TEST(Maths, AgreesWithLibm) {
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const double x = random.between(-50, 50);
    const double z = random.between(-50, 50);
    ASSERT_NEAR(maths::sin(x), std::sin(x), 1e-14);
    ASSERT_NEAR(maths::cos(x), std::cos(x), 1e-14);
    ASSERT_NEAR(maths::angle_of({x, z}), std::atan2(z, x), 1e-14);
    ASSERT_NEAR(maths::exp(x) / std::exp(x), 1, 1e-13);
    ASSERT_NEAR(maths::log(std::exp(x)), x, 1e-13);
  }
}

TEST(Maths, IsExactWhereCallersCompare) {
  EXPECT_EQ(maths::direction(0), (Vec2{1, 0}));
  EXPECT_EQ(maths::cos(maths::kPi), -1);
  EXPECT_EQ(maths::exp(0), 1);
  EXPECT_EQ(maths::angle_of({0, 0}), 0);
}

}  // namespace
}  // namespace covey
