// What one search may walk on, and what that costs.
#pragma once

#include <span>

#include "nav/mesh_link.hpp"
#include "nav/nav_mesh.hpp"

namespace covey {

// Costs are in metres of ground of speed 1, measured from above: divide by run_speed for seconds.
// The mesh and the spans must stay unchanged while a search that was given them runs or is read.
struct Ground {
  const NavMesh* mesh = nullptr;
  std::span<const MeshLink> links = {};
  AreaFilter filter = {};
  double run_speed = 4;  // turns a link's seconds into cost
  // Empty, or for each triangle a finite cost >= 0 that is added for each metre. Few distinct values search fastest.
  std::span<const float> extra_cost = {};

  bool open(std::uint32_t triangle) const { return triangle != kNone && mesh->triangle(triangle).open_to(filter); }
  bool open(const MeshLink& link) const {
    return (link.tags & filter.forbidden) == 0 && open(link.from.triangle) && open(link.to.triangle);
  }
  bool uniform() const { return extra_cost.empty() && mesh->least_speed() == mesh->greatest_speed(); }

  // Of a metre on an open triangle.
  double weight(std::uint32_t triangle) const {
    return 1.0 / mesh->triangle(triangle).speed + (extra_cost.empty() ? 0.0 : extra_cost[triangle]);
  }
  double cost(const MeshLink& link) const {
    return std::max(link.seconds * run_speed, distance(link.from.position, link.to.position));
  }
};

}  // namespace covey
