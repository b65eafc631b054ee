// The words that scenes, traces and the command line use for each enum, in the enum's order.
#pragma once

#include <array>
#include <string_view>

#include "covey/level_file.hpp"
#include "covey/world.hpp"

namespace covey {

template <class... Words> constexpr auto words(Words... list) {
  return std::array<std::string_view, sizeof...(Words)>{list...};
}

inline constexpr auto kGaitNames = words("run", "walk", "crouch");
inline constexpr auto kPostureNames = words("stand", "crouch");
inline constexpr auto kPeekNames = words("none", "rise", "lean_left", "lean_right");
inline constexpr auto kPlannerNames = words("best", "shortest", "cover");
inline constexpr auto kObstacleKindNames = words("wall", "foliage", "water");
inline constexpr auto kLinkKindNames = words("jump", "ladder", "door");
inline constexpr auto kUpAxisNames = words("y", "z");
inline constexpr auto kGroupKindNames = words("flock", "squad");
inline constexpr auto kFormationNames = words("column", "line", "wedge");
inline constexpr auto kDecisionNames = words("advance", "flank", "hold", "fall_back");
inline constexpr auto kOrderNames =
    words("idle", "move", "roam", "follow", "chase", "intercept", "seek", "flee", "evade", "wander", "hide", "attack");
inline constexpr auto kEventNames =
    words("arrived", "left", "hit", "replan", "decision", "strike", "target_lost", "unreachable");

template <class Enum, std::size_t N>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, N>& names) {
  return names[static_cast<std::size_t>(value)];
}

}  // namespace covey
