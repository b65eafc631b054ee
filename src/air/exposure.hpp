// How dangerous the air is, for a search that keeps out of view.
#pragma once

#include "air/shapes.hpp"
#include "base/budget.hpp"
#include "sight/watch.hpp"

namespace covey {

// A flyer has no crouch, and is seen by its centre or by the sides of a ball of this radius.
inline Silhouette flyer_silhouette(Vec3 centre, double radius, double visibility) {
  return {centre, 0, radius, visibility};
}

// A threat that patrols or sweeps counts by the share of its round for which it sees a place.
class AirExposure {
 public:
  // The threats are settled. `margin` is in metres: a place counts as seen if one that far above or beside it is.
  void start(const Sight& sight, std::span<const Threat> threats, double caution, double visibility, double margin);

  bool empty() const { return eyes_.empty(); }
  // The longest side at which one cell of a search tells the danger in this box well enough.
  double longest_side_in(Box3 box) const;
  // The metres of safe air that are worth as much as the danger of this leg.
  double cost_of(Vec3 from, Vec3 to, Budget& budget) const;

 private:
  struct Eye {
    Watcher watcher;
    double weight = 0;  // metres for each metre that is flown right by it
  };

  const Sight* sight_ = nullptr;
  Vector<Eye> eyes_;
  double visibility_ = 1, margin_ = 0;
  double spacing_ = kUnlimited;  // metres between two samples of a leg
};

}  // namespace covey
