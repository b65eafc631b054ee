// What the flying members of one flock share, and what each keeps besides its body.
#pragma once

#include "air/airspace.hpp"
#include "body/group_state.hpp"

namespace covey {

inline constexpr float kNoWallGap = 1e6F;  // metres

struct AirWay {
  std::uint32_t serial = 0;
  std::uint32_t stop = kNone;  // which of the order's goals or points it leads to, or kNone for the flock's aim
  Vec3 goal;
  double made_at = 0;  // the time of the map that it was searched on
  bool reaches_goal = false;
  Vector<Vec3> points;
};

// By agent. A flyer in open air with no goal never reads it.
struct FlyerProgress {
  std::uint32_t way = 0;  // a serial, or 0 for none
  std::uint32_t next = 0;
  std::array<float, 3> wall = {};  // the normal of the solid that it last saw ahead
  float wall_gap = kNoWallGap;
  float wanted_y = 0;     // of the velocity of one that the game moves
  bool has_spot = false;  // its target is a place of its own, at which to rest or to land
  bool trapped = false;

  Vec3 wall_normal() const { return {wall[0], wall[1], wall[2]}; }
  void set_wall(Vec3 normal, double gap) {
    wall = {static_cast<float>(normal.x), static_cast<float>(normal.y), static_cast<float>(normal.z)};
    wall_gap = static_cast<float>(gap);
  }
};

struct AirFlock {
  Vec3 aim;           // its goal, its target, or the air over where it lands
  Vec3 landing;       // on the ground
  Vec3 settled_goal;  // where the goal was when those that had halted were last told of a move
  Vec3 middle;        // of its flyers in the last step
  Vec2 course = {1, 0};
  Vec3 scare;               // what last put it up
  bool is_scared = false;   // its order is to land, but it may not yet
  double scared_until = 0;  // a time
  Vector<AirWay> ways;      // in order of serial
  std::uint32_t last_serial = 0;
  std::uint64_t threats_revision = 0;
  double map_changed_at = -1, threats_changed_at = -1;  // times
  bool told_unreachable = false;

  // Not stored: these follow from the rest before each step.
  Flight flight;  // with its band lowered to the ground while it lands
  Airspace space;
  bool is_landing = false;
  bool is_cautious = false;
  Vector<Vec3> dangers;     // what it flees
  double cloud_radius = 0;  // of a ball that holds it loosely; 0 for one member
  double straying_metres = 0;
  double sin_climb = 1, tan_climb = 1;
  double sight_metres = 0;  // how far ahead a member looks for solids
  bool may_need_ways = true;
  Vector<std::uint32_t> waiting;  // the members that need a way, in this step
  std::uint32_t served = 0;       // how many of them have been dealt with

  const AirWay* find_way(std::uint32_t serial) const {
    const auto is_before = [](const AirWay& way, std::uint32_t wanted) { return way.serial < wanted; };
    const auto found = std::lower_bound(ways.begin(), ways.end(), serial, is_before);
    return found != ways.end() && found->serial == serial ? &*found : nullptr;
  }
};

struct AirDestination {
  Vec3 point;
  std::uint32_t stop = kNone;
};

// Nothing for a member that takes no way.
std::optional<AirDestination> destination_of(const GroupState& group, const AirFlock& flock, const MovingBody& body);
// The air just over a place on the ground.
Vec3 approach_to(const GroupState& group, const AirFlock& flock, Vec3 ground);

}  // namespace covey
