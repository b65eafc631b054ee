#include "io/levels/flat/rings.hpp"

#include <numeric>

#include "level/polygon.hpp"

namespace covey::levels {
namespace {

using Rings = Vector<Ring>;

constexpr double kLeastPartArea = 1e-4;  // square metres

// The runs of the rings that lie on the positive side of a line. Each starts and ends on the line. A ring that lies
// wholly there goes to `whole`.
Rings runs_beyond(const Rings& rings, Vec2 from, Vec2 way, Rings& whole) {
  const auto side = [&](Vec2 point) { return cross(way, point - from); };
  Rings runs;
  for (const Ring& ring : rings) {
    const auto outside = std::find_if(ring.begin(), ring.end(), [&](Vec2 point) { return side(point) <= 0; });
    if (outside == ring.end()) {
      whole.push_back(ring);
      continue;
    }
    const auto first = static_cast<std::size_t>(outside - ring.begin());
    for (std::size_t i = first; i < first + ring.size(); ++i) {
      const Vec2 a = ring[i % ring.size()];
      const Vec2 b = ring[(i + 1) % ring.size()];
      if (side(a) <= 0 && side(b) > 0) runs.emplace_back();
      if ((side(a) > 0) != (side(b) > 0)) runs.back().push_back(lerp(a, b, side(a) / (side(a) - side(b))));
      if (side(b) > 0) runs.back().push_back(b);
    }
  }
  return runs;
}

// The part of a shape on the positive side of a line. Along the line the shape's inside and outside take turns, so the
// ends of the runs are joined in pairs. Closing each run by itself would leave edges across courtyards.
Rings part_beyond(const Rings& rings, Vec2 from, Vec2 way) {
  Rings parts;
  const Rings runs = runs_beyond(rings, from, way, parts);
  // End 2i is the start of run i, and end 2i + 1 its finish.
  Vector<std::size_t> ends(2 * runs.size());
  std::iota(ends.begin(), ends.end(), 0);
  const auto along = [&](std::size_t end) {
    return dot(way, (end % 2 == 0 ? runs[end / 2].front() : runs[end / 2].back()) - from);
  };
  std::sort(ends.begin(), ends.end(),
            [&](std::size_t a, std::size_t b) { return std::pair(along(a), a) < std::pair(along(b), b); });
  Vector<std::size_t> partners(ends.size());
  for (std::size_t i = 0; i < ends.size(); ++i) partners[ends[i]] = ends[i ^ 1U];

  Vector<bool> is_used(runs.size());
  for (std::size_t start = 0; start < ends.size(); start += 2) {
    Ring ring;
    for (std::size_t end = start; !is_used[end / 2]; end = partners[end ^ 1U]) {
      is_used[end / 2] = true;
      const Ring& run = runs[end / 2];
      if (end % 2 == 0) {
        ring.insert(ring.end(), run.begin(), run.end());
      } else {
        ring.insert(ring.end(), run.rbegin(), run.rend());
      }
    }
    if (std::abs(signed_area(ring)) > kLeastPartArea) parts.push_back(std::move(ring));
  }
  return parts;
}

}  // namespace

Ring strip_along(Vec2 a, Vec2 b, double width, double overhang) {
  const Vec2 along = unit(b - a);
  const Vec2 aside = perpendicular(along * (width / 2));
  const Vec2 from = a - along * overhang;
  const Vec2 to = b + along * overhang;
  return {from - aside, to - aside, to + aside, from + aside};
}

Vector<Ring> strips_along(std::span<const Vec2> line, double width) {
  Rings strips;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] == line[i - 1]) continue;
    // Only as far into the next piece as fills the outside of the bend.
    const Vec2 along = unit(line[i] - line[i - 1]);
    const Vec2 next = i + 1 < line.size() ? unit(line[i + 1] - line[i], along) : along;
    const double bend = dot(along, next) > 0 ? std::abs(cross(along, next)) : 1;
    strips.push_back(strip_along(line[i - 1], line[i] + along * (width / 2 * bend), width, kFenceWidth / 2));
  }
  return strips;
}

void add_fence(std::span<const Vec2> line, const Obstacle& like, Vector<Obstacle>& obstacles, double width) {
  for (std::size_t i = 1; i < line.size(); ++i)
    obstacles.push_back({strip_along(line[i - 1], line[i], width, width / 2), {}, like.height, like.kind});
}

Vector<Obstacle> without(const Obstacle& obstacle, const Ring& convex) {
  Rings rest = obstacle.holes;
  rest.insert(rest.begin(), obstacle.polygon);
  Vector<Obstacle> parts;
  for_each_edge(convex, [&](Vec2 a, Vec2 b) {
    const Rings outside = part_beyond(rest, b, a - b);
    rest = part_beyond(rest, a, b - a);
    if (!outside.empty())
      parts.push_back({outside[0], {outside.begin() + 1, outside.end()}, obstacle.height, obstacle.kind});
  });
  if (rest.empty()) return {obstacle};
  return parts;
}

}  // namespace covey::levels
