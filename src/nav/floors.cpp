#include "nav/floors.hpp"

#include "level/polygon.hpp"
#include "nav/bake.hpp"
#include "nav/surface_pieces.hpp"

namespace covey {
namespace {

NavMesh mesh_of_surface(const Surface& surface, const Level& level) {
  const GridBox box = tiled_box_of(level);
  // A surface that leaves the bounds is refused later, by name. Until then its points must fit the grid.
  const Box2 limit = grown(from_grid(box, origin_of(level)), 1);
  TriangleMesh mesh = surface.mesh;
  for (Vec3& vertex : mesh.vertices) {
    vertex.x = std::clamp(vertex.x, limit.min.x, limit.max.x);
    vertex.z = std::clamp(vertex.z, limit.min.z, limit.max.z);
  }
  const Pieces all = pieces_of(mesh, origin_of(level));
  Pieces ground = pieces_where(all, [&](std::uint32_t index) {
    return std::all_of(all[index].corners.begin(), all[index].corners.end(),
                       [&](GridPoint at) { return box.holds(at); });
  });
  return {*bake_tiles(box, std::move(ground), {}), origin_of(level), surface.clearance, Relief::layered};
}

}  // namespace

double lowest_floor(const Obstacle& obstacle, const NavMesh& floors) {
  double lowest = kUnlimited;
  const auto add_floor_at = [&](Vec2 point) {
    if (const auto floor = floors.locate(at_height(point, kOnGround))) lowest = std::min(lowest, floor->position.y);
  };
  const Box2 box = bounds_of_shape(obstacle);
  add_floor_at(lerp(box.min, box.max, 0.5));
  for (const Vec2 point : obstacle.polygon) add_floor_at(point);
  if (lowest < kUnlimited) return lowest;
  Vector<std::uint32_t> near;
  floors.triangles_in(grown(box, kFloorSearch), near);
  for (const std::uint32_t triangle : near) {
    for (std::uint32_t i = 0; i < 3; ++i) lowest = std::min(lowest, floors.corner(triangle, i).y);
  }
  return near.empty() ? 0 : lowest;
}

Vector<double> find_bases(const Level& level) {
  const Surface* surface = widest_surface(level);
  std::optional<NavMesh> floors;
  Vector<double> bases;
  for (const Obstacle& obstacle : level.obstacles) {
    const bool needs_floor = obstacle.base == kOnGround && surface != nullptr;
    if (needs_floor && !floors) floors = mesh_of_surface(*surface, level);
    bases.push_back(needs_floor ? lowest_floor(obstacle, *floors) : obstacle.base);
  }
  return bases;
}

const Surface* widest_surface(const Level& level) {
  const Surface* widest = nullptr;
  for (const Surface& surface : level.surfaces) {
    if (widest == nullptr || surface.clearance < widest->clearance) widest = &surface;
  }
  return widest;
}

}  // namespace covey
