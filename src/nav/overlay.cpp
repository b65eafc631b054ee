// Strokes are raw offset curves, whose loops the winding number sorts out (Chen and McMains, 2005).
#include "nav/overlay.hpp"

#include "base/maths.hpp"
#include "level/polygon.hpp"

namespace covey {
namespace {

constexpr double kArcStep = maths::radians(30.01);

// Keeps the part of a ring where depth(point) >= 0 (Sutherland and Hodgman, 1974).
template <class Depth> void keep_side(Ring& ring, Ring& scratch, Depth depth) {
  scratch.clear();
  for_each_edge(ring, [&](Vec2 a, Vec2 b) {
    if ((depth(a) < 0) != (depth(b) < 0)) scratch.push_back(lerp(a, b, depth(a) / (depth(a) - depth(b))));
    if (depth(b) >= 0) scratch.push_back(b);
  });
  ring.swap(scratch);
}

// The winding numbers at one triangle, kept up to date along a walk.
class Windings {
 public:
  explicit Windings(std::span<const std::int32_t> masks)
      : masks_(masks), numbers_(masks.size()), places_(masks.size()) {}

  void add(std::uint32_t shape, std::int32_t change) {
    const bool was_inside = (numbers_[shape] & masks_[shape]) != 0;
    numbers_[shape] += change;
    if (was_inside == ((numbers_[shape] & masks_[shape]) != 0)) return;
    if (was_inside) {
      places_[inside_.back()] = places_[shape];
      inside_[places_[shape]] = inside_.back();
      inside_.pop_back();
    } else {
      places_[shape] = count_of(inside_);
      inside_.push_back(shape);
    }
  }
  std::span<const std::uint32_t> inside() const { return inside_; }

 private:
  std::span<const std::int32_t> masks_;
  Vector<std::int32_t> numbers_;
  Vector<std::uint32_t> places_, inside_;
};

}  // namespace

// Leaves the ring in ring_, with no point repeated.
void Overlay::clip(std::span<const Vec2> ring) {
  ring_.assign(ring.begin(), ring.end());
  if (const Box2 box = bounds_of(ring); !contains(window_, box.min) || !contains(window_, box.max)) {
    keep_side(ring_, scratch_, [&](Vec2 p) { return p.x - window_.min.x; });
    keep_side(ring_, scratch_, [&](Vec2 p) { return window_.max.x - p.x; });
    keep_side(ring_, scratch_, [&](Vec2 p) { return p.z - window_.min.z; });
    keep_side(ring_, scratch_, [&](Vec2 p) { return window_.max.z - p.z; });
  }
  const auto same = [](Vec2 a, Vec2 b) { return length_squared(a - b) < 1e-14; };
  ring_.erase(std::unique(ring_.begin(), ring_.end(), same), ring_.end());
  while (ring_.size() > 1 && same(ring_.front(), ring_.back())) ring_.pop_back();
}

void Overlay::add_loop(std::span<const Vec2> loop) {
  for_each_edge(loop, [&](Vec2 a, Vec2 b) {
    const GridSegment segment = {to_grid(a, origin_), to_grid(b, origin_), count_of(winding_masks_)};
    if (segment.a != segment.b) segments_.push_back(segment);
  });
}

void Overlay::add_fill(std::span<const Vec2> outline, std::span<const Ring> holes) {
  for (std::size_t i = 0; i <= holes.size(); ++i) {
    clip(i == 0 ? outline : holes[i - 1]);
    add_loop(ring_);
  }
  winding_masks_.push_back(1);
}

// The curve on the negative side of ring_.
void Overlay::add_side(double margin) {
  scratch_.clear();
  for (std::size_t i = 0, count = ring_.size(); i < count; ++i) {
    const Vec2 corner = ring_[i], from = ring_[(i + count - 1) % count], to = ring_[(i + 1) % count];
    const Vec2 before = -perpendicular(unit(corner - from)), after = -perpendicular(unit(to - corner));
    const double sine = cross(before, after), cosine = dot(before, after);
    const double angle = count == 1 ? 2 * maths::kPi : maths::angle_of({cosine, std::abs(sine)});
    if (sine >= 0 || cosine < -1 + 1e-12) {
      const int steps = static_cast<int>(angle / kArcStep) + 1;
      const Vec2 half = maths::direction(angle / (2 * steps));
      Vec2 spoke = rotated(before, half) * (margin / half.x);
      for (int step = 0; step < steps; ++step, spoke = rotated(rotated(spoke, half), half)) {
        scratch_.push_back(corner + spoke);
      }
    } else if (cosine > -1e-9 && 2 * margin * -sine < std::min(distance(corner, from), distance(corner, to))) {
      // Both edges are long enough to hold the point where their offsets meet.
      scratch_.push_back(corner + (before + after) * (margin / (1 + cosine)));
    } else {
      scratch_.insert(scratch_.end(), {corner + before * margin, corner, corner + after * margin});
    }
  }
  add_loop(scratch_);
}

void Overlay::add_stroke(std::span<const Vec2> outline, std::span<const Ring> holes, double margin) {
  for (std::size_t i = 0; margin > 0 && i <= holes.size(); ++i) {
    clip(i == 0 ? outline : holes[i - 1]);
    add_side(margin);
    std::reverse(ring_.begin(), ring_.end());
    add_side(margin);
  }
  winding_masks_.push_back(-1);
}

Delaunay Overlay::resolve(Visitor visit, void* context) {
  const Vector<GridSegment> fragments = snap_round(segments_);
  Delaunay mesh(fragments);
  Windings windings(winding_masks_);
  const auto cross_out_of = [&](std::uint32_t edge) {
    mesh.for_each_segment(edge, [&](std::uint32_t i) { windings.add(fragments[i].shape, -1); });
    mesh.for_each_segment(mesh.twin(edge), [&](std::uint32_t i) { windings.add(fragments[i].shape, 1); });
  };

  // Depth first, so that the numbers change by one edge at a time.
  Vector<std::uint32_t> entered_by(mesh.triangle_count(), kNone);
  Vector<std::uint8_t> tried(mesh.triangle_count(), 0);
  visit(mesh.outer_triangle(), {}, context);
  for (std::uint32_t triangle = mesh.outer_triangle();;) {
    const bool back = tried[triangle] == 3;
    const std::uint32_t edge = back ? entered_by[triangle] : 3 * triangle + tried[triangle]++;
    if (edge == kNone) return mesh;
    const std::uint32_t twin = mesh.twin(edge);
    if (twin == kNone || (!back && tried[twin / 3] > 0)) continue;
    cross_out_of(edge);
    triangle = twin / 3;
    if (back) continue;
    entered_by[triangle] = twin;
    visit(triangle, windings.inside(), context);
  }
}

}  // namespace covey
