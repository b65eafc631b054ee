// Lines of sight: the one interface behind which a game's own ray test can stand.
#pragma once

#include <span>

#include "covey/hooks.hpp"
#include "covey/level.hpp"

namespace covey {

class ByteReader;
class ByteWriter;
class PrismSet;

// One edge of a wall or of foliage on a flat level.
struct Screen {
  Vec2 a, b;
  double top = 0;
  bool stops_fire = true;
};

// Cheap to copy: copies share what was built from the level.
class Sight {
 public:
  explicit Sight(Shared<Level> level);

  // Whatever is slow to build. `load` checks all that queries rely on.
  void save(ByteWriter& writer) const;
  static Result<Sight> load(Shared<Level> level, ByteReader& reader);

  // Replaces the set of obstacles that have come since the bake.
  void set_obstacles(std::span<const Obstacle> obstacles);
  void set_hook(SightHook hook);

  // A target inside foliage and below its top is hidden.
  bool clear(Vec3 eye, Vec3 target) const;
  // As `clear`, but through foliage.
  bool clear_to_fire(Vec3 eye, Vec3 target) const;
  // Whether any of the targets is clear. Faster than a call for each when they lie close together.
  bool any_clear(Vec3 eye, std::span<const Vec3> targets) const;

  // True on a flat level with no hook, where screens that rise from y = 0 and foliage decide all sight.
  bool screens_only() const;
  // Appends each screen that may overlap the box, once.
  void screens_in(Box2 box, Vector<Screen>& found) const;
  bool in_foliage(Vec3 point) const;

  const Level& level() const { return *level_; }
  bool hooked() const { return hook_.clear != nullptr; }
  // What one ray of this length costs, in the units of base/budget.hpp.
  std::uint32_t work_of_ray(double metres) const;
  // The level's obstacles, and those that have come since.
  const PrismSet& fixed() const;
  const PrismSet& added() const { return *added_; }

 private:
  struct Baked;
  Sight(Shared<Level> level, Baked baked);
  bool built_in_clear(Vec3 eye, std::span<const Vec3> targets, bool fire) const;

  Shared<Level> level_;
  Shared<Baked> baked_;
  Shared<PrismSet> added_;
  SightHook hook_;
};

}  // namespace covey
