#include "nav/bake.hpp"

#include <tuple>

#include "base/errors.hpp"
#include "level/polygon.hpp"
#include "nav/carve.hpp"
#include "nav/surface_pieces.hpp"

namespace covey {
namespace {

constexpr const char* kStage = "mesh";
constexpr double kErosionHeight = 1;  // metres above and below a border in which it pushes the ground back

Vector<Stamp> stamps_of(const Level& level, const Body& body, const NavMesh* floors) {
  Vector<Stamp> stamps;
  for (const Obstacle& obstacle : level.obstacles) {
    if (const auto stamp = stamp_of(obstacle, body, floors)) stamps.push_back(*stamp);
  }
  for (const Area& area : level.areas) stamps.push_back(stamp_of(area));
  return stamps;
}

// The edges between ground and wall, or between two kinds of ground. Each has `footings[shape]` on its positive side.
struct Outlines {
  Vector<GridSegment> segments;
  Vector<Footing> footings;
};

Outlines find_outlines(const Level& level, const Body& body) {
  const double margin = wall_margin(body.radius);
  const Box2 inner = grown(level.bounds, -margin);
  if (inner.min.x >= inner.max.x || inner.min.z >= inner.max.z) return {};
  const Vector<Stamp> stamps = stamps_of(level, body, nullptr);
  Overlay overlay(origin_of(level), grown(level.bounds, margin + 1));
  for (const Stamp& stamp : stamps) stamp.draw(overlay);
  overlay.add_fill(std::array{inner.min, Vec2{inner.max.x, inner.min.z}, inner.max, Vec2{inner.min.x, inner.max.z}});

  constexpr Footing kClosed = {0};
  Vector<Footing> footings;
  const Delaunay parts = overlay.resolve([&](std::uint32_t part, std::span<const std::uint32_t> shapes) {
    if (part >= footings.size()) footings.resize(part + 1);
    const bool in_bounds = std::find(shapes.begin(), shapes.end(), 2 * stamps.size()) != shapes.end();
    if (!in_bounds || !apply_stamps(stamps, shapes, 0, footings[part])) footings[part] = kClosed;
  });
  Outlines outlines;
  for (std::uint32_t edge = 0; edge < 3 * parts.triangle_count(); ++edge) {
    const Footing& own = footings[edge / 3];
    if (own == kClosed || own == footings[parts.twin(edge) / 3]) continue;
    outlines.segments.push_back({parts.start(edge), parts.end(edge), count_of(outlines.footings)});
    outlines.footings.push_back(own);
  }
  return outlines;
}

// A second triangulation, of the outlines alone, leaves out every point that only hidden edges needed.
Vector<Piece> fill(const Outlines& outlines, Vec2 origin) {
  if (outlines.segments.empty()) return {};
  const Delaunay parts(outlines.segments);
  Vector<const Footing*> footings(parts.triangle_count(), nullptr);
  Vector<std::uint32_t> open;
  const auto claim = [&](std::uint32_t part, const Footing* footing) {
    if (footings[part] == nullptr) open.push_back(part);
    footings[part] = footing;
  };
  for (std::uint32_t edge = 0; edge < 3 * parts.triangle_count(); ++edge) {
    parts.for_each_segment(edge, [&](std::uint32_t i) { claim(edge / 3, &outlines.footings[i]); });
  }
  for (std::size_t next = 0; next < open.size(); ++next) {
    for (std::uint32_t edge = 3 * open[next], end = edge + 3; edge < end; ++edge) {
      if (!parts.constrained(edge)) claim(parts.twin(edge) / 3, footings[edge / 3]);
    }
  }
  std::sort(open.begin(), open.end());
  Vector<std::uint32_t> piece_of(parts.triangle_count(), kNone);
  for (std::uint32_t i = 0; i < count_of(open); ++i) piece_of[open[i]] = i;
  Vector<Piece> pieces(open.size());
  for (const std::uint32_t part : open) {
    Piece& piece = pieces[piece_of[part]];
    piece.footing = *footings[part];
    for (std::uint32_t i = 0; i < 3; ++i) {
      piece.corners[i] = at_height(from_grid(parts.start(3 * part + i), origin), 0);
      piece.across[i] = piece_of[parts.twin(3 * part + i) / 3];
    }
  }
  return pieces;
}

NavMesh carved(NavMesh base, std::span<const Stamp> stamps) {
  if (stamps.empty()) return base;
  NavMesh mesh = base;
  Carver carver;
  mesh.set_patches(base, carver.carve(base, stamps));
  return mesh.compacted();
}

// Pushes the ground back from every border.
NavMesh eroded(NavMesh mesh, double margin) {
  Vector<std::array<Vec2, 2>> borders;
  Vector<Stamp> stamps;
  for (const Triangle& triangle : mesh.triangles()) {
    for (std::uint32_t i = 0; i < 3; ++i) {
      if (triangle.across[i] != kNone) continue;
      const Vec3 a = mesh.vertices()[triangle.corners[i]], b = mesh.vertices()[triangle.corners[after(i)]];
      borders.push_back({flat(a), flat(b)});
      stamps.push_back({{}, {}, margin, std::min(a.y, b.y) - kErosionHeight, std::max(a.y, b.y) + kErosionHeight});
    }
  }
  for (std::size_t i = 0; i < stamps.size(); ++i) stamps[i].outline = borders[i];
  return carved(std::move(mesh), stamps);
}

bool too_low(const Surface& surface, const Body& body) {
  return surface.stand_height > 0 && surface.stand_height < body.stand_height;
}

const Surface& surface_for(const Level& level, const Body& body) {
  const auto misfit = [&](const Surface& surface) {
    return std::tuple(too_low(surface, body), surface.clearance > body.radius,
                      std::abs(surface.clearance - body.radius), surface.stand_height);
  };
  return *std::min_element(level.surfaces.begin(), level.surfaces.end(),
                           [&](const Surface& a, const Surface& b) { return misfit(a) < misfit(b); });
}

Result<NavMesh> bake_surface(const Level& level, const Body& body) {
  const Surface& surface = surface_for(level, body);
  if (too_low(surface, body)) {
    return bad_input("body.stand_height: ", body.stand_height,
                     " is more than this level's surfaces were baked for; bake it again with this body");
  }
  for (const Vec3 vertex : surface.mesh.vertices) {
    if (!contains(grown(level.bounds, 1), flat(vertex)))
      return bad_input("surfaces: ", vertex, " is outside the bounds");
  }
  NavMesh mesh(pieces_of(surface.mesh, origin_of(level)), origin_of(level), body.radius, Relief::layered);
  if (body.radius > surface.clearance) mesh = eroded(std::move(mesh), wall_margin(body.radius - surface.clearance));
  const Vector<Stamp> stamps = stamps_of(level, body, &mesh);
  return carved(std::move(mesh), stamps);
}

}  // namespace

Result<NavMesh> bake_mesh(const Level& level, const Body& body, ProgressHook progress) {
  report(progress, kStage, 0);
  const Vec2 origin = origin_of(level);
  if (!level.surfaces.empty()) return bake_surface(level, body);
  if (!level.terrain.empty()) {
    NavMesh hills(pieces_of_terrain(level, wall_margin(body.radius)), origin, body.radius, Relief::terrain);
    report(progress, kStage, 0.5);
    return carved(std::move(hills), stamps_of(level, body, nullptr));
  }
  const Outlines outlines = find_outlines(level, body);
  report(progress, kStage, 0.7);
  return NavMesh(fill(outlines, origin), origin, body.radius, Relief::flat);
}

}  // namespace covey
