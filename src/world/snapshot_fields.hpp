// How groups and their orders are stored: see base/record.hpp. Whoever reads them must then validate them.
#pragma once

#include "air/airspace.hpp"
#include "covey/world.hpp"
#include "map/map_changes.hpp"
#include "perception/senses_fields.hpp"
#include "sight/threat_fields.hpp"
#include "squad/tactics_fields.hpp"

namespace covey {

struct StoredGroup {
  GroupDef def;
  Order order;
  Vector<std::uint32_t> members;  // agents' indices, in the order in which they were added
};

struct StoredStance {
  AgentId agent;
  Stance stance;
};

inline EnumNames<GroupKind, 2> stored_names(GroupKind /*kind*/) {
  return {{{GroupKind::flock, "flock"}, {GroupKind::squad, "squad"}}};
}

inline EnumNames<OrderType, 14> stored_names(OrderType /*type*/) {
  return {{{OrderType::idle, "idle"},
           {OrderType::move, "move"},
           {OrderType::roam, "roam"},
           {OrderType::follow, "follow"},
           {OrderType::chase, "chase"},
           {OrderType::intercept, "intercept"},
           {OrderType::seek, "seek"},
           {OrderType::flee, "flee"},
           {OrderType::evade, "evade"},
           {OrderType::wander, "wander"},
           {OrderType::hide, "hide"},
           {OrderType::attack, "attack"},
           {OrderType::guard, "guard"},
           {OrderType::engage, "engage"}}};
}

template <class Archive> void fields(Archive& archive, Like<FlockWeights> auto& weights) {
  archive("cohesion", weights.cohesion);
  archive("alignment", weights.alignment);
  archive("separation", weights.separation);
  archive("obstacles", weights.obstacles);
  archive("goal", weights.goal);
}

// The force hook is the game's own, and is not stored.
template <class Archive> void fields(Archive& archive, Like<Steering> auto& steering) {
  archive("sensors", steering.sensors);
  archive("walls_block_sensors", steering.walls_block_sensors);
  archive("weights", steering.weights);
  archive("turn_rate", steering.turn_rate);
  archive("acceleration", steering.acceleration);
  archive("avoidance", steering.avoidance);
  archive("priority", steering.priority);
  archive("time_gap", steering.time_gap);
  archive("holds_ground", steering.holds_ground);
  archive("turning_radius", steering.turning_radius);
  archive("cohesion_scale", steering.cohesion_scale);
  archive("drop_back", steering.drop_back);
}

template <class Archive> void fields(Archive& archive, Like<GroupDef> auto& def) {
  archive("name", def.name);
  archive("kind", def.kind);
  archive("body", def.body);
  archive("speed", def.speed);
  archive("caution", def.caution);
  archive("variety", def.variety);
  archive("filter", def.filter);
  archive("costs", def.costs);
  archive("steering", def.steering);
  archive("tactics", def.tactics);
  archive("team", def.team);
  archive("weapon", def.weapon);
  archive("planning_priority", def.planning_priority);
  archive("user_data", def.user_data);
  archive("observes", def.observes);
  archive("senses", def.senses);
  archive("guarding", def.guarding);
  archive("fighting", def.fighting);
  archive("flight", def.flight);
}

template <class Archive> void fields(Archive& archive, Like<Order> auto& order) {
  archive("type", order.type);
  archive("goal", order.goal);
  archive("goals", order.goals);
  archive("points", order.points);
  archive("within", order.within);
  archive("exit", order.exit);
  archive("target_group", order.target_group);
  archive("target_threat", order.target_threat);
  archive("reach", order.reach);
  archive("facing", order.facing);
  if (Archive::kReads || order.land) archive("land", order.land);
}

template <class Archive> void fields(Archive& archive, Like<StoredGroup> auto& group) {
  archive("def", group.def);
  archive("order", group.order);
  archive("members", group.members);
}

template <class Archive> void fields(Archive& archive, Like<StoredStance> auto& stored) {
  archive("agent", stored.agent);
  archive("posture", stored.stance.posture);
  archive("look", stored.stance.look);
}

template <class Archive> void fields(Archive& archive, Like<MapChange> auto& change) {
  archive("box", change.box);
  archive("closes", change.closes);
  archive("opens", change.opens);
  archive("sight", change.sight);
}

}  // namespace covey
