#include "io/levels/two_sides.hpp"

#include <numeric>
#include <tuple>

#include "base/index.hpp"
#include "base/vec.hpp"

namespace covey::levels {
namespace {

// For each vertex, the first of those at the same place.
Vector<std::uint32_t> welded(const Vector<Vec3>& vertices) {
  Vector<std::uint32_t> order(vertices.size());
  std::iota(order.begin(), order.end(), 0U);
  const auto key = [&](std::uint32_t i) { return std::tuple(vertices[i].x, vertices[i].y, vertices[i].z, i); };
  std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) { return key(a) < key(b); });
  Vector<std::uint32_t> firsts(vertices.size());
  for (std::size_t i = 0; i < order.size(); ++i)
    firsts[order[i]] = i > 0 && vertices[order[i]] == vertices[order[i - 1]] ? firsts[order[i - 1]] : order[i];
  return firsts;
}

// For each triangle, whether it is part of a closed shell whose faces look outward.
Vector<bool> find_solids(const TriangleMesh& mesh) {
  const Vector<std::uint32_t> places = welded(mesh.vertices);
  Vector<std::uint32_t> parents(places.size());
  std::iota(parents.begin(), parents.end(), 0U);
  const auto shell_of = [&](std::uint32_t vertex) {
    for (vertex = places[vertex]; parents[vertex] != vertex;) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  Vector<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (const auto& corners : mesh.triangles) {
    for (std::size_t i = 0; i < 3; ++i) {
      const std::uint32_t shell = shell_of(corners[(i + 1) % 3]);
      parents[shell_of(corners[i])] = shell;
      edges.emplace_back(std::minmax(places[corners[i]], places[corners[(i + 1) % 3]]));
    }
  }
  Vector<double> volumes(places.size());
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3 origin = mesh.vertices[shell_of(a)];
    volumes[shell_of(a)] += dot(mesh.vertices[a] - origin, cross(mesh.vertices[b] - origin, mesh.vertices[c] - origin));
  }
  // An edge that an odd number of triangles share leaves its shell open.
  std::sort(edges.begin(), edges.end());
  for (auto edge = edges.begin(); edge != edges.end();) {
    const auto next = std::upper_bound(edge, edges.end(), *edge);
    if ((next - edge) % 2 == 1 && edge->first != edge->second) volumes[shell_of(edge->first)] = 0;
    edge = next;
  }
  Vector<bool> is_solid;
  for (const auto& corners : mesh.triangles) is_solid.push_back(volumes[shell_of(corners[0])] > 0);
  return is_solid;
}

}  // namespace

std::size_t add_upper_sides(TriangleMesh& mesh, const Vector<bool>& is_marked, UpAxis up) {
  constexpr double kLeastLean = 0.1;  // the sine of the angle by which it faces down; a wall needs no twin
  if (std::find(is_marked.begin(), is_marked.end(), true) == is_marked.end()) return 0;
  const Vector<bool> is_solid = find_solids(mesh);
  for (std::size_t i = 0; i < is_marked.size(); ++i) {
    const auto [a, b, c] = mesh.triangles[i];
    const Vec3 normal = cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a]);
    const bool faces_down = (up == UpAxis::z ? normal.z : normal.y) < -kLeastLean * length(normal);
    if (is_marked[i] && !is_solid[i] && faces_down) mesh.triangles.push_back({a, c, b});
  }
  return mesh.triangles.size() - is_marked.size();
}

}  // namespace covey::levels
