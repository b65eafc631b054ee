// Puts a mesh together from pieces, patches it, and stores it.
#include "nav/nav_mesh.hpp"

#include "base/bytes.hpp"
#include "base/errors.hpp"
#include "covey/level.hpp"

namespace covey {

NavMesh::NavMesh(std::span<const Piece> pieces, Vec2 origin, double radius, Relief relief)
    : origin_(origin), radius_(radius), relief_(relief) {
  append(pieces);
  for (std::uint32_t index = 0; index < count_of(pieces); ++index) {
    for (std::uint32_t i = 0; i < 3; ++i) weld(index, i, pieces[index].corners[i]);
  }
  mark_from(0);
  grid_.build(0, count_of(triangles_), 2 * kTolerance, [&](std::uint32_t index) { return spots_of(index); });
  find_islands();
  measure();
}

// Their corners are left for weld().
void NavMesh::append(std::span<const Piece> pieces) {
  const std::uint32_t first = count_of(triangles_);
  for (const Piece& piece : pieces) {
    Triangle& added = triangles_.emplace_back(Triangle{{kNone, kNone, kNone}, piece.across, piece.footing});
    for (std::uint32_t& beyond : added.across) beyond = beyond == kNone ? kNone : beyond + first;
  }
}

// Gives one vertex to all the corners that are joined round this one: that which one of them has, or else a new one.
void NavMesh::weld(std::uint32_t triangle, std::uint32_t corner, Vec3 position) {
  if (triangles_[triangle].corners[corner] != kNone) return;
  const auto for_each_corner = [&](auto visit) {
    visit(triangles_[triangle].corners[corner]);
    for (const bool positive : {true, false}) {
      for (std::uint32_t at = triangle, i = corner;;) {
        const std::uint32_t beyond = triangles_[at].across[positive ? before(i) : i];
        if (beyond == triangle) return;
        if (beyond == kNone) break;
        const auto& across = triangles_[beyond].across;
        const auto edge = static_cast<std::uint32_t>(std::find(across.begin(), across.end(), at) - across.begin());
        at = beyond;
        i = positive ? edge : after(edge);
        visit(triangles_[at].corners[i]);
      }
    }
  };
  std::uint32_t vertex = count_of(vertices_);
  for_each_corner([&](std::uint32_t known) { vertex = std::min(vertex, known); });
  if (vertex == vertices_.size()) {
    vertices_.push_back(position);
    marks_.push_back(0);
  }
  for_each_corner([&](std::uint32_t& unknown) { unknown = vertex; });
}

// Marks the vertices of the triangles from this one on.
void NavMesh::mark_from(std::uint32_t first) {
  constexpr std::uint8_t kPending = 0xFF;
  for (std::uint32_t index = first; index < count_of(triangles_); ++index) {
    for (const std::uint32_t vertex : triangles_[index].corners) marks_[vertex] = kPending;
  }
  for (std::uint32_t index = first; index < count_of(triangles_); ++index) {
    for (const std::uint32_t vertex : triangles_[index].corners) {
      if (marks_[vertex] == kPending) mark(vertex, index);
    }
  }
}

void NavMesh::mark(std::uint32_t vertex, std::uint32_t triangle) {
  const Footing& own = triangles_[triangle].footing;
  std::optional<Vec2> border;
  marks_[vertex] = 0;
  for_each_round(vertex, triangle, [&](std::uint32_t index, std::uint32_t i) {
    const Triangle& near = triangles_[index];
    if (near.footing.speed != own.speed || near.footing.tags != own.tags) marks_[vertex] |= kOnSeam;
    if (near.across[i] == kNone) border = spot(near.corners[after(i)]) - spot(vertex);
    if (border && cross(*border, spot(near.corners[before(i)]) - spot(vertex)) < 0) marks_[vertex] |= kJuts;
  });
}

void NavMesh::flood_island(std::uint32_t seed, std::uint32_t island, std::uint32_t least_triangle) {
  Vector<std::uint32_t> pending = {seed};
  islands_[seed] = island;
  while (!pending.empty()) {
    const std::uint32_t index = pending.back();
    pending.pop_back();
    for (const std::uint32_t beyond : triangles_[index].across) {
      if (beyond == kNone || beyond < least_triangle || islands_[beyond] != kNone) continue;
      islands_[beyond] = island;
      pending.push_back(beyond);
    }
  }
}

// An island goes by its least triangle.
void NavMesh::find_islands() {
  islands_.assign(triangles_.size(), kNone);
  for (std::uint32_t index = 0; index < count_of(triangles_); ++index) {
    if (islands_[index] == kNone && triangles_[index].alive()) flood_island(index, index, 0);
  }
}

void NavMesh::measure() {
  bounds_ = vertices_.empty() ? Box2{origin_, origin_} : kEmptyBox;
  for (const Vec3 vertex : vertices_) bounds_ = including(bounds_, covey::flat(vertex));
  if (!triangles_.empty()) least_speed_ = greatest_speed_ = triangles_[0].footing.speed;
  for (const Triangle& each : triangles_) {
    least_speed_ = std::min(least_speed_, each.footing.speed);
    greatest_speed_ = std::max(greatest_speed_, each.footing.speed);
    greatest_visibility_ = std::max(greatest_visibility_, each.footing.visibility);
    shaded_ = shaded_ || each.footing.visibility != 1;
  }
}

// Returns whether the patch still joins all its seams, so that no island has split.
bool NavMesh::stitch(const NavMesh& base, const Patch& patch) {
  const std::uint32_t first = count_of(triangles_);
  append(patch.pieces);
  for (const std::uint32_t index : patch.replaced) {
    triangles_[index].footing.speed = 0;
    patched_.push_back(index);
  }
  for (const Patch::Seam& seam : patch.seams) {
    triangles_[first + seam.piece].across[seam.piece_edge] = seam.triangle;
    triangles_[seam.triangle].across[seam.triangle_edge] = first + seam.piece;
    patched_.push_back(seam.triangle);
  }
  islands_.resize(triangles_.size(), kNone);
  if (!patch.seams.empty()) flood_island(first + patch.seams[0].piece, base.island(patch.replaced[0]), first);
  const bool whole = std::all_of(patch.seams.begin(), patch.seams.end(),
                                 [&](const Patch::Seam& seam) { return islands_[first + seam.piece] != kNone; });
  for (std::uint32_t index = first; index < count_of(triangles_); ++index) {
    if (islands_[index] == kNone) flood_island(index, index, first);
  }
  return whole;
}

void NavMesh::set_patches(const NavMesh& base, std::span<const Shared<Patch>> patches) {
  for (const std::uint32_t index : patched_) {
    triangles_[index] = base.triangles_[index];
    for (const std::uint32_t vertex : triangles_[index].corners) marks_[vertex] = base.marks_[vertex];
  }
  patched_.clear();
  const std::uint32_t first = count_of(base.triangles_);
  vertices_.resize(base.vertices_.size());
  marks_.resize(base.marks_.size());
  triangles_.resize(first);
  islands_.resize(first);
  if (islands_differ_) islands_ = base.islands_;

  islands_differ_ = false;
  for (const Shared<Patch>& patch : patches) islands_differ_ = !stitch(base, *patch) || islands_differ_;
  std::uint32_t index = first;
  for (const Shared<Patch>& patch : patches) {
    for (const Piece& piece : patch->pieces) {
      for (std::uint32_t i = 0; i < 3; ++i) weld(index, i, piece.corners[i]);
      ++index;
    }
  }
  mark_from(first);
  patch_grid_.build(first, index, 2 * kTolerance, [&](std::uint32_t each) { return spots_of(each); });
  if (islands_differ_) find_islands();
}

NavMesh NavMesh::compacted() const {
  Vector<std::uint32_t> renumbered(triangles_.size(), kNone);
  Vector<Piece> pieces;
  for (std::uint32_t index = 0; index < count_of(triangles_); ++index) {
    const Triangle& each = triangles_[index];
    if (!each.alive()) continue;
    renumbered[index] = count_of(pieces);
    pieces.push_back({{corner(index, 0), corner(index, 1), corner(index, 2)}, each.across, each.footing});
  }
  for (Piece& piece : pieces) {
    for (std::uint32_t& beyond : piece.across) beyond = beyond == kNone ? kNone : renumbered[beyond];
  }
  return {pieces, origin_, radius_, relief_};
}

void NavMesh::save(ByteWriter& writer) const {
  writer(origin_, radius_, relief_);
  writer.raw(vertices_);
  writer.raw(marks_);
  writer.raw(triangles_);
  writer.raw(islands_);
  ShapeGrid::transfer(writer, grid_);
}

bool NavMesh::sound() const {
  const auto in_grid = [&](Vec3 vertex) {
    const Vec2 place = covey::flat(vertex);
    return contains(box_around(origin_, kMaxLevelSide / 2 + 2), place) && std::abs(vertex.y) <= kMaxCoordinate &&
           from_grid(to_grid(place, origin_), origin_) == place;
  };
  if (!check_point("", origin_) || !check_range("", radius_, 0, kMaxLevelSide) || relief_ > Relief::layered ||
      marks_.size() != vertices_.size() || islands_.size() != triangles_.size() || !grid_.sound(count_of(triangles_)) ||
      !std::all_of(vertices_.begin(), vertices_.end(), in_grid)) {
    return false;
  }
  // Each by itself first, since corner_of() counts on three different corners.
  for (std::uint32_t index = 0; index < count_of(triangles_); ++index) {
    const auto& [corners, across, footing] = triangles_[index];
    if (*std::max_element(corners.begin(), corners.end()) >= vertices_.size()) return false;
    const auto [a, b, c] = spots_of(index);
    if (cross(b - a, c - a) <= 0 || !(footing.speed > 1e-6F && footing.speed < 1e6F)) return false;
    if (!(footing.visibility >= 0 && footing.visibility < 1e6F)) return false;
    if (islands_[index] >= islands_.size() || islands_[islands_[index]] != islands_[index]) return false;
  }
  for (std::uint32_t index = 0; index < count_of(triangles_); ++index) {
    const Triangle& each = triangles_[index];
    for (std::uint32_t i = 0; i < 3; ++i) {
      if (each.across[i] == kNone) continue;
      if (each.across[i] >= triangles_.size()) return false;
      const Triangle& other = triangles_[each.across[i]];
      const std::uint32_t j = other.corner_of(each.corners[after(i)]);
      if (other.corners[j] != each.corners[after(i)] || other.corners[after(j)] != each.corners[i]) return false;
      if (other.across[j] != index || islands_[each.across[i]] != islands_[index]) return false;
    }
  }
  return true;
}

Result<NavMesh> NavMesh::load(ByteReader& reader) {
  NavMesh mesh;
  reader(mesh.origin_, mesh.radius_, mesh.relief_);
  reader.raw(mesh.vertices_);
  reader.raw(mesh.marks_);
  reader.raw(mesh.triangles_);
  reader.raw(mesh.islands_);
  ShapeGrid::transfer(reader, mesh.grid_);
  if (!reader.ok() || !mesh.sound()) return bad_input("its mesh does not hold together");
  mesh.measure();
  return mesh;
}

}  // namespace covey
