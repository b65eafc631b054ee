// One yard, baked through both APIs, so that the C answers can be held against the C++ ones.
#pragma once

#include <algorithm>

#include "covey/covey.h"
#include "covey/world.hpp"
#include "support/helpers.hpp"

#define ASSERT_OK(call) ASSERT_EQ(call, COVEY_OK) << error.message

namespace covey::test {

inline constexpr CoveyVec2 kWallCorners[] = {{19, 5}, {21, 5}, {21, 15}, {19, 15}};
inline constexpr CoveyVec3 kWest = {5, 0, 10}, kEast = {35, 0, 10};

inline Vec3 cpp(CoveyVec3 point) { return {point.x, point.y, point.z}; }

class CApi : public testing::Test {
 protected:
  void SetUp() override {
    wall.polygon = {kWallCorners, 4};
    guard.position = {30, 0, 1};
    guard.facing = {0, 1};
    level.bounds = {{0, 0}, {40, 20}};
    level.obstacles = {&wall, 1};
    ASSERT_OK(covey_map_bake(&level, &bake, &map, &error));
    ASSERT_OK(covey_store_create(&store, &error));
  }

  void TearDown() override {
    covey_map_destroy(map);
    covey_store_destroy(store);
  }

  testing::AssertionResult says(CoveyStatus status, const char* words, CoveyStatus expected = COVEY_BAD_INPUT) const {
    if (status != expected || error.status != expected)
      return testing::AssertionFailure() << "the status was " << status;
    if (std::string_view(error.message).find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the message was: " << error.message;
  }

  const Map cpp_map = must(Map::bake(field(40, 20, {block(19, 5, 21, 15)})));
  const Threat cpp_guard = {.position = {30, 0, 1}, .facing = {0, 1}};
  const CoveyBody body = covey_default_body();
  const CoveyBakeOptions bake = covey_default_bake_options();
  CoveyObstacle wall = covey_default_obstacle();
  CoveyThreat guard = covey_default_threat();
  CoveyLevel level = covey_default_level();
  CoveyError error = {};
  CoveyMap* map = nullptr;
  CoveyStore* store = nullptr;
};

}  // namespace covey::test
