// Finds the corners that a shortest path from a point could bend round first.
#pragma once

#include "nav/nav_mesh.hpp"

namespace covey {

// The vertices where the border juts into the ground, and a copy of the mesh that is laid out for looking through.
class CornerSweep {
 public:
  struct Corner {
    Vec2 place;
    Vec2 first_wall, last_wall;  // directions along the border
    std::uint32_t vertex, triangle;

    // Whether a line in this direction touches the corner without entering the wall.
    bool tangent(Vec2 way) const {
      return cross(way, first_wall) * cross(way, last_wall) >= -1e-5 * (std::abs(way.x) + std::abs(way.z));
    }
  };
  struct Window {
    Vec2 right, left;
    std::uint32_t gate;
  };

  CornerSweep() = default;
  explicit CornerSweep(const NavMesh& mesh);

  std::span<const Corner> corners() const { return corners_; }

  // Both call found(corner's index) for each corner in view that is tangent to the line from the eye, some twice, and
  // return the count of triangles. `windows` is scratch.
  template <class Found>
  std::uint32_t look_from(const NavMesh& mesh, Vec2 eye, std::uint32_t triangle, Vector<Window>& windows,
                          Found found) const {
    windows.clear();
    for (std::uint32_t i = 0; i < 3; ++i) open_window(mesh, eye, triangle, i, windows, found);
    return look(eye, windows, found);
  }
  template <class Found>
  std::uint32_t look_from(const NavMesh& mesh, const Corner& from, Vector<Window>& windows, Found found) const {
    windows.clear();
    mesh.for_each_round(from.vertex, from.triangle, [&](std::uint32_t triangle, std::uint32_t i) {
      open_window(mesh, from.place, triangle, after(i), windows, found);
      note(corner_at_[mesh.triangle(triangle).corners[before(i)]], from.place, found);
    });
    return look(from.place, windows, found);
  }

 private:
  // What lies beyond one edge of one triangle.
  struct Gate {
    Vec2 apex;
    std::array<std::uint32_t, 2> next;  // to the right and the left of the apex; kNone at a border
    std::uint32_t corner;               // at the apex, or kNone
  };

  template <class Found> void note(std::uint32_t corner, Vec2 eye, Found& found) const {
    if (corner != kNone && corners_[corner].tangent(corners_[corner].place - eye)) found(corner);
  }

  template <class Found>
  void open_window(const NavMesh& mesh, Vec2 eye, std::uint32_t triangle, std::uint32_t edge, Vector<Window>& windows,
                   Found& found) const {
    const Triangle& own = mesh.triangle(triangle);
    note(corner_at_[own.corners[edge]], eye, found);
    if (own.across[edge] == kNone) return;
    windows.push_back(
        {mesh.spot(own.corners[edge]) - eye, mesh.spot(own.corners[after(edge)]) - eye, 3 * triangle + edge});
  }

  // Triangular expansion (Bungiu and others, 2014).
  template <class Found> std::uint32_t look(Vec2 eye, Vector<Window>& windows, Found& found) const {
    std::uint32_t count = 0;
    while (!windows.empty()) {
      auto [right, left, index] = windows.back();
      windows.pop_back();
      for (; index != kNone; ++count) {
        const Gate& gate = gates_[index];
        const Vec2 way = gate.apex - eye;
        const double from_right = cross(right, way), from_left = cross(way, left);
        index = gate.next[from_right > 0 ? 0 : 1];
        if (std::min(from_right, from_left) < 0) continue;
        note(gate.corner, eye, found);
        if (from_right == 0 || from_left == 0) continue;
        if (index == kNone) {
          index = gate.next[1];
          right = way;
        } else {
          if (gate.next[1] != kNone) windows.push_back({way, left, gate.next[1]});
          left = way;
        }
      }
    }
    return count;
  }

  Vector<Corner> corners_;
  Vector<std::uint32_t> corner_at_;  // each vertex, or kNone
  Vector<Gate> gates_;
};

}  // namespace covey
