// What a squad's planning starts from, and what it ends with. A snapshot stores the briefing and the work done.
#pragma once

#include "base/bytes.hpp"
#include "covey/group.hpp"
#include "covey/route.hpp"
#include "sight/threat_fields.hpp"

namespace covey {

enum class Mission : std::uint8_t { move, attack, hide, fall_back };

struct Briefing {
  struct Soldier {
    AgentId agent;
    Vec3 position;
    Condition condition;
    std::optional<Vec3> goal;  // its own, in place of the squad's
    std::optional<Vec3> post;  // that it has reserved
    bool arrived = false;
  };

  Mission mission = Mission::move;
  Body body;  // with the group's cap on its speeds
  AreaFilter filter;
  Tactics tactics;
  double caution = 0, variety = 0;
  std::uint64_t seed = 0;
  double time = 0;  // at which they will set out
  Vec3 goal;
  double within = 0;
  std::uint32_t target = 0;  // among the threats
  double reach = 0;
  bool direct = false;       // it has been told to advance, so it minds only time
  bool second_half = false;  // whose turn it is to bound
  Vector<Soldier> soldiers;
  Vector<Threat> threats;
  Vector<Aversion> aversions;
  Vector<Vec3> taken;          // by other squads
  Vector<Waypoint> old_route;  // what is left of the rearmost one's plan; empty if any new plan will do
};

// A waypoint, and the time at which its wait ends.
struct Stage {
  Waypoint waypoint;
  double departure = 0;
};

struct Errand {
  Vector<Stage> stages;  // empty: it stays where it is
  Activity at_end = Activity::halted;
  bool crouches = false;  // at the end
};

struct Plan {
  Vector<Errand> errands;  // one for each soldier
  bool keep_old = false;   // the new plan is not clearly better
  bool unreachable = false;
  bool no_opening = false;  // there is nowhere to strike from unseen
  bool detours = false;
  std::optional<Vec3> midway;
  bool bound = false;  // it ends after one bound
};

template <class Archive> void fields(Archive& archive, Like<Tactics> auto& tactics) {
  archive(tactics.formation, tactics.spacing, tactics.replan_seconds, tactics.odds, tactics.bounding,
          tactics.covering_fire, tactics.pincer, tactics.omniscient, tactics.memory_seconds);
}
template <class Archive> void fields(Archive& archive, Like<Waypoint> auto& point) {
  archive(point.position, point.gait, point.wait, point.link);
}
template <class Archive> void fields(Archive& archive, Like<Stage> auto& stage) {
  archive(stage.waypoint, stage.departure);
}
template <class Archive> void fields(Archive& archive, Like<Errand> auto& errand) {
  archive(errand.stages, errand.at_end, errand.crouches);
}
template <class Archive> void fields(Archive& archive, Like<Aversion> auto& aversion) {
  archive(aversion.centre, aversion.radius, aversion.cost);
}
template <class Archive> void fields(Archive& archive, Like<Briefing::Soldier> auto& soldier) {
  archive(soldier.agent, soldier.position, soldier.condition.stamina, soldier.condition.crouched,
          soldier.condition.aims, soldier.goal, soldier.post, soldier.arrived);
}
template <class Archive> void fields(Archive& archive, Like<Briefing> auto& b) {
  archive(b.mission, b.body, b.filter, b.tactics, b.caution, b.variety, b.seed, b.time, b.goal, b.within, b.target,
          b.reach, b.direct, b.second_half, b.soldiers, b.threats, b.aversions, b.taken, b.old_route);
}

Status validate(const Tactics& tactics);

}  // namespace covey
