// Sight, memory and telling. Hearing is in hearing.cpp.
#include "perception/observers.hpp"

#include "map/map_version.hpp"

namespace covey {
namespace {

constexpr double kLeastLookGap = 0.045;  // seconds between two looks of one observer
constexpr double kLongestLook = 0.5;     // seconds that one look stands for, unless the step is longer
constexpr double kLeastSight = 0.099;    // seconds; a shorter flicker tells the observer nothing
constexpr double kLeastTellGap = 0.25;   // seconds between two messages about one target
constexpr double kTouchGap = 0.6;        // metres from an observer's centre to the side of a body that touches it
constexpr double kTouchHeight = 1.5;     // metres between their feet, at most
constexpr std::size_t kUsualTracks = 4;  // of one observer; room for them is made at once

bool is_before(const Track& track, TargetId target) { return track.target.index < target.index; }

Track& track_of(Mind& mind, TargetId target) {
  const auto place = std::lower_bound(mind.tracks.begin(), mind.tracks.end(), target, is_before);
  if (place == mind.tracks.end() || place->target.index != target.index) return *mind.tracks.insert(place, {target});
  if (place->target != target) *place = {target};
  return *place;
}

// Those of the targets, which are in order of x, that lie within `reach` of `x`.
std::span<const TargetView> targets_near(std::span<const TargetView> targets, double x, double reach) {
  const auto first = std::partition_point(targets.begin(), targets.end(),
                                          [&](const TargetView& target) { return target.feet.x < x - reach; });
  const auto end =
      std::partition_point(first, targets.end(), [&](const TargetView& target) { return target.feet.x <= x + reach; });
  return {first, end};
}

// The observer takes in where the target is, if it has noticed it.
void take_in(const SensingStep& step, const ObserverView& observer, const TargetView& target, Track& track) {
  if (track.level < observer.senses->suspicion || track.seen_seconds < kLeastSight) return;
  track.last = {target.feet, target.velocity, step.time};
  track.told = false;
  track.seen_at = step.time;
  const bool is_new_glimpse = !std::exchange(track.glimpsed, true);
  if (track.level >= 1 && !track.spotted) {
    track.spotted = true;
    step.notices.push_back({NoticeType::spotted, observer.id, target.id, target.feet});
  } else if (is_new_glimpse) {
    step.notices.push_back({NoticeType::glimpsed, observer.id, target.id, target.feet});
  }
  if (track.spotted) track.sure_at = step.time;
}

void fade(const SensingStep& step, const ObserverView& observer, double seconds, Track& track) {
  const Senses& senses = *observer.senses;
  track.seen_seconds = 0;
  if (track.spotted && step.time - track.seen_at > senses.lose_seconds) {
    track.spotted = false;
    step.notices.push_back({NoticeType::lost, observer.id, track.target, track.last.position});
  }
  if (!track.spotted) track.level = std::max(0.0, track.level - seconds / senses.fade_seconds);
  if (track.level < senses.suspicion) track.glimpsed = false;
  if (!track.spotted && step.time - track.last.time > senses.memory_seconds) track.last = {};
}

}  // namespace

Awareness Track::report() const {
  return {.level = level,
          .visible = seen_seconds > 0,
          .spotted = spotted,
          .known = is_known(),
          .told = told && is_known(),
          .position = last.position,
          .velocity = last.velocity,
          .time = is_known() ? last.time : 0};
}

const Track* Mind::find(TargetId target) const {
  const auto place = std::lower_bound(tracks.begin(), tracks.end(), target, is_before);
  return place != tracks.end() && place->target == target ? &*place : nullptr;
}

const Mind* Observers::find(ObserverId observer) const {
  if (observer.index >= minds_.size()) return nullptr;
  const Mind& mind = minds_[observer.index];
  return mind.id == observer && mind.stepped_at == time_ ? &mind : nullptr;
}

void Observers::remove_target(TargetId target) {
  for (Mind& mind : minds_) std::erase_if(mind.tracks, [&](const Track& track) { return track.target == target; });
  std::erase_if(noises_, [&](const PendingNoise& pending) { return pending.runner == target; });
}

void Observers::forget(ObserverId observer) {
  if (find(observer) == nullptr) return;
  minds_[observer.index].tracks.clear();
  minds_[observer.index].noise = {};
}

std::uint64_t Observers::step(const SensingStep& step, std::uint64_t work) {
  const double last_time = std::exchange(time_, step.time);
  if (step.observers.empty()) {
    for (const PendingNoise& pending : noises_) report(step, pending);
    noises_.clear();
    return 0;
  }
  const MapView view = finest_view(step.map);
  sort_targets(step, view);
  for (const ObserverView& observer : step.observers) keep_mind(step, observer, last_time);
  add_footsteps(step);
  const std::uint64_t spent = debt_.spend(work, [&](Budget& budget) {
    hear_noises(step, view, budget);
    look_in_turn(step, budget);
  });
  for (const ObserverView& observer : step.observers) notice_contact(step, observer);
  return spent;
}

void Observers::keep_mind(const SensingStep& step, const ObserverView& observer, double last_time) {
  if (observer.id.index >= minds_.size()) minds_.resize(observer.id.index + 1);
  Mind& mind = minds_[observer.id.index];
  if (mind.id != observer.id || mind.stepped_at != last_time) {
    mind.id = observer.id;
    mind.looked_at = step.time - step.seconds;
    mind.noise = {};
    mind.tracks.clear();
  }
  mind.stepped_at = step.time;
  mind.tracks.reserve(kUsualTracks);
}

void Observers::sort_targets(const SensingStep& step, const MapView& view) {
  std::sort(step.targets.begin(), step.targets.end(), [](const TargetView& a, const TargetView& b) {
    return std::pair(a.feet.x, a.id.index) < std::pair(b.feet.x, b.id.index);
  });
  greatest_visibility_ = 0;
  greatest_radius_ = 0;
  for (TargetView& target : step.targets) {
    target.shade = shade_at(view, target.feet);
    greatest_visibility_ = std::max(greatest_visibility_, target.body->visibility * target.shade);
    greatest_radius_ = std::max(greatest_radius_, target.body->radius);
  }
  in_view_.reserve(step.targets.size());
}

// Neither darkness nor foliage hides a body that touches the observer, but a thin wall does.
void Observers::notice_contact(const SensingStep& step, const ObserverView& observer) {
  for (const TargetView& target : targets_near(step.targets, observer.feet.x, kTouchGap + greatest_radius_)) {
    const bool touches_it = flat_distance(observer.feet, target.feet) <= kTouchGap + target.body->radius &&
                            std::abs(target.feet.y - observer.feet.y) < kTouchHeight;
    if (!touches_it || !is_hostile(observer, target.team)) continue;
    const Vec3 head = raised(target.feet, target.silhouette().head_height);
    if (!step.map.sight.clear_to_fire(observer.watcher.eye, head)) continue;
    Track& track = track_of(minds_[observer.id.index], target.id);
    track.level = 1;
    track.seen_seconds = std::max(track.seen_seconds, kLeastSight);
    take_in(step, observer, target, track);
  }
}

void Observers::look_in_turn(const SensingStep& step, Budget& budget) {
  const std::uint32_t count = count_of(step.observers);
  for (std::uint32_t turn = 0; turn < count && budget.has_work(); ++turn) {
    const ObserverView& observer = step.observers[next_look_ % count];
    if (step.time - minds_[observer.id.index].looked_at >= kLeastLookGap) look(step, observer, budget);
    next_look_ = (next_look_ % count + 1) % count;
  }
}

void Observers::look(const SensingStep& step, const ObserverView& observer, Budget& budget) {
  Mind& mind = minds_[observer.id.index];
  const double since = step.time - std::exchange(mind.looked_at, step.time);
  const double seconds = std::min(since, std::max(kLongestLook, step.seconds));
  const Watcher& watcher = observer.watcher;
  const Sight& sight = step.map.sight;
  const double reach = range_for(watcher.range, greatest_visibility_);
  const std::span<const TargetView> near = targets_near(step.targets, observer.feet.x, reach);
  budget.charge(1 + near.size() / 16 + mind.tracks.size() / 8);
  in_view_.clear();
  Blockers blockers;
  for (const TargetView& target : near) {
    if (std::abs(target.feet.z - observer.feet.z) > reach || !is_hostile(observer, target.team)) continue;
    const Vec2 way = flat(target.feet - observer.feet);
    const double metres = length(way);
    if (metres < reach && dot(way, watcher.facing) >= watcher.cos_half_view * metres)
      budget.charge(sight.work_of_ray(metres));
    const double closeness = closeness_if_seen(sight, watcher, target.silhouette(), blockers);
    if (closeness > 0) in_view_.emplace_back(&target, closeness);
  }

  std::sort(in_view_.begin(), in_view_.end(),
            [](const auto& a, const auto& b) { return a.first->id.index < b.first->id.index; });
  for (const auto& [target, closeness] : in_view_) track_of(mind, target->id);
  auto seen = in_view_.begin();
  for (Track& track : mind.tracks) {
    if (seen != in_view_.end() && seen->first->id == track.target) {
      const auto& [target, closeness] = *seen++;
      const double rate = notice_rate(observer, *target, closeness) * centrality(observer, target->feet);
      track.level = std::min(1.0, track.level + rate * seconds);
      track.seen_seconds += seconds;
      take_in(step, observer, *target, track);
    } else {
      fade(step, observer, since, track);
    }
    const bool has_news = !track.told && track.last.time == track.sure_at && track.sure_at > track.message.time;
    if (has_news && track.tell_at == kUnlimited && track.sure_at >= track.message.time + kLeastTellGap) {
      track.message = track.last;
      track.tell_at = track.last.time + observer.senses->tell_seconds;
    }
    if (step.time < track.tell_at - 1e-9) continue;
    track.tell_at = kUnlimited;
    tell_mates(step, observer, track, budget);
  }
  std::erase_if(mind.tracks, [](const Track& track) {
    return track.level == 0 && track.seen_seconds == 0 && !track.is_known() && track.tell_at == kUnlimited;
  });
}

void Observers::tell_mates(const SensingStep& step, const ObserverView& teller, const Track& track, Budget& budget) {
  const Senses& senses = *teller.senses;
  const Fix& message = track.message;
  if (senses.tell_range == 0) return;
  budget.charge(1 + step.observers.size() / 32);
  for (const ObserverView& mate : step.observers) {
    const Vec3 way = mate.feet - teller.feet;
    if (mate.team != teller.team || mate.id == teller.id || dot(way, way) > senses.tell_range * senses.tell_range)
      continue;
    budget.charge();
    Track& theirs = track_of(minds_[mate.id.index], track.target);
    const bool is_news = message.time > theirs.sure_at + 2 * senses.tell_seconds + senses.lose_seconds + kLeastTellGap;
    theirs.sure_at = std::max(theirs.sure_at, message.time);
    if (is_news) step.notices.push_back({NoticeType::told, mate.id, track.target, message.position});
    if (message.time <= theirs.last.time) continue;
    theirs.last = message;
    theirs.told = true;
  }
}

}  // namespace covey
