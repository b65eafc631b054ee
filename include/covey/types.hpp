// The small values that the whole API shares. Units are metres, seconds and degrees, and Y is up.
#pragma once

#include <cstdint>
#include <limits>

namespace covey {

inline constexpr double kUnlimited = std::numeric_limits<double>::infinity();
inline constexpr std::uint64_t kAllWork = UINT64_MAX;  // not max(), which <windows.h> makes a macro

// A point or a direction on the ground plane. Positive angles turn from +x toward +z.
struct Vec2 {
  double x = 0, z = 0;
  bool operator==(const Vec2&) const = default;
};

// As input, y only picks among floors: it need not be exact.
struct Vec3 {
  double x = 0, y = 0, z = 0;
  bool operator==(const Vec3&) const = default;
};

// As a height: on the lowest floor at that spot, whatever its height.
inline constexpr double kOnGround = -1e9;
constexpr Vec3 on_ground(double x, double z) { return {x, kOnGround, z}; }

struct Box2 {
  Vec2 min, max;
  bool operator==(const Box2&) const = default;
};

struct Box3 {
  Vec3 min, max;
  bool operator==(const Box3&) const = default;
};

// A boid's sensor or a guard's view, centred on the way its owner faces.
struct Sector {
  double angle = 270;  // the whole opening, in (0, 360]
  double radius = 6;
  bool operator==(const Sector&) const = default;
};

// A handle that goes stale when what it names is removed. The default names nothing.
template <class Tag> struct Id {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
  explicit operator bool() const { return generation != 0; }
  bool operator==(const Id&) const = default;
};

using ObstacleId = Id<struct ObstacleTag>;
using AreaId = Id<struct AreaTag>;
using LinkId = Id<struct LinkTag>;
using DoorId = Id<struct DoorTag>;
using ThreatId = Id<struct ThreatTag>;
using GroupId = Id<struct GroupTag>;
using AgentId = Id<struct AgentTag>;

enum class Gait : std::uint8_t { run, walk, crouch };
enum class Posture : std::uint8_t { stand, crouch };

struct Body {
  double radius = 0.4;
  double stand_height = 1.7;
  double crouch_height = 0.9;
  double walk_speed = 1.5;
  double run_speed = 4;
  double crouch_speed = 1;
  double rise_time = 0.5;       // from a crouch, on the spot and seen as standing
  double stamina = kUnlimited;  // seconds of running
  double recovery = 0.5;        // stamina regained in each second not running
  double visibility = 1;        // camouflage: a factor on the range at which threats see this body

  constexpr double speed(Gait gait) const {
    if (gait == Gait::run) return run_speed;
    return gait == Gait::walk ? walk_speed : crouch_speed;
  }
  constexpr double head_height(Gait gait) const { return gait == Gait::crouch ? crouch_height : stand_height; }
  bool operator==(const Body&) const = default;
};

// Which ground and links one query may use.
struct AreaFilter {
  std::uint32_t forbidden = 0;  // areas and links that have any of these tags are closed
  bool operator==(const AreaFilter&) const = default;
};

// Sways the choice of way: each second on an area or a link that has any of these tags counts as `factor` seconds.
// Where several apply, their factors multiply. Speeds, and the seconds and scores that are reported, stay true.
struct TagCost {
  std::uint32_t tags = 0;
  double factor = 1;  // from 0.01 to 1,000: 5 shuns water, and 0.5 prefers roads
  bool operator==(const TagCost&) const = default;
};

}  // namespace covey
