// Makes a level of a street map's features. Gates open its barriers, and passages go through its buildings.
#include "io/levels/flat/map_features.hpp"

#include "io/levels/flat/rings.hpp"
#include "level/polygon.hpp"
#include "sight/box_tree.hpp"

namespace covey::levels {
namespace {

constexpr double kGateSlack = 0.3;        // metres from a barrier, within which a gate is in it
constexpr double kPassageOverhang = 0.3;  // metres, so that it opens the wall at which it ends
// Cutting may test this many points for each that the map has, so that it cannot take for ever.
constexpr std::uint64_t kCutsForPoint = 200, kLeastCuts = 1'000'000;

// Finds those that may overlap a box, in order.
class BoxIndex {
 public:
  BoxIndex(std::span<const Box2> boxes, Vec2 origin) {
    Vector<Box3> flat_boxes;
    for (const Box2& box : boxes) flat_boxes.push_back({at_height(box.min, 0), at_height(box.max, 0)});
    tree_ = BoxTree(flat_boxes, origin);
  }

  Vector<std::uint32_t> near(Box2 box) const {
    Vector<std::uint32_t> found;
    tree_.any_in(column_over(box), [&](std::uint32_t index) {
      found.push_back(index);
      return false;
    });
    std::sort(found.begin(), found.end());
    return found;
  }

 private:
  BoxTree tree_;
};

struct Gate {
  Vec2 place;
  double width = 0;
};

struct Gaps {
  Vector<Gate> gates;
  Vector<Ring> passages;
  Vector<Box2> gate_boxes, passage_boxes;
};

Gaps gaps_of(const Vector<MapFeature>& features) {
  Gaps gaps;
  for (const auto& [meaning, rings] : features) {
    const Ring& line = rings[0];
    if (meaning.kind == Meaning::gate) {
      gaps.gates.push_back({line[0], meaning.width});
      gaps.gate_boxes.push_back(box_around(line[0], meaning.width));
    }
    for (std::size_t i = 1; meaning.kind == Meaning::passage && i < line.size(); ++i) {
      gaps.passages.push_back(strip_along(line[i - 1], line[i], meaning.width, kPassageOverhang));
      gaps.passage_boxes.push_back(bounds_of(gaps.passages.back()));
    }
  }
  return gaps;
}

class LevelMaker {
 public:
  LevelMaker(const Vector<MapFeature>& features, Box2 bounds)
      : level{.bounds = bounds},
        gaps_(gaps_of(features)),
        gates_(gaps_.gate_boxes, origin_of(level)),
        passages_(gaps_.passage_boxes, origin_of(level)) {
    for (const MapFeature& feature : features) cuts_left_ += kCutsForPoint * feature.rings[0].size();
  }

  Level level;

  Status add(const MapFeature& feature) {
    const auto& [meaning, rings] = feature;
    if (meaning.kind == Meaning::area) add_area(feature);
    if (meaning.kind < Meaning::wall || meaning.kind > Meaning::hedge) return {};
    const std::size_t first = level.obstacles.size();
    Obstacle like = {.height = meaning.height};
    if (meaning.kind != Meaning::wall)
      like.kind = meaning.kind == Meaning::foliage ? ObstacleKind::foliage : ObstacleKind::water;
    if (meaning.is_line) {
      for (const Ring& line : rings) COVEY_TRY(add_line(line, meaning, like));
    } else {
      COVEY_TRY(add_polygon({rings[0], {rings.begin() + 1, rings.end()}, like.height, like.kind}));
    }
    // A hedge is water to a body and foliage to an eye.
    for (std::size_t i = first, end = level.obstacles.size(); meaning.kind == Meaning::hedge && i < end; ++i)
      level.obstacles.emplace_back(Obstacle(level.obstacles[i])).kind = ObstacleKind::foliage;
    return {};
  }

 private:
  Status spend(std::uint64_t cuts) {
    if (cuts > cuts_left_) return bad_input("too many gates or passages lie on top of one another");
    cuts_left_ -= cuts;
    return {};
  }

