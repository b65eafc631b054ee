// A world that uses every part of the core, and the hash that it must have on every platform.
#pragma once

#include "covey/world.hpp"

namespace covey::test {

inline constexpr std::uint64_t kExpectedHash = 0xE6E1D2AC5E31C618ULL;
inline constexpr int kEveryPartSteps = 240;

inline Map every_part_map(Vec2 shift = {}) {
  const auto box = [&](double x0, double z0, double x1, double z1) {
    return Ring{{shift.x + x0, shift.z + z0},
                {shift.x + x1, shift.z + z0 + 0.25},
                {shift.x + x1, shift.z + z1},
                {shift.x + x0, shift.z + z1}};
  };
  Level level = {.bounds = {shift, {shift.x + 90, shift.z + 60}}};
  level.obstacles = {{box(18, 25, 20, 35)},
                     {box(32, 12, 42, 18)},
                     {box(32, 42, 42, 48)},
                     {box(50, 14, 60, 20)},
                     {box(50, 38, 51, 46), {}, 1.2},
                     {box(24, 4, 28, 9), {}, 2, ObstacleKind::foliage},
                     {box(72, 40, 74, 61), {}, 1, ObstacleKind::water}};
  level.areas = {{.polygon = box(40, 22, 48, 36), .speed = 0.5}, {.polygon = box(0, 50, 60, 58), .visibility = 0.5}};
  level.links = {{on_ground(shift.x + 71, shift.z + 54), on_ground(shift.x + 75, shift.z + 54), true, 1}};
  return *Map::bake(std::move(level), {.bodies = {Body{}, Body{.radius = 0.25}}});
}

// Every call here is valid, and a failed one would show in the hash.
inline World every_part_world(const WorldDef& hooks, Vec2 shift = {}) {
  WorldDef def = hooks;
  def.seed = 11;
  def.hits = true;
  def.planning_work = 6000;
  World world(every_part_map(shift), def);
  const auto at = [&](double x, double z) { return on_ground(shift.x + x, shift.z + z); };
  const auto ranks = [&](double x, double z, int columns, int rows, double gap) {
    Vector<Vec3> places;
    for (int column = 0; column < columns; ++column) {
      for (int row = 0; row < rows; ++row) places.push_back(at(x + column * gap, z + row * gap));
    }
    return places;
  };
  const ThreatId post =
      *world.add_threat({.position = at(66, 30), .facing = {-1, 0}, .view = {100, 45}, .hearing = 8, .sweep = {40, 9}});
  static_cast<void>(world.add_threat({.position = at(62, 5), .view = {90, 25}, .patrol = {{at(85, 8)}}}));
  const auto add = [&](const GroupDef& group, const Vector<Vec3>& members, const Order& order) {
    return *world.add_group(group, members, order);
  };
  add({.kind = GroupKind::squad, .variety = 0.2, .tactics = {.pincer = true}, .team = 1}, ranks(4, 28, 2, 2, 2.5),
      {.type = OrderType::attack, .goal = at(84, 30), .within = 5, .target_threat = post});
  add({.kind = GroupKind::squad, .body = {.stamina = 6}, .tactics = {.bounding = true, .covering_fire = true}},
      ranks(4, 6, 2, 2, 2.5), {.type = OrderType::move, .goal = at(84, 20), .within = 5});
  add({.kind = GroupKind::squad, .tactics = {.omniscient = false}, .team = 2}, ranks(54, 30, 1, 2, 2.5),
      {.type = OrderType::hide});
  add({.body = {.radius = 0.25}}, ranks(52, 50, 20, 12, 0.7),
      {.type = OrderType::move, .goal = at(85, 55), .within = 3, .exit = true});
  add({.steering = {.sensors = {{60, 8}, {300, 2}}, .walls_block_sensors = true}}, ranks(4, 42, 10, 8, 1.3),
      {.type = OrderType::roam});
  const GroupId prey =
      add({.speed = 3}, ranks(30, 24, 1, 1, 1), {.type = OrderType::follow, .points = {at(55, 24), at(55, 5)}});
  add({}, ranks(35, 3, 2, 2, 1.5), {.type = OrderType::intercept, .target_group = prey});
  add({.steering = {.avoidance = false}}, ranks(78, 30, 3, 3, 1), {.type = OrderType::wander});
  const GroupId guards = add({.kind = GroupKind::squad, .team = 3, .senses = {.lose_seconds = 0.5}},
                             ranks(38, 39, 2, 1, 3), {.type = OrderType::guard, .points = {at(28, 39), at(46, 39)}});
  add({.kind = GroupKind::squad, .team = 4}, ranks(78, 14, 1, 2, 3),
      {.type = OrderType::engage, .target_group = guards});
  const GroupDef birds = {.body = {.radius = 0.25}, .flight = Flight{.low = 1, .high = 2.5}};
  add(birds, ranks(10, 27, 4, 5, 1), {.type = OrderType::move, .goal = at(28, 30), .within = 2});
  add({.body = birds.body, .flight = Flight{.least_speed = 2, .scare_distance = 5}}, ranks(12, 12, 6, 6, 1),
      {.type = OrderType::wander, .land = true});
  static_cast<void>(world.set_guard_state((*world.members(guards))[0], GuardState::searching, at(25, 20)));
  return world;
}

// Step number `step`, from 0, with the changes that fall on it.
inline void step_every_part(World& world, int step) {
  const Vec2 corner = world.map().level().bounds.min;
  const Ring crate = {{corner.x + 26, corner.z + 20}, {corner.x + 29, corner.z + 21}, {corner.x + 27, corner.z + 24}};
  if (step == 30) static_cast<void>(world.map().add_obstacle({crate}));
  if (step == 110) static_cast<void>(world.map().move_obstacle(world.map().obstacles()[0], {1.5, 0, 3}));
  if (step == 60) static_cast<void>(world.remove_agent(world.agent_at(20)));
  if (step == 70) static_cast<void>(world.add_agent(world.groups()[4], on_ground(corner.x + 10, corner.z + 40)));
  static_cast<void>(world.step(0.05));
}

inline std::uint64_t every_part_hash(const WorldDef& hooks = {}) {
  World world = every_part_world(hooks);
  for (int step = 0; step < kEveryPartSteps; ++step) step_every_part(world, step);
  return world.state_hash();
}

}  // namespace covey::test
