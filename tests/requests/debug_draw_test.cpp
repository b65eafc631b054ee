#include "covey/debug_draw.hpp"

#include <map>

#include "base/maths.hpp"
#include "base/vec.hpp"
#include "support/helpers.hpp"

namespace covey::test {
namespace {

// Sums what is drawn in each style.
struct Totals {
  std::map<DrawStyle, double> lengths, areas;

  DebugDraw draw() {
    return {[](Vec3 from, Vec3 to, DrawStyle style, void* user) {
              static_cast<Totals*>(user)->lengths[style] += distance(from, to);
            },
            [](Vec3 a, Vec3 b, Vec3 c, DrawStyle style, void* user) {
              static_cast<Totals*>(user)->areas[style] += length(cross(b - a, c - a)) / 2;
            },
            this};
  }
};

TEST(DebugDraw, AnEmptyFieldIsItsRectangleLessTheRadius) {
  Level level = field(20, 10);
  level.links = {{.from = {2, 0, 2}, .to = {5, 0, 6}}, {.from = {2, 0, 2}, .to = {9, 0, 2}, .enabled = false}};
  Totals totals;
  must(draw_mesh(must(Map::bake(level)), totals.draw()));
  EXPECT_NEAR(totals.areas[DrawStyle::mesh], 19.2 * 9.2, 0.3);
  EXPECT_NEAR(totals.lengths[DrawStyle::border], 2 * (19.2 + 9.2), 0.05);
  EXPECT_NEAR(totals.lengths[DrawStyle::link], 5, 1e-6);
}

TEST(DebugDraw, ALowWallIsDrawnAsLowCover) {
  Totals totals;
  must(draw_cover(must(Map::bake(field(20, 10, {block(5, 4, 15, 5, 1.2)}))), totals.draw()));
  EXPECT_GT(totals.lengths[DrawStyle::cover_low], 2 * 20);
}

TEST(DebugDraw, ASectorHasItsAreaAndOutline) {
  Totals totals;
  must(draw_sector({1, 2, 3}, {0, 5}, {90, 10}, totals.draw()));
  EXPECT_NEAR(totals.areas[DrawStyle::sector], maths::kPi * 25, 0.3);
  EXPECT_NEAR(totals.lengths[DrawStyle::sector], 20 + maths::kPi * 5, 0.02);
  EXPECT_TRUE(refused(draw_sector({}, {1, 0}, {std::nan(""), 10}, {}), "sector.angle"));
}

TEST(DebugDraw, EachLegOfARouteHasTheStyleOfItsGait) {
  const Waypoint route[] = {{{0, 0, 0}, Gait::run}, {{3, 0, 4}, Gait::walk, 2}, {{3, 0, 11}}};
  Totals totals;
  draw_route(route, totals.draw());
  const std::map<DrawStyle, double> expected = {
      {DrawStyle::route_run, 5}, {DrawStyle::route_walk, 7}, {DrawStyle::route_crouch, 1}};
  EXPECT_EQ(totals.lengths, expected);
}

}  // namespace
}  // namespace covey::test
