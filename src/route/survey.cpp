#include "route/survey.hpp"

#include <bit>

namespace covey {
namespace {

constexpr int kHalvings = 3;
constexpr double kStridesInView = 8;  // in one stretch that is seen, over which closeness is averaged

bool plain(const NavMesh& mesh) { return mesh.flat() && mesh.one_speed() && !mesh.shaded(); }

}  // namespace

bool Survey::trace(const MeshWaypoint& from, MeshPoint to) {
  crossings.clear();
  if (from.link != kNone) return true;
  if (from.at.triangle == to.triangle) {
    if (!plain(*view.mesh)) crossings.push_back({to.triangle, 1});
    return true;
  }
  const MeshHit hit =
      view.mesh->ray(from.at, flat(to.position), ground.filter, plain(*view.mesh) ? nullptr : &crossings);
  return !hit.blocked() && view.mesh->same_floor(hit.end.position, to.position);
}

// On plain ground, and on a link, the triangle is only that of the leg's start.
MeshPoint Survey::point_on(const MeshWaypoint& from, MeshPoint to, double share) const {
  const Vec3 place = lerp(from.at.position, to.position, share);
  if (crossings.empty()) return {place, from.at.triangle};
  const auto part = std::partition_point(crossings.begin(), crossings.end() - 1,
                                         [&](const Crossing& each) { return each.until < share; });
  return view.mesh->point_in(part->triangle, flat(place));
}

float Survey::effort(const MeshWaypoint& from, MeshPoint to, double begin, double end) const {
  if (from.link != kNone) return static_cast<float>(ground.cost(ground.links[from.link]) * (end - begin));
  double shares = crossings.empty() ? (end - begin) / view.mesh->least_speed() : 0, done = 0;
  for (const auto [triangle, until] : crossings) {
    shares += std::max(0.0, std::min(until, end) - std::max(done, begin)) / ground.speed(triangle);
    done = until;
  }
  return static_cast<float>(shares * leg_length(from, to));
}

bool Survey::divide(const MeshWaypoint& from, MeshPoint to, float time, double stride, double longest_stretch,
                    Vector<Stretch>& stretches) {
  if (!trace(from, to)) return false;
  const double metres = leg_length(from, to), steps = std::floor(metres / std::min(stride, longest_stretch)) + 1;
  const auto glare_at = [&](double share) {
    return danger.at(point_on(from, to, share), timing,
                     time + static_cast<float>(share * metres) * traveller.cruising_pace());
  };
  double begin = 0;
  float samples = 1;
  Glare last = glare_at(0), sum = last;
  const auto close = [&](double end) {
    if (end <= begin) return;
    Stretch& stretch = stretches.emplace_back(Stretch{{}, effort(from, to, begin, end), static_cast<float>(end)});
    stretch.glare.add(sum, 1 / samples);
    begin = end;
  };
  for (double step = 1; step <= steps; ++step) {
    const Glare next = glare_at(step / steps);
    const bool changes = next.seen != last.seen || next.aversion != last.aversion;
    double low = (step - 1) / steps, high = step / steps;
    if (!changes &&
        (high - begin) * metres <= std::min(longest_stretch, next.seen != 0 ? kStridesInView * stride : kUnlimited)) {
      if (next.seen == 0) continue;
      sum.add(next, 1);
      ++samples;
      continue;
    }
    for (int i = 0; changes && i < kHalvings; ++i) {
      const Glare middle = glare_at((low + high) / 2);
      (middle.seen == last.seen && middle.aversion == last.aversion ? low : high) = (low + high) / 2;
    }
    // The doubtful part counts as the more exposed, so that a halt at the end of a stretch is as hidden as the stretch.
    close(std::popcount(next.seen) < std::popcount(last.seen) ? high : low);
    sum = last = next;
    samples = 1;
  }
  close(1);
  return true;
}

}  // namespace covey
