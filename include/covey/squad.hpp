// How a squad judges and cooperates.
#pragma once

#include <cstdint>

#include "covey/memory.hpp"
#include "covey/types.hpp"

namespace covey {

enum class Formation : std::uint8_t { column, line, wedge };
enum class Decision : std::uint8_t { advance, flank, hold, fall_back };

struct Tactics {
  Formation formation = Formation::column;
  double spacing = 2.2;        // between members that have halted
  double replan_seconds = 3;   // between reviews of the plan
  bool bounding = false;       // cross open ground in turns, while the rest watch
  bool covering_fire = false;  // watchers slow a threat's aim
  bool pincer = false;         // a large squad attacks in two halves that arrive together
  bool omniscient = true;      // false: it knows only the threats that it has seen
  double memory_seconds = 20;  // after which it forgets a threat that it no longer sees
};

}  // namespace covey
