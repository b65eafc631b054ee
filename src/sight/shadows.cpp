#include "sight/shadows.hpp"

namespace covey {
namespace {

constexpr float kShoulderRoom = 0.02F;  // metres

// The direction through the middle of each bin.
template <std::uint32_t Bins> struct Compass {
  std::array<float, Bins> x{}, z{};
  std::array<float, Bins> width{};  // radians

  constexpr Compass() {
    for (std::uint32_t bin = 0; bin < Bins; ++bin) {
      const double turn = (bin + 0.5) * 4 / Bins;
      const double along = turn < 2 ? turn - 1 : 3 - turn;
      const double across = (along < 0 ? 1 + along : 1 - along) * (turn < 2 ? 1 : -1);
      const double squared = along * along + across * across;
      double size = 0.85;
      for (int i = 0; i < 4; ++i) size = (size + squared / size) / 2;
      x[bin] = static_cast<float>(across / size);
      z[bin] = static_cast<float>(along / size);
      width[bin] = static_cast<float>(4.0 / Bins / squared);
    }
  }
};
constexpr Compass<2048> kCompass;

// Holds the view and the circle of awareness, with room for a body's shoulders.
Box2 box_of_view(const Watcher& watcher) {
  const Vec2 eye = flat(watcher.eye);
  const Vec2 half = {watcher.cos_half_view,
                     std::sqrt(std::max(0.0, 1 - watcher.cos_half_view * watcher.cos_half_view))};
  Box2 box = box_around(eye, std::max(watcher.awareness, watcher.hearing));
  for (const Vec2 way : {rotated(watcher.facing, half), rotated(watcher.facing, {half.x, -half.z}), Vec2{1, 0},
                         Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
    if (dot(way, watcher.facing) >= half.x - 1e-9) box = including(box, eye + way * watcher.range);
  }
  return grown(box, 2);
}

}  // namespace

std::uint32_t Shadows::build(const Sight& sight, const Watcher& watcher, const Body& body, bool all_round,
                             Vector<Screen>& screens) {
  eye_height_ = static_cast<float>(watcher.eye.y);
  stand_height_ = static_cast<float>(body.stand_height);
  crouch_height_ = static_cast<float>(body.crouch_height);
  shoulder_ = static_cast<float>(body.radius) + kShoulderRoom;
  depth_.fill(static_cast<float>(watcher.range));
  first_low_.fill(kNone);
  lows_.clear();
  screens.clear();
  const Vec2 eye = flat(watcher.eye);
  sight.screens_in(all_round ? box_around(eye, watcher.range) : box_of_view(watcher), screens);
  const double tall = std::max(watcher.eye.y, body.stand_height), low = std::min(watcher.eye.y, body.crouch_height);
  for (const Screen& screen : screens) {
    if (screen.top > tall) draw(screen.a - eye, screen.b - eye, 0);
  }
  for (const Screen& screen : screens) {
    if (screen.top <= tall && screen.top > low) draw(screen.a - eye, screen.b - eye, static_cast<float>(screen.top));
  }
  widen();
  const auto behind = static_cast<float>(std::max(watcher.awareness, watcher.hearing) + 0.06);
  const auto facing_x = static_cast<float>(watcher.facing.x), facing_z = static_cast<float>(watcher.facing.z);
  const float least_cosine = all_round ? -2 : static_cast<float>(watcher.cos_half_view) - 0.004F;
  for (std::uint32_t bin = 0; bin < kBins; ++bin) {
    const bool in_view = kCompass.x[bin] * facing_x + kCompass.z[bin] * facing_z >= least_cosine;
    const float reach = in_view ? spans_[bin].reach : std::min(spans_[bin].reach, behind);
    float open = lows_.empty() ? reach : depth_[bin];
    float clear = 0;
    for (std::uint32_t i = first_low_[bin]; i != kNone; i = lows_[i].next) {
      const LowScreen& each = lows_[i];
      open = std::min(open, each.distance);
      clear = std::max(clear, eye_height_ > each.top
                                  ? each.distance * (eye_height_ - crouch_height_) / (eye_height_ - each.top)
                                  : reach);
    }
    spans_[bin] = {open * open, clear * clear, depth_[bin] * depth_[bin], reach * reach};
  }
  return 200 + count_of(screens) / 2;
}

// `top` is 0 for a screen that hides all.
void Shadows::draw(Vec2 a, Vec2 b, float top) {
  if (cross(a, b) < 0) std::swap(a, b);
  if (cross(a, b) < 1e-9) return;
  const auto area = static_cast<float>(cross(a, b)), dx = static_cast<float>(b.x - a.x),
             dz = static_cast<float>(b.z - a.z);
  const auto bin_after = [](Vec2 end) {
    return static_cast<std::uint32_t>(std::lround(turn_of(static_cast<float>(end.x), static_cast<float>(end.z))));
  };
  const auto fill = [&](std::uint32_t first, std::uint32_t end) {
    const auto distance_at = [&](std::size_t bin) {
      return area / std::max(kCompass.x[bin] * dz - kCompass.z[bin] * dx, 1e-20F);
    };
    for (std::size_t bin = first; top == 0 && bin < end; ++bin) depth_[bin] = std::min(depth_[bin], distance_at(bin));
    for (std::size_t bin = first; top != 0 && bin < end; ++bin) {
      if (distance_at(bin) >= depth_[bin]) continue;
      lows_.push_back({distance_at(bin), top, first_low_[bin]});
      first_low_[bin] = count_of(lows_) - 1;
    }
  };
  const std::uint32_t first = bin_after(a), end = bin_after(b);
  const bool wraps = first > end + kBins / 4;
  fill(first, wraps ? kBins : end);
  if (wraps) fill(0, end);
}

// A shoulder sticks out of a shadow by an angle that shrinks with distance. Leaves the reach not yet squared.
void Shadows::widen() {
  for (std::uint32_t bin = 0; bin < kBins; ++bin) spans_[bin].reach = depth_[bin];
  for (const std::uint32_t step : {1U, kBins - 1}) {
    for (std::uint32_t bin = 0; bin < kBins; ++bin) {
      if (depth_[bin] <= depth_[(bin + step) % kBins] + shoulder_) continue;
      float angle = 1e-6F;
      for (std::uint32_t at = (bin + step) % kBins; angle < 1; at = (at + step) % kBins) {
        const float reach = std::min(depth_[bin], shoulder_ / angle);
        if (reach <= depth_[at]) break;
        spans_[at].reach = std::max(spans_[at].reach, reach);
        angle += kCompass.width[at];
      }
    }
  }
}

std::uint32_t Shadows::seen_over_low_screens(float x, float z) const {
  const float metres = std::sqrt(x * x + z * z);
  const float side = shoulder_ / (metres + 1e-6F) + 4.0F / kBins;
  std::uint32_t postures = 0;
  bool any_low = false;
  for (const float shift : {0.0F, side, -side}) {
    const std::uint32_t bin = bin_of(x - z * shift, z + x * shift);
    if (metres >= depth_[bin]) continue;
    std::uint32_t open = kSeenStanding | kSeenCrouched;
    for (std::uint32_t i = first_low_[bin]; i != kNone; i = lows_[i].next) {
      const LowScreen& low = lows_[i];
      if (low.distance >= metres) continue;
      const float drop = (eye_height_ - low.top) * (metres + 0.1F);
      if (drop < (eye_height_ - stand_height_) * low.distance) open &= ~kSeenStanding;
      if (drop < (eye_height_ - crouch_height_) * low.distance) open &= ~kSeenCrouched;
    }
    any_low = any_low || open != (kSeenStanding | kSeenCrouched);
    postures |= open;
    if ((postures & kSeenCrouched) != 0) break;
  }
  // With no low screen to explain it, the body stands across a thin ray of light.
  return any_low ? postures : kSeenStanding | kSeenCrouched;
}

}  // namespace covey
