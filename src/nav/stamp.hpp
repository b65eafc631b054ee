// What obstacles and areas do to the ground under them.
#pragma once

#include "covey/level.hpp"
#include "nav/nav_mesh.hpp"
#include "nav/overlay.hpp"

namespace covey {

// An obstacle or an area. It points into that, which must outlive it.
struct Stamp {
  std::span<const Vec2> outline;
  std::span<const Ring> holes = {};
  double margin = 0;                              // metres by which it grows
  double bottom = -kUnlimited, top = kUnlimited;  // the floors that it marks
  const Area* area = nullptr;                     // null for an obstacle
  bool water = false;

  Box2 reach() const;
  // Adds two shapes.
  void draw(Overlay& overlay) const;
};

// The radius, and a step for rounding.
inline double wall_margin(double radius) { return radius > 0 ? radius + kGridStep : 0; }

// Nothing for an obstacle that stops no body. `floors` is null on flat ground and terrain; otherwise an obstacle
// with no base stands on the lowest of them.
std::optional<Stamp> stamp_of(const Obstacle& obstacle, const Body& body, const NavMesh* floors);
Stamp stamp_of(const Area& area);

// Marks ground at `height` with the stamps that drew these shapes; shapes past theirs are skipped. Returns false where
// bodies are stopped.
bool apply_stamps(std::span<const Stamp> stamps, std::span<const std::uint32_t> shapes, double height,
                  Footing& footing);

}  // namespace covey
