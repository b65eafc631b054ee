// What one eye sees of a flat level, worked out once so that each later test is a look-up.
#pragma once

#include <array>

#include "base/index.hpp"
#include "base/vec.hpp"
#include "sight/watch.hpp"

namespace covey {

// A depth map by angle. It errs toward seen, by a few centimetres at the edge of a shadow, but can miss a
// slit of light that is narrower than one of its bins.
class Shadows {
 public:
  static constexpr std::uint32_t kSeenStanding = 1, kSeenCrouched = 2;

  // For a sight whose screens_only() holds. Only directions inside the view count, unless `all_round`.
  // Returns the units of work that it took. `screens` is scratch.
  std::uint32_t build(const Sight& sight, const Watcher& watcher, const Body& body, bool all_round,
                      Vector<Screen>& screens);

  // The postures in which a body is seen. `x` and `z` run from the eye to it.
  std::uint32_t seen(float x, float z) const {
    const float squared = x * x + z * z;
    const Span& span = spans_[bin_of(x, z)];
    // One test that is seldom true, where several would each be a toss-up.
    const float sure = std::max(span.open - squared, std::min(squared - span.clear, span.depth - squared));
    if (std::min(-sure, span.reach - squared) > 0) return seen_over_low_screens(x, z);
    return squared < span.reach ? kSeenStanding | kSeenCrouched : 0;
  }

 private:
  static constexpr std::uint32_t kBins = 2048;

  // Squared metres from the eye.
  struct Span {
    float open;          // as far as a body is seen in any posture
    float clear, depth;  // and between which it is again, past the low screens
    float reach;         // as far as any part of it may be
  };
  // A screen that hides only what is low enough, or near enough behind it.
  struct LowScreen {
    float distance, top;
    std::uint32_t next;
  };

  // From 0 to kBins as the direction turns once, with no trigonometry.
  static float turn_of(float x, float z) {
    const float slope = z / (std::abs(x) + std::abs(z) + 1e-20F);
    return (2 - std::copysign(1 - slope, x)) * (kBins / 4.0F);
  }
  static std::uint32_t bin_of(float x, float z) {
    return static_cast<std::uint32_t>(static_cast<int>(turn_of(x, z))) % kBins;
  }
  void draw(Vec2 a, Vec2 b, float top);
  void widen();
  std::uint32_t seen_over_low_screens(float x, float z) const;

  float eye_height_ = 0, stand_height_ = 0, crouch_height_ = 0, shoulder_ = 0;
  std::array<float, kBins> depth_;  // metres to the nearest screen that hides all
  std::array<Span, kBins> spans_;
  std::array<std::uint32_t, kBins> first_low_;
  Vector<LowScreen> lows_;
};

}  // namespace covey
