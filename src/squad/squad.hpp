// The state of one squad.
#pragma once

#include "base/index.hpp"
#include "sight/watch.hpp"
#include "squad/briefing.hpp"

namespace covey {

// Why a squad decided as it did. Stored as a number, so new ones go at the end.
enum class Reason : std::uint8_t {
  none,
  unopposed,
  way_is_safe,
  way_is_watched,
  strong_enough,
  outnumbered,
  badly_outnumbered,
  no_opening,
  told_to_hide,
  overruled,
  target_struck,
  target_gone,
  target_unknown,
  kCount
};
const char* sentence_for(Reason reason);

struct Member {
  struct Aim {
    Enemy enemy;
    double aim = 0;
    bool seen = false;
  };

  AgentId agent;
  std::uint32_t number = 0;  // its place among the order's goals
  Errand errand;
  std::uint32_t next = 0;  // the stage that it stands at or makes for
  bool standing_at = false;
  double leaves = 0;   // the time at which it ends its wait there
  double risen = 0;    // seconds since it began to rise
  double stalled = 0;  // roughly the seconds for which it has made no headway
  double stamina = kUnlimited;
  double hazard = 0;
  Gait gait = Gait::walk;
  Activity activity = Activity::halted;
  bool crouched = false, arrived = false;
  Enemy target;
  Vector<Aim> aims;  // those above 0

  bool done() const { return next + 1 >= errand.stages.size() && (standing_at || errand.stages.empty()); }
  std::optional<Vec3> post() const {
    return errand.stages.empty() ? std::nullopt : std::optional(errand.stages.back().waypoint.position);
  }
};

// An enemy as it was when last seen.
struct Memory {
  Enemy enemy;
  Vec3 position;
  Vec2 facing;
  double time = 0;
};

struct Squad {
  enum class Urge : std::uint8_t {
    none,
    review,  // plan again if anything has changed, and keep the old plan unless the new is clearly better
    replan,  // the old plan will not do
  };

  bool exists = false;
  Vector<Member> members;
  Vector<Memory> memories;
  Mission mission = Mission::move;
  bool target_settled = false;  // its attack is over
  bool second_half = false, bounding = false, told_unreachable = false, no_opening = false;
  std::optional<Decision> overruled;
  Decision decision = Decision::advance;
  Reason reason = Reason::none;
  double own_strength = 0, enemy_strength = 0, judged_at = 0;
  Urge urge = Urge::none;
  double due = 0;  // the time of its next review
  std::uint64_t roster = 0,
                picture = 0;  // hashes of the enemies that it knows: who they are, and where when it planned
  std::uint64_t map_revision = 0;
  std::uint32_t orders = 0;    // that it has had
  std::optional<Vec3> midway;  // of the way that it is on
};

// A threat, or a member of a team, in this step.
struct Foe {
  Enemy enemy;
  const Threat* threat;  // for a member, its weapon
  Watcher watcher;
  Vec3 feet;
  std::uint32_t team;  // 0 for a threat, which is every squad's enemy
  bool suppressed = false;
};

template <class Archive> void fields(Archive& archive, Like<Enemy> auto& enemy) { archive(enemy.threat, enemy.agent); }
template <class Archive> void fields(Archive& archive, Like<Member::Aim> auto& aim) {
  archive(aim.enemy, aim.aim, aim.seen);
}
template <class Archive> void fields(Archive& archive, Like<Memory> auto& memory) {
  archive(memory.enemy, memory.position, memory.facing, memory.time);
}
template <class Archive> void fields(Archive& archive, Like<Member> auto& m) {
  archive(m.agent, m.number, m.errand, m.next, m.standing_at, m.leaves, m.risen, m.stalled, m.stamina, m.hazard, m.gait,
          m.activity, m.crouched, m.arrived, m.target, m.aims);
}
template <class Archive> void fields(Archive& archive, Like<Squad> auto& s) {
  archive(s.exists, s.members, s.memories, s.mission, s.target_settled, s.second_half, s.bounding, s.told_unreachable,
          s.no_opening, s.overruled, s.decision, s.reason, s.own_strength, s.enemy_strength, s.judged_at, s.urge, s.due,
          s.roster, s.picture, s.map_revision, s.orders, s.midway);
}

}  // namespace covey
