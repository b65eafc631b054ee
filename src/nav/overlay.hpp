// Lays closed outlines over one another, and tells which of them surround each triangle of the result.
#pragma once

#include "covey/level.hpp"
#include "nav/delaunay.hpp"

namespace covey {

class Overlay {
 public:
  // Outlines are clipped to `window`, which must lie within the grid round `origin`.
  Overlay(Vec2 origin, Box2 window) : origin_(origin), window_(window) {}

  // Each adds one shape, and shapes count from 0. The ground inside an odd number of the rings:
  void add_fill(std::span<const Vec2> outline, std::span<const Ring> holes = {});
  // The ground within `margin` metres of the rings. Corners are rounded outside the true arc, by at most 3.6%.
  void add_stroke(std::span<const Vec2> outline, std::span<const Ring> holes, double margin);

  // Calls visit(triangle, the shapes that surround it) for each triangle, and returns the triangles.
  template <class Visit> Delaunay resolve(Visit visit) {
    const auto call = [](std::uint32_t triangle, std::span<const std::uint32_t> shapes, void* context) {
      (*static_cast<Visit*>(context))(triangle, shapes);
    };
    return resolve(call, &visit);
  }

 private:
  using Visitor = void (*)(std::uint32_t, std::span<const std::uint32_t>, void*);

  Delaunay resolve(Visitor visit, void* context);
  void clip(std::span<const Vec2> ring);
  void add_loop(std::span<const Vec2> loop);
  void add_side(double margin);

  Vec2 origin_;
  Box2 window_;
  Vector<GridSegment> segments_;
  Vector<std::int32_t> winding_masks_;  // a shape surrounds a triangle when its winding number has any of these bits
  Ring ring_, scratch_;
};

}  // namespace covey
