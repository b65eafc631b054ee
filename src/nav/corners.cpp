#include "nav/corners.hpp"

namespace covey {

Vec2 wall_edge(const NavMesh& mesh, const Corner& corner, std::uint32_t side) {
  Vec2 end;
  mesh.for_each_round(corner.vertex, corner.triangle, [&](std::uint32_t triangle, std::uint32_t i) {
    const Triangle& own = mesh.triangle(triangle);
    if (own.across[side == 0 ? i : before(i)] == kNone) end = mesh.spot(own.corners[side == 0 ? after(i) : before(i)]);
  });
  return end - corner.place;
}

Vector<Corner> find_corners(const NavMesh& mesh) {
  Vector<Corner> corners;
  for (std::uint32_t edge = 0; edge < 3 * count_of(mesh.triangles()); ++edge) {
    const Triangle& own = mesh.triangle(edge / 3);
    const std::uint32_t vertex = own.corners[edge % 3];
    if (own.across[edge % 3] != kNone || !mesh.juts(vertex)) continue;
    Corner& corner = corners.emplace_back(Corner{mesh.spot(vertex), {}, vertex, edge / 3});
    corner.walls = {unit(wall_edge(mesh, corner, 0)), unit(wall_edge(mesh, corner, 1))};
  }
  return corners;
}

}  // namespace covey
