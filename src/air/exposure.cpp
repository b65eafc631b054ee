#include "air/exposure.hpp"

namespace covey {
namespace {

constexpr int kPosesInRound = 8;
constexpr double kCellsInRange = 12, kLeastDangerCell = 2;  // metres, for the second

double cell_for(double range) { return std::max(range / kCellsInRange, kLeastDangerCell); }

}  // namespace

void AirExposure::start(const Sight& sight, std::span<const Threat> threats, double caution, double visibility,
                        double margin) {
  sight_ = &sight;
  visibility_ = visibility;
  margin_ = margin;
  spacing_ = kUnlimited;
  eyes_.clear();
  for (const Threat& threat : threats) {
    if (caution * threat.hit_rate == 0) continue;
    const int poses = moves(threat) ? kPosesInRound : 1;
    for (int pose = 0; pose < poses; ++pose)
      eyes_.push_back({watcher_at(threat, period_of(threat) * pose / poses), caution * threat.hit_rate / poses});
    spacing_ = std::min(spacing_, cell_for(threat.view.radius) / 2);
  }
}

double AirExposure::longest_side_in(Box3 box) const {
  double side = kUnlimited;
  for (const Eye& eye : eyes_) {
    const double range = range_for(eye.watcher.range, visibility_);
    const Vec2 place = flat(eye.watcher.eye);
    // A view has no limit in height, so cells grow with their distance or a high band would take too many.
    const double height = std::abs(nearest_in(box, eye.watcher.eye).y - eye.watcher.eye.y);
    if (distance(nearest_in(flat(box), place), place) < range) side = std::min(side, cell_for(range + 3 * height));
  }
  return side;
}

double AirExposure::cost_of(Vec3 from, Vec3 to, Budget& budget) const {
  double cost = 0;
  budget.charge(1 + eyes_.size() / 8);
  for (const Eye& eye : eyes_) {
    const double range = range_for(eye.watcher.range, visibility_);
    if (segment_distance(flat(eye.watcher.eye), flat(from), flat(to)) >= range) continue;
    const double samples = std::max(1.0, std::ceil(distance(from, to) / spacing_));
    for (double sample = 0.5; sample < samples; ++sample) {
      const Silhouette seen = flyer_silhouette(raised(lerp(from, to, sample / samples), margin_), margin_, visibility_);
      cost += eye.weight * closeness_if_seen(*sight_, eye.watcher, seen) * distance(from, to) / samples;
      budget.charge(2 * std::uint64_t{sight_->work_of_ray(range / 2)});
    }
  }
  return cost;
}

}  // namespace covey
