// Ground and measures that the squad tests share.
#pragma once

#include "support/worlds.hpp"

namespace covey::test {

inline GroupDef squad_with(Tactics tactics = {}) { return {.kind = GroupKind::squad, .tactics = tactics}; }

inline SquadReport report_of(const World& world, GroupId group) {
  SquadReport report;
  must(world.squad(group, report));
  return report;
}

inline double mean_hazard(const World& world, GroupId group) {
  double sum = 0;
  for (const AgentState& state : states(world, group)) sum += state.hazard;
  return sum / static_cast<double>(states(world, group).size());
}

// Houses on both sides of a road, at whose end a post can stand at (66, 30).
inline Level outpost() {
  return field(90, 60,
               {block(18, 25, 20, 35), block(32, 12, 42, 18), block(32, 42, 42, 48), block(50, 14, 60, 20),
                block(50, 40, 60, 46)});
}

inline Order attack(ThreatId target) {
  return {.type = OrderType::attack, .goal = on_ground(84, 30), .within = 5, .target_threat = target};
}

inline int seen_count(const World& world, GroupId group) {
  int count = 0;
  for (const AgentState& state : states(world, group)) {
    for (const ThreatId id : world.threats())
      count += must(world.map().sees(must(world.threat(id)), world.time(), state.position, state.gait));
  }
  return count;
}

}  // namespace covey::test
