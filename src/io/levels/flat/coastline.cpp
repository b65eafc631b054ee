// Makes the sea of OpenStreetMap's coastlines, which are lines with the land on their left.
#include "io/levels/flat/map_features.hpp"
#include "level/polygon.hpp"

namespace covey::levels {
namespace {

constexpr double kShoreProbe = 0.01;  // metres off a coast, at which there is sure to be sea

// Joins each line to the one that starts where it ends.
Vector<Ring> joined_lines(Vector<Ring> lines) {
  using Key = std::pair<double, double>;
  const auto key_of = [](Vec2 point) { return Key(point.x, point.z); };
  std::map<Key, std::size_t> by_start, by_end;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    by_start[key_of(lines[i].front())] = i;
    by_end[key_of(lines[i].back())] = i;
  }
  Vector<Ring> chains;
  // Those that nothing leads to go first. What is then left is islands.
  for (const bool takes_loops : {false, true}) {
    for (Ring& line : lines) {
      if (line.empty() || (!takes_loops && by_end.contains(key_of(line.front())))) continue;
      Ring& chain = chains.emplace_back(std::exchange(line, {}));
      for (auto next = by_start.find(key_of(chain.back())); next != by_start.end() && !lines[next->second].empty();
           next = by_start.find(key_of(chain.back()))) {
        const Ring piece = std::exchange(lines[next->second], {});
        chain.insert(chain.end(), piece.begin() + 1, piece.end());
      }
    }
  }
  return chains;
}

// Side i runs from corner i to the next.
std::size_t nearest_side(const Ring& corners, Vec2 point) {
  std::size_t nearest = 0;
  const auto gap = [&](std::size_t side) { return segment_distance(point, corners[side], corners[(side + 1) % 4]); };
  for (std::size_t side = 1; side < 4; ++side) nearest = gap(side) < gap(nearest) ? side : nearest;
  return nearest;
}

// Leads both ends straight to the frame, and joins them along it. Either way round will do, as only the parity counts.
void close_along_frame(Ring& chain, const Ring& frame) {
  const auto foot = [&](Vec2 point, std::size_t side) {
    return lerp(frame[side], frame[(side + 1) % 4], nearest_along(point, frame[side], frame[(side + 1) % 4]));
  };
  const std::size_t first = nearest_side(frame, chain.front());
  std::size_t side = nearest_side(frame, chain.back());
  chain.push_back(foot(chain.back(), side));
  for (; side != first; side = (side + 1) % 4) chain.push_back(frame[(side + 1) % 4]);
  chain.push_back(foot(chain.front(), first));
}

}  // namespace

std::optional<Obstacle> sea_of(Vector<Ring> coastlines, Box2 bounds) {
  std::erase_if(coastlines, [](const Ring& line) { return line.size() == 2 && line[0] == line[1]; });
  if (coastlines.empty()) return std::nullopt;
  const Ring& first = coastlines[0];
  // North is -z, so the right of a line is its positive side.
  const Vec2 in_the_sea = lerp(first[0], first[1], 0.5) + perpendicular(unit(first[1] - first[0])) * kShoreProbe;
  for (const Ring& line : coastlines) bounds = merged(bounds, bounds_of(line));
  bounds = grown(bounds, 1);
  const Ring frame = {bounds.min, {bounds.max.x, bounds.min.z}, bounds.max, {bounds.min.x, bounds.max.z}};

  Obstacle sea = {.polygon = frame, .holes = joined_lines(std::move(coastlines)), .kind = ObstacleKind::water};
  for (Ring& chain : sea.holes) {
    if (chain.front() != chain.back()) close_along_frame(chain, frame);
  }
  if (covers(sea, in_the_sea)) return sea;
  sea.polygon = std::move(sea.holes.back());
  sea.holes.pop_back();
  return sea;
}

}  // namespace covey::levels
