// Levels of boxes that are built from prisms or from triangles, and a check of flyers against those boxes.
#pragma once

#include "base/random.hpp"
#include "covey/flight.hpp"
#include "support/shapes.hpp"
#include "support/worlds.hpp"

namespace covey::test {

inline constexpr Body kBird = {.radius = 0.25, .run_speed = 8};

enum class Build : std::uint8_t { prisms, triangles };

struct Sky {
  Vec2 size;
  std::vector<Box3> boxes;

  Map bake(Build build, const Vector<Body>& bodies = {kBird}) const {
    Level level = field(size.x, size.z);
    if (build == Build::triangles) {
      add_floor(level.solid, {}, at_height(size, 0));
      level.surfaces.push_back({level.solid});
    }
    for (const Box3& box : boxes) {
      if (build == Build::triangles) {
        add_box(level.solid, box.min, box.max);
      } else {
        level.obstacles.push_back({.polygon = rectangle(box.min.x, box.min.z, box.max.x, box.max.z),
                                   .height = box.max.y - box.min.y,
                                   .base = box.min.y});
      }
    }
    return must(Map::bake(std::move(level), {.bodies = bodies}));
  }

  // To the nearest box, the ground or the rim.
  double clearance(Vec3 p) const {
    double least = std::min({p.x, size.x - p.x, p.z, size.z - p.z, p.y});
    for (const Box3& box : boxes) {
      const Vec3 nearest = {std::clamp(p.x, box.min.x, box.max.x), std::clamp(p.y, box.min.y, box.max.y),
                            std::clamp(p.z, box.min.z, box.max.z)};
      least = std::min(least, distance(p, nearest));
    }
    return least;
  }

  double clearance(const Path& path) const {
    double least = kUnlimited;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
      const Vec3 from = path.points[i - 1].position, to = path.points[i].position;
      const double samples = std::ceil(distance(from, to) / 0.1) + 1;
      for (double s = 0; s <= samples; ++s) least = std::min(least, clearance(lerp(from, to, s / samples)));
    }
    return least;
  }
};

// Walls across a level of 60 by 24 m, each 12 m high with one window, and some slabs and pillars between them.
inline Sky windows(std::uint64_t seed, double window = 2.5) {
  Random random = {seed};
  Sky sky = {{60, 24}, {}};
  for (const double x : {15.0, 30.0, 45.0}) {
    const double z = random.between(1, 23 - window), y = random.between(1.5, 9 - window);
    sky.boxes.push_back({{x, 0, 0}, {x + 0.4, 12, z}});
    sky.boxes.push_back({{x, 0, z + window}, {x + 0.4, 12, 24}});
    sky.boxes.push_back({{x, 0, z}, {x + 0.4, y, z + window}});
    sky.boxes.push_back({{x, y + window, z}, {x + 0.4, 12, z + window}});
    const Vec3 corner = {x - random.between(6, 7), random.between(0, 6), random.between(0, 16)};
    sky.boxes.push_back({corner, corner + Vec3{3, random.between(0.3, 6), random.between(1, 8)}});
  }
  return sky;
}

// Rolling hills up to about 12 m high, with slopes up to about 35 degrees.
inline Level hills(double side) {
  Level level = field(side, side);
  const auto samples = static_cast<std::uint32_t>(side / 2) + 1;
  level.terrain = {.columns = samples, .rows = samples};
  for (std::uint32_t row = 0; row < samples; ++row) {
    for (std::uint32_t column = 0; column < samples; ++column)
      level.terrain.heights.push_back(static_cast<float>(6 + 6 * std::sin(column * 0.22) * std::cos(row * 0.15)));
  }
  return level;
}

}  // namespace covey::test
