#include "nav/stamp.hpp"

#include "level/polygon.hpp"

namespace covey {
namespace {

// Metres. A baked floor hovers a little above the true one.
constexpr double kFloorSlack = 0.6;
constexpr double kRoofSlack = 0.3;

double lowest_floor(const Obstacle& obstacle, const NavMesh& floors) {
  const Box2 box = bounds_of(obstacle.polygon);
  const Vec2 middle = lerp(box.min, box.max, 0.5);
  double lowest = kUnlimited;
  for (std::size_t i = 0; i <= obstacle.polygon.size(); ++i) {
    const auto under = floors.locate(at_height(i == 0 ? middle : obstacle.polygon[i - 1], kOnGround));
    if (under) lowest = std::min(lowest, under->position.y);
  }
  if (lowest < kUnlimited) return lowest;
  const auto beside = floors.nearest(at_height(middle, kOnGround), kUnlimited);
  return beside ? beside->position.y : 0;
}

}  // namespace

Box2 Stamp::reach() const {
  Box2 box = bounds_of(outline);
  for (const Ring& hole : holes) box = including(including(box, bounds_of(hole).min), bounds_of(hole).max);
  return grown(box, margin * 1.04 + 3 * kGridStep);
}

void Stamp::draw(Overlay& overlay) const {
  overlay.add_fill(outline, holes);
  overlay.add_stroke(outline, holes, margin);
}

std::optional<Stamp> stamp_of(const Obstacle& obstacle, const Body& body, const NavMesh* floors) {
  if (!stops_bodies(obstacle)) return std::nullopt;
  Stamp stamp = {obstacle.polygon, obstacle.holes, wall_margin(body.radius)};
  stamp.water = obstacle.kind == ObstacleKind::water;
  if (obstacle.base == kOnGround && floors == nullptr) return stamp;
  const double base = obstacle.base == kOnGround ? lowest_floor(obstacle, *floors) : obstacle.base;
  stamp.bottom = base - body.stand_height;
  stamp.top = base + std::max(kFloorSlack, stamp.water ? 0 : obstacle.height - kRoofSlack);
  return stamp;
}

Stamp stamp_of(const Area& area) { return {area.polygon, area.holes, 0, area.bottom, area.top, &area}; }

bool apply_stamps(std::span<const Stamp> stamps, std::span<const std::uint32_t> shapes, double height,
                  Footing& footing) {
  const Stamp* last_area = nullptr;
  bool wet = false, bridged = false;
  for (const std::uint32_t shape : shapes) {
    if (shape / 2 >= stamps.size()) continue;
    const Stamp& stamp = stamps[shape / 2];
    if (height < stamp.bottom || height > stamp.top) continue;
    if (stamp.area == nullptr && !stamp.water) return false;
    wet = wet || stamp.water;
    bridged = bridged || (stamp.area != nullptr && stamp.area->bridge);
    if (stamp.area != nullptr && (last_area == nullptr || &stamp > last_area)) last_area = &stamp;
  }
  if (last_area != nullptr) {
    const Area& area = *last_area->area;
    footing = {static_cast<float>(footing.speed * area.speed), static_cast<float>(area.visibility), area.tags};
  }
  return !wet || bridged;
}

}  // namespace covey
