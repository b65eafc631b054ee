// Short ways to fill a world, run it and measure it.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "base/vec.hpp"
#include "covey/world.hpp"
#include "support/helpers.hpp"
#include "support/shapes.hpp"

namespace covey::test {

inline constexpr double kStep = 0.05;

inline Map baked(Level level, const Body& body = {}) { return must(Map::bake(std::move(level), {.bodies = {body}})); }

inline Vector<Vec3> ranks(Vec2 corner, int columns, int rows, double gap) {
  Vector<Vec3> places;
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) places.push_back(on_ground(corner.x + column * gap, corner.z + row * gap));
  }
  return places;
}

inline Order move_to(double x, double z, double within = 1, bool exit = false) {
  return {.type = OrderType::move, .goal = on_ground(x, z), .within = within, .exit = exit};
}

inline Threat guard(double x, double z, Vec2 facing, double fov = 120, double range = 60) {
  return {.position = on_ground(x, z), .facing = facing, .view = {fov, range}};
}

inline std::vector<AgentState> states(const World& world, GroupId group) {
  std::vector<AgentState> all;
  for (const AgentId id : must(world.members(group))) all.push_back(must(world.agent(id)));
  return all;
}

inline bool all_arrived(const World& world, GroupId group) {
  const std::vector<AgentState> all = states(world, group);
  return std::all_of(all.begin(), all.end(), [](const AgentState& state) { return state.arrived; });
}

// Between the centres of any two agents on one floor.
inline double least_gap(const World& world) {
  std::vector<AgentPose> poses(world.agent_slots());
  world.copy_poses(poses);
  double least = kUnlimited;
  for (std::size_t i = 0; i < poses.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (poses[i].alive && poses[j].alive) least = std::min(least, distance(poses[i].position, poses[j].position));
    }
  }
  return least;
}

struct Log {
  std::vector<Event> events;

  std::size_t count(EventType type) const {
    return static_cast<std::size_t>(
        std::count_if(events.begin(), events.end(), [&](const Event& event) { return event.type == type; }));
  }
  const Event& last(EventType type) const {
    const auto found =
        std::find_if(events.rbegin(), events.rend(), [&](const Event& event) { return event.type == type; });
    if (found == events.rend()) throw std::runtime_error("no such event");
    return *found;
  }
};

// Steps for this long, or until `done`, which is asked after each step.
inline Log run(World& world, double seconds, const std::function<bool()>& done = {}) {
  Log log;
  for (const double end = world.time() + seconds; world.time() < end - kStep / 2;) {
    must(world.step(kStep));
    log.events.insert(log.events.end(), world.events().begin(), world.events().end());
    if (done && done()) break;
  }
  return log;
}

}  // namespace covey::test
