// Puts a scene's members and goals on its map, and turns its groups into requests.
#include <algorithm>
#include <cmath>

#include "air/airspace.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/vec.hpp"
#include "covey/scene.hpp"
#include "world/goals.hpp"

namespace covey {
namespace {

constexpr double kNoticedSnap = 0.005;  // metres
constexpr std::uint32_t kMostNotices = 10;
constexpr double kLeastFillGap = 0.01;  // metres, for bodies of no radius

// Snaps the points of one group.
struct Placer {
  const Scene& scene;
  const MapVersion& map;
  LogHook log;
  std::uint32_t notices = 0;
  std::size_t group = 0;
  MapView view = {};
  bool is_aloft = false;  // the points that are placed now

  // A goal may lie where there is no ground: the world then reports that it cannot be reached.
  Result<Vec3> ground_for(Vec3 point, bool is_goal) const {
    const GroupDef& def = scene.groups[group].def;
    if (is_goal) return place_goal(view, def.body, def.filter, "", point);
    const Result<MeshPoint> ground = snap(view, "", point, def.filter);
    COVEY_TRY(ground);
    return ground->position;
  }

  // A member of a flock that lands may start on the ground, and keeps its height or the lack of one.
  template <class Name> Status place_aloft(Vec3& point, const Name& name) {
    const SceneGroup& own = scene.groups[group];
    const Result<MeshPoint> placed = place_member(map, view, own.def, own.order.land, "", point);
    if (!placed) return inside(placed.error(), scene.source, ": groups[", group, "].", name());
    if (placed->triangle == kNone && distance(point, placed->position) > kNoticedSnap && ++notices <= kMostNotices) {
      notify(log, scene.source, ": groups[", group, "].", name(), ": ", point,
             " is outside the band or in a solid, and was moved to ", placed->position);
    }
    point = placed->position;
    return {};
  }

  // `name` is called only when there is something to say.
  template <class Name> Status place(Vec3& point, bool is_goal, const Name& name) {
    if (is_aloft) return place_aloft(point, name);
    const Result<Vec3> placed = ground_for(point, is_goal);
    if (!placed) return inside(placed.error(), scene.source, ": groups[", group, "].", name());
    const double moved = flat_distance(point, *placed);
    if (moved > kNoticedSnap && ++notices <= kMostNotices) {
      notify(log, scene.source, ": groups[", group, "].", name(), ": ", point, " was snapped ",
             std::round(moved * 100) / 100, " m to the nearest ground that the body can stand on");
    }
    if (is_goal && !snap(view, "", point, scene.groups[group].def.filter) && ++notices <= kMostNotices) {
      notify(log, scene.source, ": groups[", group, "].", name(), ": ", point,
             " is not on walkable ground, so the group will go as near to it as it can");
    }
    point = *placed;
    return {};
  }

