// Rays against obstacles: outlines that rise from flat ground, from a floor or from terrain.
#include "sight/prisms.hpp"

#include <numeric>

#include "level/polygon.hpp"
#include "sight/sight_cache.hpp"

namespace covey {
namespace {

constexpr double kParallel = 1e-12;  // square metres
constexpr double kFarHeight = 1e12;  // metres; stands for no limit in a tree's floats

Prism stand(const Obstacle& obstacle, double base, const Level& level) {
  Prism prism = {.box = bounds_of_shape(obstacle), .top = obstacle.height, .stops_fire = stops_bodies(obstacle)};
  if (base != kOnGround) {
    prism.top += base;
    if (base > 0 || !is_flat(level)) prism.bottom = base;
  } else if (!level.terrain.empty()) {
    prism.draped = true;
  }
  return prism;
}

}  // namespace

PrismSet::PrismSet(std::span<const Obstacle> obstacles, std::span<const double> bases,
                   std::span<const std::uint32_t> left_out, const Level& level)
    : level_(&level) {
  for (std::uint32_t given = 0; given < count_of(obstacles); ++given) {
    const Obstacle& obstacle = obstacles[given];
    if (!stops_sight(obstacle) || std::binary_search(left_out.begin(), left_out.end(), given)) continue;
    // Sight follows the terrain even where a surface lies on it.
    const bool is_draped = obstacle.base == kOnGround && !level.terrain.empty();
    Prism prism = stand(obstacle, is_draped ? kOnGround : bases[given], level);
    const std::uint32_t index = count_of(prisms_);
    prism.first_side = count_of(sides_);
    const auto add_side = [&](Vec2 a, Vec2 b) {
      if (a != b) sides_.push_back({a, b});
    };
    for_each_edge(obstacle.polygon, add_side);
    for (const Ring& hole : obstacle.holes) for_each_edge(hole, add_side);
    prism.side_count = count_of(sides_) - prism.first_side;
    if (prism.side_count == 0) continue;
    owners_.resize(sides_.size(), index);
    if (!prism.stops_fire) bushes_.push_back(index);
    if (prism.draped || prism.bottom > -kUnlimited) roofs_.push_back(index);
    if (prism.draped) tallest_draped_ = std::max(tallest_draped_, prism.top);
    any_underside_ = any_underside_ || prism.bottom > -kUnlimited;
    prisms_.push_back(prism);
    checksum_ =
        mix_numbers(checksum_, {prism.bottom, prism.top, prism.draped ? 1.0 : 0.0, prism.stops_fire ? 1.0 : 0.0});
    for (const auto& [a, b] : std::span(sides_).last(prism.side_count))
      checksum_ = mix_numbers(checksum_, {a.x, a.z, b.x, b.z});
  }
  grid_ = SegmentGrid(sides_, level.bounds);
  bush_tree_ = tree_of(bushes_);
  roof_tree_ = tree_of(roofs_);
  if (prisms_.size() < 2) return;
  Vector<std::uint32_t> all(prisms_.size());
  std::iota(all.begin(), all.end(), 0U);
  prism_tree_ = tree_of(all);
}

BoxTree PrismSet::tree_of(std::span<const std::uint32_t> members) const {
  Vector<Box3> boxes;
  boxes.reserve(members.size());
  for (const std::uint32_t index : members) {
    const Prism& prism = prisms_[index];
    boxes.push_back({at_height(prism.box.min, std::max(prism.bottom, -kFarHeight)),
                     at_height(prism.box.max, prism.draped ? kFarHeight : prism.top)});
  }
  return {boxes, origin_of(*level_)};
}

bool PrismSet::surrounds(const Prism& prism, Vec2 point) const {
  if (!contains(prism.box, point)) return false;
  bool odd = false;
  grid_.for_each_beyond(point, prism.box.max.x, [&](std::uint32_t side) {
    if (side - prism.first_side < prism.side_count) odd = !odd;
  });
  return odd;
}

bool PrismSet::holds(const Prism& prism, Vec3 point) const {
  return point.y >= prism.bottom && surrounds(prism, flat(point)) && point.y < top_at(prism, flat(point));
}

bool PrismSet::in_foliage(Vec3 point) const {
  return bush_tree_.any_in({point, point}, [&](std::uint32_t i) { return holds(prisms_[bushes_[i]], point); });
}

// Touching an end of the side counts, so that nothing slips between two sides.
PrismSet::Pass PrismSet::pass(std::uint32_t side, Vec3 eye, Vec3 target, bool fire) const {
  const Vec2 way = flat(eye - target);
  const Vec2 a = sides_[side].a - flat(target);
  const Vec2 b = sides_[side].b - flat(target);
  const double turn = cross(way, b) - cross(way, a);
  if (cross(way, a) * cross(way, b) > 0 || std::abs(turn) < kParallel) return Pass::beside;
  const double t = cross(a, b - a) / turn;
  const Prism& prism = owner(side);
  if (t < 0 || t > 1 || (fire && !prism.stops_fire)) return Pass::beside;
  const Vec3 point = lerp(target, eye, t);
  return point.y >= prism.bottom && point.y < top_at(prism, flat(point)) ? Pass::into : Pass::over;
}

bool PrismSet::underside_blocks(Vec3 eye, Vec3 target, bool fire) const {
  return roof_tree_.any_along(eye, target, [&](std::uint32_t i) {
    const Prism& prism = prisms_[roofs_[i]];
    if ((eye.y < prism.bottom) == (target.y < prism.bottom) || (fire && !prism.stops_fire)) return false;
    return surrounds(prism, flat(lerp(eye, target, (prism.bottom - eye.y) / (target.y - eye.y))));
  });
}

// A wood on a hill can block a ray that passes over its edges.
bool PrismSet::canopy_blocks(Vec3 eye, Vec3 target, bool fire, const Hills& hills) const {
  const auto inside = [&](Vec3 point) {
    return roof_tree_.any_in({point, point}, [&](std::uint32_t i) {
      const Prism& prism = prisms_[roofs_[i]];
      return prism.draped && (prism.stops_fire || !fire) && holds(prism, point);
    });
  };
  const auto ask = [](Vec3 point, const void* context) { return (*static_cast<decltype(&inside)>(context))(point); };
  return hills.blocks(eye, target, {tallest_draped_, ask, &inside});
}

bool PrismSet::blocks(Vec3 eye, Vec3 target, bool fire, const Hills& hills, std::uint32_t& likely) const {
  if (likely != kNone && pass(likely, eye, target, fire) == Pass::into) return true;
  // Whoever hides is near its cover, so the walk starts at the target.
  const Vec2 start = flat(target);
  const Vec2 way = flat(eye) - start;
  bool passed_over = false;
  const bool blocked = grid_.any_along(start, flat(eye), [&](const SegmentGrid::Entry& entry) {
    if (cross(way, entry.a - start) * cross(way, entry.b - start) > 0) return false;
    const Pass outcome = pass(entry.index, eye, target, fire);
    passed_over = passed_over || outcome == Pass::over;
    if (outcome == Pass::into) likely = entry.index;
    return outcome == Pass::into;
  });
  if (blocked || (!fire && in_foliage(target))) return true;
  if (any_underside_ && underside_blocks(eye, target, fire)) return true;
  if (tallest_draped_ <= 0) return false;
  const auto under_target = [&](std::uint32_t i) { return surrounds(prisms_[roofs_[i]], start); };
  return (passed_over || roof_tree_.any_in(column_over({start, start}), under_target)) &&
         canopy_blocks(eye, target, fire, hills);
}

}  // namespace covey
