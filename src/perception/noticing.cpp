#include "perception/noticing.hpp"

#include "base/maths.hpp"
#include "map/map_version.hpp"

namespace covey {
namespace {

constexpr double kLeastLight = 0.1;  // so that what is seen at all is noticed in the end

double mix(double from, double to, double share) { return from + (to - from) * std::clamp(share, 0.0, 1.0); }

double movement_factor(const Senses& senses, const TargetView& target) {
  const Body& body = *target.body;
  const double speed = length(target.velocity);
  if (speed <= body.walk_speed) return mix(senses.still_factor, 1, speed / body.walk_speed);
  if (speed >= body.run_speed) return senses.run_factor;
  return mix(1, senses.run_factor, (speed - body.walk_speed) / (body.run_speed - body.walk_speed));
}

}  // namespace

ObserverView view_of_observer(const MapVersion& map, const Observer& observer, ObserverId id) {
  const Vec3 feet = settle(map, observer.position);
  const double angle = observer.view.angle;
  const Watcher watcher = {.eye = raised(feet, observer.eye_height),
                           .facing = unit(observer.facing),
                           .cos_half_view = cos_of_half({angle}),
                           .range = observer.view.radius,
                           .awareness = observer.awareness};
  return {id, feet, watcher, &observer.senses, observer.hearing, observer.alertness, observer.team};
}

MapView finest_view(const MapVersion& map) {
  if (map.sizes.empty()) return {.sight = &map.sight};
  const auto is_smaller = [](const MapSize& a, const MapSize& b) { return a.baked.body.radius < b.baked.body.radius; };
  return *view_of(map, std::min_element(map.sizes.begin(), map.sizes.end(), is_smaller)->baked.body);
}

double shade_at(const MapView& view, Vec3 feet) {
  if (view.mesh == nullptr || !view.mesh->shaded()) return 1;
  const std::optional<MeshPoint> ground = place_on(*view.mesh, feet);
  return ground ? view.mesh->triangle(ground->triangle).footing.visibility : 1;
}

double notice_rate(const ObserverView& observer, const TargetView& target, double closeness) {
  const Senses& senses = *observer.senses;
  const double by_distance = mix(senses.far_factor, 1, closeness * closeness);
  const double by_light = std::max(kLeastLight, target.body->visibility * target.shade);
  const double by_posture = target.posture == Posture::crouch ? senses.crouch_factor : 1;
  return observer.alertness / senses.notice_seconds * by_distance * by_light * by_posture *
         movement_factor(senses, target);
}

double centrality(const ObserverView& observer, Vec3 place) {
  const Watcher& watcher = observer.watcher;
  const double cosine = dot(unit(flat(place - watcher.eye), watcher.facing), watcher.facing);
  const double to_edge = std::max(1 - watcher.cos_half_view, 1e-9);
  return mix(1, observer.senses->edge_factor, (1 - cosine) / to_edge);
}

}  // namespace covey
