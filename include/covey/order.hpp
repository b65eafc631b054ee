// What a group is told to do.
#pragma once

#include <cstdint>

#include "covey/memory.hpp"
#include "covey/types.hpp"

namespace covey {

enum class OrderType : std::uint8_t {
  idle,       // stand, and make way for others
  move,       // go to `goal`, or each member to its own of `goals`
  roam,       // flock behind whoever leads
  follow,     // run through `points` as a player would, giving way to nobody
  chase,      // head for where `target_group` is
  intercept,  // head for where `target_group` can first be met
  seek,       // head for `goal` at full speed, and never settle
  flee,       // get away from `goal`
  evade,      // get away from where `target_group` is going
  wander,     // stroll, each member on its own
  hide,       // squads: take the best cover nearby
  attack,     // squads: strike `target_threat` unseen from within `reach`, and go on to `goal`
  guard,      // squads: walk a beat through `points`, or else keep the posts where the members stand
  engage,     // squads: fight `target_group` or `target_threat` from cover
};

struct Order {
  OrderType type = OrderType::idle;
  Vec3 goal = {};
  Vector<Vec3> goals = {};   // one for each member, in the order in which they were added
  Vector<Vec3> points = {};  // for `follow` and `guard`
  double within = 1;         // a member has arrived once it first comes this near its goal
  bool exit = false;         // a member leaves the world on arrival
  GroupId target_group = {};
  ThreatId target_threat = {};
  double reach = 10;  // for `attack`; for `flee` and `evade`, the distance that feels safe
  Vec2 facing = {};   // for `guard` at a post; with none, each member keeps the heading that it has
  bool land = false;  // a flock that flies comes down to the mesh, and carries out the order on foot
  bool operator==(const Order&) const = default;
};

}  // namespace covey
