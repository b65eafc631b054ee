#include "io/picture/contour.hpp"

#include <array>
#include <cstdint>

#include "base/vec.hpp"

namespace covey::svg {
namespace {

constexpr int kBisections = 4;

struct Node {
  int column, row;
  Node operator+(Node other) const { return {column + other.column, row + other.row}; }
  bool operator==(const Node&) const = default;
};

constexpr std::array<Node, 4> kWays = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

class Grid {
 public:
  Grid(Box2 box, double cell, const std::function<bool(Vec2)>& holds)
      : box_(box),
        holds_(holds),
        columns_(static_cast<int>((box.max.x - box.min.x) / cell) + 2),
        rows_(static_cast<int>((box.max.z - box.min.z) / cell) + 2),
        marks_(index({0, rows_})) {
    each_node([&](Node node) { marks_[index(node)] = holds(position(node)) ? kInside : 0; });
  }

  std::vector<std::vector<Vec2>> rings() {
    std::vector<std::vector<Vec2>> found;
    each_node([&](Node node) {
      if (inside(node) && !inside(node + kWays[0]) && (marks_[index(node)] & kTraced) == 0)
        found.push_back(trace(node));
    });
    return found;
  }

 private:
  static constexpr std::uint8_t kInside = 1;
  static constexpr std::uint8_t kTraced = 2;  // the crossing toward +x, of which every ring has one

  template <class Visit> void each_node(const Visit& visit) const {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) visit(Node{column, row});
    }
  }
  std::size_t index(Node node) const { return static_cast<std::size_t>(node.row) * columns_ + node.column; }
  bool on_grid(Node node) const {
    return node.column >= 0 && node.column < columns_ && node.row >= 0 && node.row < rows_;
  }
  bool inside(Node node) const { return on_grid(node) && (marks_[index(node)] & kInside) != 0; }
  Vec2 position(Node node) const {
    const Vec2 size = box_.max - box_.min;
    return box_.min + Vec2{size.x * node.column / (columns_ - 1), size.z * node.row / (rows_ - 1)};
  }

  Vec2 crossing(Node from, Node to) const {
    Vec2 in = position(from);
    if (!on_grid(to)) return in;
    Vec2 out = position(to);
    for (int i = 0; i < kBisections; ++i) {
      const Vec2 middle = lerp(in, out, 0.5);
      (holds_(middle) ? in : out) = middle;
    }
    return lerp(in, out, 0.5);
  }

  // Walks the border, standing on an inside node and facing an outside one.
  std::vector<Vec2> trace(Node start) {
    std::vector<Vec2> ring;
    Node node = start;
    std::size_t way = 0;
    do {
      if (way == 0) marks_[index(node)] |= kTraced;
      ring.push_back(crossing(node, node + kWays[way]));
      const Node beside = node + kWays[(way + 1) % 4];
      if (!inside(beside)) {
        way = (way + 1) % 4;
      } else if (!inside(beside + kWays[way])) {
        node = beside;
      } else {
        node = beside + kWays[way];
        way = (way + 3) % 4;
      }
    } while (node != start || way != 0);
    return ring;
  }

  Box2 box_;
  const std::function<bool(Vec2)>& holds_;
  int columns_, rows_;
  std::vector<std::uint8_t> marks_;
};

}  // namespace

std::vector<std::vector<Vec2>> contours(Box2 box, double cell, const std::function<bool(Vec2)>& holds) {
  if (box.max.x <= box.min.x || box.max.z <= box.min.z) return {};
  return Grid(box, cell, holds).rings();
}

std::vector<Vec2> simplified(const std::vector<Vec2>& points, double tolerance) {
  if (points.size() < 3) return points;
  std::vector<Vec2> kept = {points.front()};
  std::vector<std::size_t> ends = {points.size() - 1};
  for (std::size_t first = 0; !ends.empty();) {
    const std::size_t last = ends.back();
    std::size_t farthest = first;
    double most = tolerance;
    for (std::size_t i = first + 1; i < last; ++i) {
      const double away = segment_distance(points[i], points[first], points[last]);
      if (away <= most) continue;
      most = away;
      farthest = i;
    }
    if (farthest != first) {
      ends.push_back(farthest);
      continue;
    }
    kept.push_back(points[last]);
    first = last;
    ends.pop_back();
  }
  return kept;
}

}  // namespace covey::svg
