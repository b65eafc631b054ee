// Who hears each noise.
#include "map/map_version.hpp"
#include "perception/observers.hpp"

namespace covey {
namespace {

constexpr double kFootstepSeconds = 0.5;  // between two noises of one runner
constexpr double kNoiseHeight = 1;        // metres above its ground

}  // namespace

// Steps are left out while other noises wait, so that the list cannot grow without end.
void Observers::add_footsteps(const SensingStep& step) {
  const bool is_due =
      std::floor(step.time / kFootstepSeconds) != std::floor((step.time - step.seconds) / kFootstepSeconds);
  const auto hears = [](const ObserverView& observer) { return observer.hearing > 0; };
  if (!is_due || !noises_.empty() || std::none_of(step.observers.begin(), step.observers.end(), hears)) return;
  for (const TargetView& target : step.targets) {
    if (target.runs()) noises_.push_back({{.position = target.feet, .team = target.team}, target.id});
  }
}

// They take up to half of the work, so that observers still look.
void Observers::hear_noises(const SensingStep& step, const MapView& view, Budget& budget) {
  const std::uint64_t for_looks = budget.left() / 2;
  auto next = noises_.begin();
  while (next != noises_.end() && budget.left() > for_looks) hear(step, view, *next++, budget);
  noises_.erase(noises_.begin(), next);
}

void Observers::report(const SensingStep& step, const PendingNoise& pending) {
  if (step.noises != nullptr && !pending.runner) step.noises->push_back(pending.noise);
}

void Observers::hear(const SensingStep& step, const MapView& view, PendingNoise pending, Budget& budget) {
  report(step, pending);
  Noise& noise = pending.noise;
  noise.position = settle(step.map, noise.position);
  const auto reach_of = [&](const ObserverView& observer) {
    return (pending.runner ? observer.hearing : noise.radius) * observer.senses->noise_factor;
  };
  const auto heard_by = [&](const ObserverView& observer) {
    minds_[observer.id.index].noise = {noise.position, {}, step.time};
    step.notices.push_back({NoticeType::heard, observer.id, pending.runner, noise.position});
  };
  listeners_.clear();
  listeners_.reserve(step.observers.size());
  spread_.start(step.map, view, noise);
  budget.charge(1 + step.observers.size() / 16);
  double farthest = 0;
  for (const ObserverView& observer : step.observers) {
    const double metres = distance(observer.feet, noise.position);
    if (metres >= reach_of(observer) || !is_hostile(observer, noise.team)) continue;
    budget.charge(view.sight->work_of_ray(metres));
    if (view.sight->clear_to_fire(raised(noise.position, kNoiseHeight), observer.watcher.eye)) {
      heard_by(observer);
      continue;
    }
    if (view.mesh == nullptr) continue;
    listeners_.push_back(&observer);
    spread_.add_listener(observer.feet);
    farthest = std::max(farthest, reach_of(observer));
  }
  if (listeners_.empty()) return;
  spread_.spread(farthest, budget);
  for (std::uint32_t i = 0; i < count_of(listeners_); ++i) {
    if (spread_.metres_to(i) <= reach_of(*listeners_[i])) heard_by(*listeners_[i]);
  }
}

}  // namespace covey
