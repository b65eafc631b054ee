// A baked mesh with the obstacles that have come since cut out of it.
#pragma once

#include <span>

#include "nav/carve.hpp"

namespace covey {

// The result depends only on the base and the present obstacles, triangle numbers included, and never on their history.
// Base triangles and vertices keep their numbers. A triangle that is cut dies, and its parts are appended.
class CutMesh {
 public:
  CutMesh(Shared<NavMesh> base, const Body& body) : base_(std::move(base)), body_(body) {}

  // The base itself while nothing is cut.
  const NavMesh& mesh() const { return any_cut_ ? *copy_ : *base_; }

  // Replaces the whole set. Obstacles that do not stop bodies are skipped.
  void set_obstacles(std::span<const Obstacle> obstacles) {
    Vector<Stamp> stamps;
    for (const Obstacle& obstacle : obstacles) {
      if (const auto stamp = stamp_of(obstacle, body_, base_->layered() ? base_.get() : nullptr))
        stamps.push_back(*stamp);
    }
    const std::span<const Shared<Patch>> patches = carver_.carve(*base_, stamps);
    any_cut_ = !patches.empty();
    if (!any_cut_) return;
    if (!copy_) copy_ = *base_;
    copy_->set_patches(*base_, patches);
  }

 private:
  Shared<NavMesh> base_;
  Body body_;
  Carver carver_;
  std::optional<NavMesh> copy_;  // made at the first cut
  bool any_cut_ = false;
};

}  // namespace covey
