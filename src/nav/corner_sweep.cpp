#include "nav/corner_sweep.hpp"

namespace covey {

CornerSweep::CornerSweep(const NavMesh& mesh)
    : corner_at_(mesh.vertices().size(), kNone), gates_(3 * mesh.triangles().size()) {
  for (std::uint32_t edge = 0; edge < count_of(gates_); ++edge) {
    const Triangle& own = mesh.triangle(edge / 3);
    const std::uint32_t vertex = own.corners[edge % 3];
    if (own.across[edge % 3] != kNone || !mesh.juts(vertex) || corner_at_[vertex] != kNone) continue;
    Corner corner = {
        mesh.spot(vertex), unit(mesh.spot(own.corners[after(edge % 3)]) - mesh.spot(vertex)), {}, vertex, edge / 3};
    mesh.for_each_round(vertex, edge / 3, [&](std::uint32_t triangle, std::uint32_t i) {
      corner.last_wall = flat(mesh.corner(triangle, before(i))) - corner.place;
    });
    corner.last_wall = unit(corner.last_wall);
    corner_at_[vertex] = count_of(corners_);
    corners_.push_back(corner);
  }
  for (std::uint32_t edge = 0; edge < count_of(gates_); ++edge) {
    const std::uint32_t beyond = mesh.triangle(edge / 3).across[edge % 3];
    if (beyond == kNone) continue;
    const Triangle& next = mesh.triangle(beyond);
    const std::uint32_t entry = next.corner_of(mesh.triangle(edge / 3).corners[after(edge % 3)]);
    const std::uint32_t apex = next.corners[before(entry)];
    const auto gate = [&](std::uint32_t i) { return next.across[i] == kNone ? kNone : 3 * beyond + i; };
    gates_[edge] = {mesh.spot(apex), {gate(after(entry)), gate(before(entry))}, corner_at_[apex]};
  }
}

}  // namespace covey
