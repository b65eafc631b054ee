// A flock or a squad.
#pragma once

#include <cstdint>

#include "covey/flock.hpp"
#include "covey/squad.hpp"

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
};

}  // namespace covey
