// How a level is stored in baked files and snapshots.
#pragma once

#include "base/bytes.hpp"
#include "covey/level.hpp"

namespace covey {

template <class Archive> void fields(Archive& archive, Like<Obstacle> auto& obstacle) {
  archive.raw(obstacle.polygon);
  archive(obstacle.holes, obstacle.height, obstacle.kind, obstacle.base);
}

template <class Archive> void fields(Archive& archive, Like<Area> auto& area) {
  archive.raw(area.polygon);
  archive(area.holes, area.speed, area.visibility, area.tags, area.bridge, area.bottom, area.top);
}

template <class Archive> void fields(Archive& archive, Like<Link> auto& link) {
  archive(link.from, link.to, link.two_way, link.seconds, link.kind, link.tags, link.enabled);
}

template <class Archive> void fields(Archive& archive, Like<TriangleMesh> auto& mesh) {
  archive.raw(mesh.vertices);
  archive.raw(mesh.triangles);
}

template <class Archive> void fields(Archive& archive, Like<Surface> auto& surface) {
  archive(surface.mesh, surface.clearance, surface.stand_height);
}

template <class Archive> void fields(Archive& archive, Like<Terrain> auto& terrain) {
  archive(terrain.columns, terrain.rows, terrain.max_slope);
  archive.raw(terrain.heights);
}

template <class Archive> void fields(Archive& archive, Like<Level> auto& level) {
  archive(level.bounds, level.obstacles, level.areas, level.links, level.terrain, level.solid, level.surfaces);
}

}  // namespace covey
