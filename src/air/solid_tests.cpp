#include "air/solid_tests.hpp"

#include <tuple>

#include "sight/prisms.hpp"

namespace covey {
namespace {

constexpr double kMostCellsAcross = 3;  // of terrain, in a box that is tested against each triangle
constexpr double kLongestRay = 2'000;   // metres

// Calls visit(triangle) for the terrain under the box, lifted by `lift`.
template <class Visit> void for_each_terrain_triangle(const Level& level, Box2 box, double lift, Visit visit) {
  const Terrain& terrain = level.terrain;
  const Vec2 size = level.bounds.max - level.bounds.min;
  const Vec2 cell = {size.x / (terrain.columns - 1), size.z / (terrain.rows - 1)};
  const auto cell_at = [](double cells, std::uint32_t samples) {
    return static_cast<std::uint32_t>(std::clamp(cells, 0.0, samples - 2.0));
  };
  const Vec2 least = box.min - level.bounds.min;
  const Vec2 greatest = box.max - level.bounds.min;
  const auto sample = [&](std::uint32_t column, std::uint32_t row) {
    const double height = terrain.heights[std::size_t{row} * terrain.columns + column];
    return at_height(level.bounds.min + Vec2{column * cell.x, row * cell.z}, height + lift);
  };
  const std::uint32_t first_column = cell_at(least.x / cell.x, terrain.columns);
  const std::uint32_t last_column = cell_at(greatest.x / cell.x, terrain.columns);
  const std::uint32_t last_row = cell_at(greatest.z / cell.z, terrain.rows);
  for (std::uint32_t row = cell_at(least.z / cell.z, terrain.rows); row <= last_row; ++row) {
    for (std::uint32_t column = first_column; column <= last_column; ++column) {
      visit(SolidTriangle{sample(column, row), sample(column, row + 1), sample(column + 1, row + 1)});
      visit(SolidTriangle{sample(column, row), sample(column + 1, row + 1), sample(column + 1, row)});
    }
  }
}

bool box_touches_terrain(const Sight& sight, Box3 box) {
  const Hills& hills = sight.hills();
  if (hills.empty() || box.min.y > hills.highest_in(flat(box))) return false;
  if (std::max(box.max.x - box.min.x, box.max.z - box.min.z) > kMostCellsAcross * hills.cell_size()) return true;
  bool touched = false;
  for_each_terrain_triangle(sight.level(), flat(box), 0,
                            [&](const SolidTriangle& triangle) { touched = touched || touches(box, triangle); });
  return touched;
}

bool box_touches_prisms(const Sight& sight, const PrismSet& set, Box3 box) {
  const auto top_of = [&](const Prism& prism) {
    return prism.draped ? sight.hills().highest_in(flat(box)) + prism.top : prism.top;
  };
  const auto shares_heights = [&](const Prism& prism) {
    return prism.stops_fire && box.max.y >= prism.bottom && box.min.y <= top_of(prism);
  };
  // A prism that spans the box's heights has neither its top nor its underside in it.
  bool is_near_any = false;
  const bool touches_end = set.any_prism_in(flat(box), [&](const Prism& prism) {
    if (!shares_heights(prism)) return false;
    is_near_any = true;
    const bool holds_end = prism.draped || box.max.y >= prism.top || box.min.y <= prism.bottom;
    return holds_end && set.surrounds(prism, flat(centre_of(box)));
  });
  if (touches_end || !is_near_any) return touches_end;
  bool touched = false;
  set.for_each_side(flat(box), [&](std::uint32_t index) {
    touched = touched || (shares_heights(set.owner(index)) && touches(flat(box), set.side(index).a, set.side(index).b));
  });
  return touched;
}

// Calls visit(point) with the nearest point of each convex piece that may be within `reach`.
template <class Visit> void for_each_nearest_point(const Sight& sight, Vec3 centre, double reach, Visit visit) {
  const Box3 box = cube_around(centre, reach);
  const auto visit_triangle = [&](const SolidTriangle& triangle) { visit(nearest_on_triangle(triangle, centre)); };
  const auto visit_terrain = [&](double lift) {
    if (box.min.y <= sight.hills().highest_in(flat(box)) + lift)
      for_each_terrain_triangle(sight.level(), flat(box), lift, visit_triangle);
  };
  sight.for_each_triangle_in(box, visit_triangle);
  if (!sight.hills().empty()) visit_terrain(0);
  sight.for_each_prism_set(flat(box), [&](const PrismSet& set) {
    set.for_each_side(flat(box), [&](std::uint32_t index) {
      const Prism& prism = set.owner(index);
      if (!prism.stops_fire) return;
      const auto [a, b] = set.side(index);
      const Vec2 foot = lerp(a, b, nearest_along(flat(centre), a, b));
      visit(at_height(foot, std::max(prism.bottom, std::min(centre.y, set.top_at(prism, foot)))));
    });
    set.any_prism_in({flat(centre), flat(centre)}, [&](const Prism& prism) {
      const double top = set.top_at(prism, flat(centre));
      const double end = centre.y < prism.bottom ? prism.bottom : top;
      const bool is_beside = centre.y >= prism.bottom && centre.y < top;
      const bool is_far = !prism.draped && std::abs(end - centre.y) > reach;
      if (!prism.stops_fire || is_beside || is_far || !set.surrounds(prism, flat(centre))) return false;
      if (prism.draped) {
        visit_terrain(prism.top);
      } else {
        visit(at_height(flat(centre), end));
      }
      return false;
    });
  });
}

// Nothing if a ray along an axis meets no triangle.
std::optional<bool> first_hit_is_from_behind(const Sight& sight, Vec3 from, Vec3 axis) {
  const Vec3 way = axis * kLongestRay;
  std::optional<SolidHit> first;
  sight.for_each_triangle_in(including({from, from}, from + way), [&](const SolidTriangle& triangle) {
    const std::optional<SolidHit> hit = hit_on(triangle, from, way);
    // Of two faces in one place, the one that faces the ray counts.
    if (hit && (!first || std::tie(hit->fraction, hit->from_behind) < std::tie(first->fraction, first->from_behind)))
      first = hit;
  });
  return first ? std::optional(first->from_behind) : std::nullopt;
}

bool is_inside_triangles(const Sight& sight, Vec3 point) {
  const auto meets_back = [&](Vec3 axis) { return first_hit_is_from_behind(sight, point, axis).value_or(false); };
  if (!meets_back({0, 1, 0})) return false;
  if (!first_hit_is_from_behind(sight, point, {0, -1, 0})) return true;
  return meets_back({1, 0, 0}) && meets_back({-1, 0, 0}) && meets_back({0, 0, 1}) && meets_back({0, 0, -1});
}

}  // namespace

bool box_touches_solid(const Sight& sight, Box3 box, bool with_terrain) {
  if (with_terrain && box_touches_terrain(sight, box)) return true;
  bool touched = false;
  sight.for_each_prism_set(flat(box),
                           [&](const PrismSet& set) { touched = touched || box_touches_prisms(sight, set, box); });
  return touched || sight.solids().any_in(flat(box), [&](const auto& entry) {
    return entry.value.any_in(box, [&](const SolidTriangle& triangle) { return touches(box, triangle); });
  });
}

bool ball_touches_solid(const Sight& sight, Vec3 centre, double radius) {
  bool touched = false;
  for_each_nearest_point(sight, centre, radius,
                         [&](Vec3 point) { touched = touched || square_of(point - centre) < radius * radius; });
  return touched;
}

void add_faces_near(const Sight& sight, Vec3 centre, double radius, double reach, Vector<Face>& faces) {
  for_each_nearest_point(sight, centre, radius + reach, [&](Vec3 point) {
    const double gap = distance(point, centre) - radius;
    if (gap < reach) faces.push_back({direction_of(centre - point, {0, 1, 0}), gap});
  });
}

void sort_faces(Vector<Face>& faces) {
  const auto key = [](const Face& face) { return std::tie(face.gap, face.normal.x, face.normal.y, face.normal.z); };
  std::sort(faces.begin(), faces.end(), [&](const Face& a, const Face& b) { return key(a) < key(b); });
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
}

bool is_inside_solid(const Sight& sight, Vec3 point) {
  if (!sight.hills().empty() && point.y < terrain_height(sight.level(), flat(point))) return true;
  const Box2 spot = {flat(point), flat(point)};
  bool is_inside = false;
  sight.for_each_prism_set(spot, [&](const PrismSet& set) {
    is_inside = is_inside ||
                set.any_prism_in(spot, [&](const Prism& prism) { return prism.stops_fire && set.holds(prism, point); });
  });
  return is_inside || is_inside_triangles(sight, point);
}

}  // namespace covey
