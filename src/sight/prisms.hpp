// Rays against obstacles: outlines that rise from flat ground, from a floor or from terrain.
#pragma once

#include "sight/box_tree.hpp"
#include "sight/hills.hpp"
#include "sight/segment_grid.hpp"

namespace covey {

// An obstacle that stops sight.
struct Prism {
  Box2 box;
  double bottom = -kUnlimited;
  double top = 0;
  bool draped = false;  // it follows the terrain, and `top` is measured from there
  bool stops_fire = true;
  std::uint32_t first_side = 0, side_count = 0;
};

// The level must outlive it.
class PrismSet {
 public:
  // `bases` has the height of each one's foot, or kOnGround. `left_out` has sorted indices.
  PrismSet(std::span<const Obstacle> obstacles, std::span<const double> bases, std::span<const std::uint32_t> left_out,
           const Level& level);

  bool empty() const { return prisms_.empty(); }
  bool all_grounded() const { return roofs_.empty(); }  // all rise from y = 0
  std::uint64_t checksum() const { return checksum_; }  // of all that sight depends on
  double cell_size() const { return grid_.cell_size(); }
  std::span<const Prism> prisms() const { return prisms_; }
  const Segment& side(std::uint32_t index) const { return sides_[index]; }
  const Prism& owner(std::uint32_t side) const { return prisms_[owners_[side]]; }
  double top_at(const Prism& prism, Vec2 point) const {
    return prism.draped ? terrain_height(*level_, point) + prism.top : prism.top;
  }

  // With `fire`, foliage does not count. `likely` names a side to try first, and is set to the one that blocks.
  bool blocks(Vec3 eye, Vec3 target, bool fire, const Hills& hills, std::uint32_t& likely) const;
  bool in_foliage(Vec3 point) const;
  bool surrounds(const Prism& prism, Vec2 point) const;
  bool holds(const Prism& prism, Vec3 point) const;

  // Calls test(prism) for each whose box overlaps this one, until it returns true.
  template <class Test> bool any_prism_in(Box2 box, Test test) const {
    const auto test_at = [&](std::uint32_t i) { return overlap(box, prisms_[i].box) && test(prisms_[i]); };
    return prisms_.size() == 1 ? test_at(0) : prism_tree_.any_in(column_over(box), test_at);
  }
  // Calls visit(side's index) for each side that may overlap the box, once.
  template <class Visit> void for_each_side(Box2 box, Visit visit) const { grid_.for_each_in(box, visit); }
  // Calls visit(side's index) for each side that touches the wedge and some that are near it, some more than once.
  template <class Visit> void for_each_side_near(const Wedge& wedge, Visit visit) const {
    grid_.for_each_near(wedge, visit);
  }
  // Calls visit(prism) for each piece of foliage whose box overlaps this one.
  template <class Visit> void for_each_bush(Box2 box, Visit visit) const {
    bush_tree_.any_in(column_over(box), [&](std::uint32_t i) {
      if (overlap(box, prisms_[bushes_[i]].box)) visit(prisms_[bushes_[i]]);
      return false;
    });
  }

 private:
  enum class Pass : std::uint8_t { beside, over, into };

  BoxTree tree_of(std::span<const std::uint32_t> members) const;
  Pass pass(std::uint32_t side, Vec3 eye, Vec3 target, bool fire) const;
  bool underside_blocks(Vec3 eye, Vec3 target, bool fire) const;
  bool canopy_blocks(Vec3 eye, Vec3 target, bool fire, const Hills& hills) const;

  const Level* level_;
  Vector<Prism> prisms_;
  Vector<Segment> sides_;
  Vector<std::uint32_t> owners_;
  SegmentGrid grid_;
  Vector<std::uint32_t> bushes_;  // the prisms of foliage
  Vector<std::uint32_t> roofs_;   // those that a ray can pass through without meeting a side
  BoxTree bush_tree_, roof_tree_;
  BoxTree prism_tree_;  // of all, if there are several
  double tallest_draped_ = 0;
  std::uint64_t checksum_ = 0;
  bool any_underside_ = false;
};

}  // namespace covey
