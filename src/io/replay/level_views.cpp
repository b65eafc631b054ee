// The ground, and what stands and lies on it.
#include <fmt/format.h>

#include "base/maths.hpp"
#include "base/vec.hpp"
#include "covey/cover.hpp"
#include "covey/names.hpp"
#include "io/replay/views.hpp"
#include "io/scene/map_shapes.hpp"
#include "map/map_version.hpp"
#include "map/map_view.hpp"

namespace covey::replay {
namespace {

constexpr std::size_t kMaxMeshTriangles = 200'000;
constexpr std::size_t kMaxSolidTriangles = 1'000'000;
constexpr std::size_t kMaxCoverEdges = 100'000;
constexpr std::uint32_t kMaxTerrainSide = 513;  // samples

template <class Shape> Json rings(const Shape& shape) {
  Json list = Json::array({xz_list(shape.polygon)});
  for (const Ring& hole : shape.holes) list.push_back(xz_list(hole));
  return list;
}

Json height_limit(double metres) { return std::isfinite(metres) ? Json(hundredths(metres)) : Json(); }

Json end_heights(const Map& map, Vec3 from, Vec3 to) {
  const Shared<MapVersion> version = map.version();
  return {hundredths(settle(*version, from).y), hundredths(settle(*version, to).y)};
}

// Returns whether there are few enough to draw, and otherwise says so.
bool fits(std::size_t count, std::size_t limit, std::string_view what, std::string_view unit, Json& omissions) {
  if (count > limit)
    omissions.push_back(fmt::format("{} is left out: it has {} {}, over {}.", what, count, unit, limit));
  return count <= limit;
}

Json mesh_view(const Map& map, const Body& body, Json& omissions) {
  const Result<TriangleMesh> mesh = map.triangles(body);
  if (!mesh || !fits(mesh->triangles.size(), kMaxMeshTriangles, "The navigation mesh", "triangles", omissions))
    return {{"vertices", Json::array()}, {"triangles", Json::array()}};
  return {{"vertices", list_of(mesh->vertices, xyz)}, {"triangles", mesh->triangles}};
}

Json cover_view(const Map& map, const Body& body, Json& omissions) {
  const Result<Vector<CoverEdge>> edges = cover_edges(map, body);
  if (!edges || !fits(edges->size(), kMaxCoverEdges, "Cover", "edges", omissions)) return Json::array();
  return list_of(*edges, [](const CoverEdge& edge) {
    Json view = {{"from", xz(edge.from)}, {"to", xz(edge.to)}, {"low", edge.posture == Posture::crouch}};
    if (edge.from.y != 0 || edge.to.y != 0) view["heights"] = {hundredths(edge.from.y), hundredths(edge.to.y)};
    return view;
  });
}

Json solid_view(const Map& map, Json& omissions) {
  constexpr double kFar = 2 * kMaxCoordinate;
  const TriangleMesh solid = map.solid_in({{-kFar, -kFar, -kFar}, {kFar, kFar, kFar}});
  if (solid.triangles.empty()) return {};
  if (!fits(solid.triangles.size(), kMaxSolidTriangles, "The level's solid shape", "triangles", omissions)) return {};
  std::vector<std::int64_t> corners;
  for (const auto& triangle : solid.triangles) corners.insert(corners.end(), triangle.begin(), triangle.end());
  Json view = point_columns(solid.vertices, [](Vec3 vertex) { return vertex; });
  view["corners"] = column(corners);
  return view;
}

// Whether the triangle of the terrain that holds the point is too steep to walk on.
bool is_closed(const Level& level, Vec2 point) {
  const Terrain& terrain = level.terrain;
  const Vec2 size = level.bounds.max - level.bounds.min;
  const double step = 1e-3 * std::min(size.x / terrain.columns, size.z / terrain.rows);
  const double here = terrain_height(level, point);
  const Vec2 rise = {terrain_height(level, point + Vec2{step, 0}) - here,
                     terrain_height(level, point + Vec2{0, step}) - here};
  const Vec2 steepest = maths::direction(maths::radians(terrain.max_slope));
  return length(rise) / step * steepest.x > steepest.z;
}

Json terrain_view(const Level& level, Json& omissions) {
  if (level.terrain.empty() || !level.surfaces.empty()) return {};
  const std::uint32_t columns = std::min(level.terrain.columns, kMaxTerrainSide);
  const std::uint32_t rows = std::min(level.terrain.rows, kMaxTerrainSide);
  if (columns != level.terrain.columns || rows != level.terrain.rows) {
    omissions.push_back(fmt::format("The terrain's {} by {} heights are drawn as {} by {}.", level.terrain.columns,
                                    level.terrain.rows, columns, rows));
  }
  const Vec2 size = level.bounds.max - level.bounds.min;
  const auto place = [&](double x, double z) {
    return level.bounds.min + Vec2{size.x * x / (columns - 1), size.z * z / (rows - 1)};
  };
  std::vector<std::int64_t> heights;
  std::vector<std::int64_t> closed;
  for (std::uint32_t z = 0; z < rows; ++z) {
    for (std::uint32_t x = 0; x < columns; ++x) {
      heights.push_back(centimetres(terrain_height(level, place(x, z))));
      if (x + 1 == columns || z + 1 == rows) continue;
      closed.push_back((is_closed(level, place(x + 2.0 / 3, z + 1.0 / 3)) ? 1 : 0) +
                       (is_closed(level, place(x + 1.0 / 3, z + 2.0 / 3)) ? 2 : 0));
    }
  }
  return {{"columns", columns}, {"rows", rows}, {"heights", column(heights)}, {"closed", column(closed)}};
}

}  // namespace

bool is_flat(const Map& map, const Body& body) { return map.level().terrain.empty() && !has_floors(map, body); }

Json obstacle_view(const Map& map, const Obstacle& obstacle) {
  Json view = {{"rings", rings(obstacle)}, {"kind", name_of(obstacle.kind)}, {"height", obstacle.height}};
  if (const double base = map.version()->sight.base_of(obstacle); base != kOnGround) view["base"] = hundredths(base);
  return view;
}

Json level_view(const Map& map, const Body& body) {
  const Level& level = map.level();
  Json omissions = Json::array();
  Json view = {{"bounds", Json::array({xz(level.bounds.min), xz(level.bounds.max)})},
               {"flat", is_flat(map, body)},
               {"standHeight", body.stand_height},
               {"crouchHeight", body.crouch_height},
               {"mesh", mesh_view(map, body, omissions)},
               {"cover", cover_view(map, body, omissions)},
               {"solid", solid_view(map, omissions)},
               {"terrain", terrain_view(level, omissions)},
               {"obstacles", list_of(level.obstacles, [&](const Obstacle& each) { return obstacle_view(map, each); })}};
  // A removed obstacle keeps its place, by which an editor finds it in the scene.
  for (const std::uint32_t removed : map.removed_obstacles()) view["obstacles"][removed]["removed"] = true;
  view["omissions"] = std::move(omissions);
  return view;
}

Json areas_view(std::span<const Area> areas) {
  const auto area_view = [](const Area& area) {
    return Json{{"rings", rings(area)},         {"speed", area.speed},   {"visibility", area.visibility},
                {"danger", area.danger},        {"bridge", area.bridge}, {"bottom", height_limit(area.bottom)},
                {"top", height_limit(area.top)}};
  };
  return {{"areas", list_of(areas, area_view)}};
}

Json links_view(const Map& map, std::span<const Link> links) {
  const auto details = [&](const Link& link) {
    return Json{{"heights", end_heights(map, link.from, link.to)}, {"twoWay", link.two_way}, {"enabled", link.enabled}};
  };
  return {{"links", list_of(links,
                            [](const Link& link) {
                              return Json::array({xz(link.from), xz(link.to)});
                            })},
          {"linkKinds", list_of(links, [](const Link& link) { return name_of(link.kind); })},
          {"linkDetails", list_of(links, details)}};
}

Json doors_view(const Map& map, std::span<const Door> doors) {
  const auto details = [&](const Door& door) {
    return Json{{"heights", end_heights(map, door.from, door.to)}, {"height", door.height}};
  };
  return {{"doors", list_of(doors,
                            [](const Door& door) {
                              return Json::array({xz(door.from), xz(door.to)});
                            })},
          {"doorDetails", list_of(doors, details)}};
}

}  // namespace covey::replay
