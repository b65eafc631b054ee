// Moves the bodies over the mesh.
#include "body/bodies.hpp"

namespace covey {
namespace {

// As NavMesh::holds, for bodies that mostly stand on the same triangle as the one before.
class CachedTriangle {
 public:
  bool holds(const NavMesh& mesh, std::uint32_t triangle, Vec2 point) {
    if (triangle != triangle_) {
      triangle_ = triangle;
      for (std::uint32_t i = 0; i < 3; ++i) corners_[i] = flat(mesh.corner(triangle, i));
      is_level_ = mesh.corner(triangle, 0).y == mesh.corner(triangle, 1).y &&
                  mesh.corner(triangle, 0).y == mesh.corner(triangle, 2).y;
      for (std::uint32_t i = 0; i < 3; ++i) edges_[i] = corners_[after(i)] - corners_[i];
    }
    const auto side = [&](std::size_t i) { return cross(edges_[i], point - corners_[i]); };
    return std::min({side(0), side(1), side(2)}) >= 0;
  }
  bool is_level() const { return is_level_; }

 private:
  std::uint32_t triangle_ = kNone;
  bool is_level_ = false;
  std::array<Vec2, 3> corners_, edges_;
};

}  // namespace

void Bodies::move(std::uint32_t begin, std::uint32_t end) {
  constexpr std::uint32_t kNotMoved = MovingBody::placed | MovingBody::on_link | MovingBody::game_moved;
  const float seconds = seconds_;
  const bool avoiding = columns_.avoiding;
  const float *chosen_xs = columns_[Columns::chosen_x], *chosen_zs = columns_[Columns::chosen_z];
  const RowRecorder places = sorter_.recorder();
  MovingBody* const bodies = sorted_.data();
  // Runs of one group are taken whole, so that what they share stays in registers.
  for (std::uint32_t i = begin; i < end;) {
    const std::uint32_t group = bodies[i].group;
    const NavMesh& mesh = *groups_[group].view.mesh;
    CachedTriangle cached;
    for (; i < end && bodies[i].group == group; ++i) {
      MovingBody& body = bodies[i];
      const Float2 velocity = avoiding ? Float2{chosen_xs[i], chosen_zs[i]} : body.wish;
      if ((body.flags & kNotMoved) == 0 && body.triangle != kNone) {
        const Vec2 from = body.place;
        const Vec2 to = from + wide(velocity) * seconds;
        body.clearance -= (std::abs(velocity.x) + std::abs(velocity.z)) * seconds;
        if (cached.holds(mesh, body.triangle, to)) {
          body.place = to;
          if (!cached.is_level()) body.y = static_cast<float>(mesh.height_at(body.triangle, to));
          body.velocity = velocity;
        } else {
          body.put(mesh.walk(body.point(), to, groups_[group].def.filter));
          body.velocity = narrow((body.place - from) / seconds);
        }
      } else if (body.is(MovingBody::game_moved)) {
        records_[body.agent].wanted_velocity = body.is_held() ? Float2{} : velocity;
      }
      body.set(MovingBody::placed, false);
      places.record(i, body);
    }
  }
}

}  // namespace covey
