// A flock or a squad.
#pragma once

#include <cstdint>

#include "covey/fight.hpp"
#include "covey/flight.hpp"
#include "covey/flock.hpp"
#include "covey/guard.hpp"
#include "covey/senses.hpp"
#include "covey/squad.hpp"
#include "covey/threat.hpp"

namespace covey {

enum class GroupKind : std::uint8_t { flock, squad };

struct GroupDef {
  String name = {};
  GroupKind kind = GroupKind::flock;
  Body body = {};
  double speed = kUnlimited;  // a cap on every gait; flocks run, up to it
  double caution = 100;       // seconds that one unit of hazard is worth
  double variety = 0;         // squads: see RouteRequest::variety
  AreaFilter filter = {};
  Steering steering = {};
  Tactics tactics = {};  // squads only
  // Each member of a group with a team is a threat to the squads of every other team. 0 takes no side.
  std::uint32_t team = 0;
  // How each member sees and shoots: as a threat to other teams, and when a squad looks out or gives covering fire.
  // Its name, position, facing, eye height, patrol and sweep are not used.
  Threat weapon = {};
  std::int32_t planning_priority = 0;  // when the planning budget is short, groups with more are served first
  std::uint64_t user_data = 0;
  Vector<TagCost> costs = {};
  // Its members notice those of other teams, through the view of `weapon`, whatever its order. Guards always do.
  bool observes = false;
  Senses senses = {};
  Guarding guarding = {};  // squads only
  Fighting fighting = {};  // squads only
  // Flocks only: its members fly or swim, and the heights of their positions and goals are exact.
  std::optional<Flight> flight = {};
};

// Messages name the field, such as `tactics.spacing`.
Status validate(const GroupDef& def);

}  // namespace covey