  Status place_all(Vector<Vec3>& points, std::string_view key, bool are_goals = false) {
    for (std::size_t i = 0; i < points.size(); ++i)
      COVEY_TRY(place(points[i], are_goals, [&] { return join(key, "[", i, "]"); }));
    return {};
  }
};

// The open points of a grid over `region`, each shifted a little, but never so far that two bodies touch.
Vector<Vec3> open_points(const NavMesh& mesh, const SceneGroup& group, Box2 region, double gap, std::uint64_t seed) {
  const Vec2 size = region.max - region.min;
  const auto columns = static_cast<std::uint32_t>(std::max(1.0, size.x / gap));
  const auto rows = static_cast<std::uint32_t>(std::max(1.0, size.z / gap));
  const double jitter = std::min(std::max(0.0, gap - 2 * group.def.body.radius), std::min(size.x, size.z)) / 4;
  Random random = {seed};
  Vector<Vec3> points;
  for (std::uint32_t row = 0; row < rows; ++row) {
    for (std::uint32_t column = 0; column < columns; ++column) {
      const double x = region.min.x + size.x * (column + 0.5) / columns + random.between(-jitter, jitter);
      const double z = region.min.z + size.z * (row + 0.5) / rows + random.between(-jitter, jitter);
      const std::optional<MeshPoint> ground = mesh.locate({x, group.fill.floor, z});
      if (!ground || (mesh.triangle(ground->triangle).footing.tags & group.def.filter.forbidden) != 0) continue;
      points.push_back(ground->position);
    }
  }
  return points;
}

// Tightens a grid until enough of its points are open, and takes an even share of those.
Status add_fill(const MapView& view, SceneGroup& group, std::uint64_t seed) {
  const std::uint32_t count = group.fill.count;
  const Box2 bounds = view.level->bounds;
  const Box2 asked = group.fill.region;
  const Box2 region = {{std::max(asked.min.x, bounds.min.x), std::max(asked.min.z, bounds.min.z)},
                       {std::min(asked.max.x, bounds.max.x), std::min(asked.max.z, bounds.max.z)}};
  const Vec2 size = region.max - region.min;
  if (size.x <= 0 || size.z <= 0) return bad_input("region: lies outside the level");
  // The second bound caps the work where almost all of the region is closed.
  const double least_gap =
      std::max({2 * group.def.body.radius, kLeastFillGap, std::sqrt(size.x * size.z / (20.0 * count + 1e6))});
  double gap = std::max(least_gap, std::sqrt(size.x * size.z / count));
  Vector<Vec3> points = open_points(*view.mesh, group, region, gap, seed);
  while (points.size() < count) {
    if (gap <= least_gap) return bad_input("count: the region has room for ", points.size(), " members, not ", count);
    gap = std::max(least_gap, gap * std::clamp(std::sqrt(static_cast<double>(points.size()) / count), 0.5, 0.97));
    points = open_points(*view.mesh, group, region, gap, seed);
  }
  for (std::uint64_t i = 0; i < count; ++i) group.members.push_back(points[i * points.size() / count]);
  group.fill.count = 0;
  return {};
}

// Takes an even share of the free points of a shaken grid through the band.
Status add_air_fill(const MapVersion& map, SceneGroup& group, std::uint64_t seed) {
  const std::uint32_t count = group.fill.count;
  const Airspace space(map, group.def.body.radius, *group.def.flight);
  const Box3 box = shared_part(space.limits(), column_over(group.fill.region));
  if (is_empty(box)) return bad_input("region: lies outside the level");
  const Vec3 size = box.max - box.min;
  const double least_gap = std::max(2.2 * space.radius(), kLeastFillGap);
  Vector<Vec3> points;
  for (double gap = std::max({size.x, size.y, size.z, least_gap}); points.size() < count; gap *= 0.9) {
    const auto cells = [&](double side) { return std::max(1.0, std::floor(side / gap)); };
    const Vec3 counts = {cells(size.x), cells(size.y), cells(size.z)};
    const double total = counts.x * counts.y * counts.z;
    // The second bound caps the work where almost all of the region is solid.
    if (gap < least_gap || total > 20.0 * count + 1e6)
      return bad_input("count: the region has room for ", std::max<double>(points.size(), total < count ? total : 0),
                       " members, not ", count);
    if (total < count) continue;
    Random random = {seed};
    const auto along = [&](double side, double cell_count, double number) {
      const double cell = side / cell_count;
      const double jitter = std::max(0.0, cell - least_gap) / 2;
      return (std::fmod(number, cell_count) + 0.5) * cell + random.between(-jitter, jitter);
    };
    points.clear();
    for (double i = 0; i < total; ++i) {
      const Vec3 offset = {along(size.x, counts.x, i), along(size.y, counts.y, std::floor(i / counts.x)),
                           along(size.z, counts.z, std::floor(i / (counts.x * counts.y)))};
      const Vec3 point = space.from_band(box.min + offset);
      if (point.y <= space.ceiling() && space.is_free(point)) points.push_back(point);
    }
  }
  for (std::uint64_t i = 0; i < count; ++i) group.members.push_back(points[i * points.size() / count]);
  group.fill.count = 0;
  return {};
}

}  // namespace

BakeOptions bake_options(const Scene& scene) {
  BakeOptions options = {.bodies = {scene.body}, .links = scene.found_links, .region_size = scene.region_size};
  for (const SceneGroup& group : scene.groups) {
    const bool listed = std::find(options.bodies.begin(), options.bodies.end(), group.def.body) != options.bodies.end();
    if (!listed) options.bodies.push_back(group.def.body);
  }
  return options;
}

Status place_members(Scene& scene, const Map& map, LogHook log) {
  const Shared<MapVersion> version = map.version();
  std::vector<SceneGroup> groups = scene.groups;
  Placer placer = {scene, *version, log};
  for (std::size_t index = 0; index < groups.size(); ++index) {
    SceneGroup& group = groups[index];
    const Result<MapView> view = view_of(*version, group.def.body);
    if (!view) return inside(view.error(), scene.source, ": groups[", index, "].");
    placer.group = index;
    placer.view = *view;
    placer.is_aloft = group.def.flight.has_value();
    COVEY_TRY(placer.place_all(group.members, "members"));
    if (group.fill.count > 0) {
      const Status filled = is_flown(group.def, group.order) ? add_air_fill(*version, group, scramble(index))
                                                             : add_fill(*view, group, scramble(index));
      if (!filled) return inside(filled.error(), scene.source, ": groups[", index, "].fill.");
    }
    Order& order = group.order;
    placer.is_aloft = is_flown(group.def, order);
    if (has_goal(group) && order.goals.empty()) COVEY_TRY(placer.place(order.goal, true, [] { return "order.goal"; }));
    COVEY_TRY(placer.place_all(order.goals, "order.goals", true));
    COVEY_TRY(placer.place_all(order.points, "order.points"));
  }
  if (placer.notices > kMostNotices)
    notify(log, scene.source, ": ", placer.notices - kMostNotices, " more were snapped");
  scene.groups = std::move(groups);
  return {};
}

bool has_goal(const SceneGroup& group) {
  return group.order.type == OrderType::move || group.order.type == OrderType::attack;
}

RouteRequest route_request(const Scene& scene, const SceneGroup& group) {
  const GroupDef& def = group.def;
  Body body = def.body;
  for (double* speed : {&body.run_speed, &body.walk_speed, &body.crouch_speed}) *speed = std::min(*speed, def.speed);
  return {.start = group.members.front(),
          .goal = group.order.goals.empty() ? group.order.goal : group.order.goals.front(),
          .threats = scene.threats,
          .body = body,
          .caution = def.caution,
          .variety = def.variety,
          .seed = scene.seed,
          .filter = def.filter,
          .costs = def.costs};
}

}  // namespace covey