  void add_area(const MapFeature& feature) {
    const auto& [meaning, rings] = feature;
    const Area like = {.speed = meaning.speed, .tags = meaning.tags, .bridge = meaning.is_bridge};
    if (!meaning.is_line) {
      Area& area = level.areas.emplace_back(like);
      area.polygon = rings[0];
      area.holes.assign(rings.begin() + 1, rings.end());
      return;
    }
    for (Ring& strip : strips_along(rings[0], meaning.width)) {
      if (overlap(bounds_of(strip), level.bounds)) level.areas.emplace_back(like).polygon = std::move(strip);
    }
  }

  Status add_polygon(const Obstacle& obstacle) {
    Vector<Obstacle> parts = {obstacle};
    const bool is_wall = obstacle.kind == ObstacleKind::wall;
    for (const std::uint32_t index : is_wall ? passages_.near(bounds_of_shape(obstacle)) : Vector<std::uint32_t>()) {
      Vector<Obstacle> left;
      for (const Obstacle& part : parts) {
        COVEY_TRY(spend(part.polygon.size() + part.holes.size()));
        for (Obstacle& piece : without(part, gaps_.passages[index])) left.push_back(std::move(piece));
      }
      parts = std::move(left);
    }
    level.obstacles.insert(level.obstacles.end(), parts.begin(), parts.end());
    return {};
  }

  Status add_line(const Ring& line, const Meaning& meaning, const Obstacle& like) {
    if (!meaning.is_barrier) {
      for (Ring& strip : strips_along(line, meaning.width)) {
        if (overlap(bounds_of(strip), level.bounds)) level.obstacles.emplace_back(like).polygon = std::move(strip);
      }
      return {};
    }
    Vector<std::uint32_t> gates = gates_.near(bounds_of(line));
    COVEY_TRY(spend(gates.size() * line.size() / 16));
    std::erase_if(gates, [&](std::uint32_t index) {
      const auto is_by = [&](Vec2 a, Vec2 b) { return segment_distance(gaps_.gates[index].place, a, b) <= kGateSlack; };
      return std::adjacent_find(line.begin(), line.end(), is_by) == line.end();
    });
    for (std::size_t i = 1; i < line.size(); ++i) add_barrier(line[i - 1], line[i], gates, meaning.width, like);
    return {};
  }

  // One straight piece, less what lies within half its width of a gate.
  void add_barrier(Vec2 a, Vec2 b, std::span<const std::uint32_t> gates, double width, const Obstacle& like) {
    const double metres = distance(a, b);
    const Vec2 along = unit(b - a);
    Vector<std::pair<double, double>> openings;
    for (const std::uint32_t index : gates) {
      const Gate& gate = gaps_.gates[index];
      const double reach = (gate.width + width) / 2;
      const double aside = cross(along, gate.place - a);
      if (segment_distance(gate.place, a, b) >= reach) continue;
      const double half = std::sqrt(reach * reach - aside * aside);
      openings.emplace_back(dot(gate.place - a, along) - half, dot(gate.place - a, along) + half);
    }
    if (openings.empty()) return add_fence(std::array{a, b}, like, level.obstacles, width);
    std::sort(openings.begin(), openings.end());
    openings.emplace_back(metres, metres);
    double start = 0;
    for (const auto& [from, to] : openings) {
      if (from > start) add_fence(std::array{a + along * start, a + along * from}, like, level.obstacles, width);
      start = std::max(start, to);
    }
  }

  Gaps gaps_;
  BoxIndex gates_, passages_;
  std::uint64_t cuts_left_ = kLeastCuts;
};

}  // namespace

Result<Level> level_of_features(const Vector<MapFeature>& features, Box2 bounds) {
  LevelMaker maker(features, bounds);
  Vector<Ring> coastlines;
  for (const MapFeature& feature : features) {
    COVEY_TRY(maker.add(feature));
    if (feature.meaning.kind == Meaning::coast)
      coastlines.insert(coastlines.end(), feature.rings.begin(), feature.rings.end());
  }
  if (std::optional<Obstacle> sea = sea_of(std::move(coastlines), bounds))
    maker.level.obstacles.push_back(*std::move(sea));
  // The last area wins: a road over a marsh, and a bridge over both.
  const auto rank = [](const Area& area) { return std::pair(area.bridge, area.tags != 0); };
  std::stable_sort(maker.level.areas.begin(), maker.level.areas.end(),
                   [&](const Area& a, const Area& b) { return rank(a) < rank(b); });
  return std::move(maker.level);
}

}  // namespace covey::levels
