#include "support/shapes.hpp"

#include <cstdlib>

#include "base/maths.hpp"

namespace covey::test {
namespace {

// Andrew's monotone chain.
Ring hull_of(Ring points) {
  std::sort(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return std::pair(a.x, a.z) < std::pair(b.x, b.z); });
  Ring hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Vec2 p : points) {
      while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], p - hull.back()) <= 1e-14)
        hull.pop_back();
      hull.push_back(p);
    }
    hull.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return hull;
}

bool enters(const Ring& hull, Vec2 from, Vec2 to) {
  double first = 0, last = 1;
  for (std::size_t i = 0; i < hull.size() && first < last; ++i) {
    const Vec2 edge = unit(hull[(i + 1) % hull.size()] - hull[i]);
    const double a = cross(edge, from - hull[i]) - 1e-8, b = cross(edge, to - hull[i]) - 1e-8;
    if (a <= 0 && b <= 0) return false;
    if (a < 0) first = std::max(first, a / (a - b));
    if (b < 0) last = std::min(last, a / (a - b));
  }
  return first < last;
}

}  // namespace

std::uint64_t rounds(std::uint64_t usual) {
  const char* factor = std::getenv("COVEY_TEST_ROUNDS");
  return usual * (factor != nullptr ? std::strtoull(factor, nullptr, 10) : 1);
}

Vec2 random_in(Random& random, Box2 box) {
  return {random.between(box.min.x, box.max.x), random.between(box.min.z, box.max.z)};
}

Obstacle random_obstacle(Random& random, Box2 bounds) {
  const Vec2 centre = random_in(random, bounds), along = maths::direction(random.between(0, 7));
  const Vec2 a = along * random.between(0.3, 6), b = perpendicular(along) * random.between(0.1, 2);
  Obstacle obstacle = {.polygon = {centre - a - b, centre + a - b, centre + a + b, centre - a + b}};
  if (random.below(3) == 0) obstacle.polygon.pop_back();
  if (random.below(2) == 0) std::reverse(obstacle.polygon.begin(), obstacle.polygon.end());
  return obstacle;
}

Obstacle lattice_obstacle(Random& random, Box2 bounds) {
  const Vec2 spot = random_in(random, bounds), low = {std::floor(spot.x), std::floor(spot.z)};
  const bool halved = random.below(4) == 0;
  const double width = 1 + random.below(3), depth = halved ? width : 1 + random.below(3);
  Obstacle obstacle = {.polygon = {low, low + Vec2{width, 0}, low + Vec2{width, depth}, low + Vec2{0, depth}}};
  if (halved) obstacle.polygon.erase(obstacle.polygon.begin() + random.below(4));
  return obstacle;
}

VisibilityGraph::VisibilityGraph(Box2 bounds, std::span<const Obstacle> obstacles, double margin, int sides)
    : bounds_(grown(bounds, -margin / 2 - std::max(0.0, margin / 2 - 1e-4))) {
  for (const Obstacle& obstacle : obstacles) {
    Ring points;
    Box2 box = kEmptyBox;
    for (const Vec2 corner : obstacle.polygon) {
      for (int i = 0; i < sides; ++i) points.push_back(corner + maths::direction(2 * maths::kPi * i / sides) * margin);
      box = including(box, corner);
    }
    hulls_.push_back(hull_of(points));
    boxes_.push_back(grown(box, margin));
  }
  for (const Ring& hull : hulls_) {
    std::copy_if(hull.begin(), hull.end(), std::back_inserter(nodes_), [&](Vec2 corner) { return free(corner); });
  }
}

bool VisibilityGraph::clear(Vec2 from, Vec2 to) const {
  const Box2 box = including({from, from}, to);
  for (std::size_t i = 0; i < hulls_.size(); ++i) {
    if (overlap(box, boxes_[i]) && enters(hulls_[i], from, to)) return false;
  }
  return contains(bounds_, from) && contains(bounds_, to);
}

double VisibilityGraph::shortest(Vec2 from, Vec2 to) const {
  struct Open {
    Vec2 place;
    double cost, left;
  };
  Vector<Open> open = {{from, 0, distance(from, to)}};
  for (const Vec2 node : nodes_) open.push_back({node, kUnlimited, distance(node, to)});
  while (!open.empty()) {
    const auto best =
        std::min_element(open.begin(), open.end(), [](auto& a, auto& b) { return a.cost + a.left < b.cost + b.left; });
    const Open here = *best;
    open.erase(best);
    if (here.cost == kUnlimited || clear(here.place, to)) return here.cost + here.left;
    for (Open& next : open) {
      const double cost = here.cost + distance(here.place, next.place);
      if (cost < next.cost && clear(here.place, next.place)) next.cost = cost;
    }
  }
  return kUnlimited;
}

void add_quad(TriangleMesh& mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), {a, b, c, d});
  mesh.triangles.push_back({first, first + 1, first + 2});
  mesh.triangles.push_back({first, first + 2, first + 3});
}

void add_floor(TriangleMesh& mesh, Vec3 low, Vec3 high) {
  add_quad(mesh, low, {low.x, low.y, high.z}, high, {high.x, high.y, low.z});
}

void add_box(TriangleMesh& mesh, Vec3 low, Vec3 high) {
  const std::array<Vec2, 4> ring = {flat(low), Vec2{low.x, high.z}, flat(high), Vec2{high.x, low.z}};
  const auto under = [&](std::size_t i) { return at_height(ring[i % 4], low.y); };
  const auto over = [&](std::size_t i) { return at_height(ring[i % 4], high.y); };
  add_quad(mesh, over(0), over(1), over(2), over(3));
  add_quad(mesh, under(3), under(2), under(1), under(0));
  for (std::size_t i = 0; i < 4; ++i) add_quad(mesh, under(i), under(i + 1), over(i + 1), over(i));
}

Level two_floors() {
  TriangleMesh mesh;
  add_floor(mesh, {0, 0, 0}, {40, 0, 20});
  add_floor(mesh, {0, 4, 0}, {20, 4, 24});
  add_floor(mesh, {20, 4, 21}, {36, 0, 24});
  add_floor(mesh, {36, 0, 20}, {40, 0, 24});
  return {.bounds = {{0, 0}, {40, 24}}, .surfaces = {{mesh}}};
}

double first_hit(const TriangleMesh& mesh, Vec3 from, Vec3 to) {
  double first = kUnlimited;
  for (const auto& triangle : mesh.triangles) {
    const Vec3 a = mesh.vertices[triangle[0]], b = mesh.vertices[triangle[1]], c = mesh.vertices[triangle[2]];
    const Vec3 normal = cross(b - a, c - a);
    const double before = dot(normal, from - a), after = dot(normal, to - a);
    if ((before < 0) == (after < 0)) continue;
    const double share = before / (before - after);
    const Vec3 p = lerp(from, to, share);
    const auto inside = [&](Vec3 u, Vec3 v) { return dot(cross(v - u, p - u), normal) >= 0; };
    if (inside(a, b) && inside(b, c) && inside(c, a)) first = std::min(first, share);
  }
  return first;
}

}  // namespace covey::test
