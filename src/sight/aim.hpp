// How a threat's aim builds and fades, and the hazard that comes of it.
#pragma once

#include <algorithm>

#include "covey/threat.hpp"

namespace covey {

inline constexpr double kSnapShot = 0.2;  // the share of its hit rate that a threat has before it aims

// Advances `aim` by `seconds` at one closeness (0 when unseen), and returns the hazard of that time.
inline double spend_in_view(const Threat& threat, double closeness, double seconds, double& aim) {
  if (closeness <= 0) {
    aim = std::max(0.0, aim - seconds / threat.forget_time);
    return 0;
  }
  const double rising = std::min(seconds, (1 - aim) * threat.aim_time);
  const double after = std::min(1.0, aim + rising / threat.aim_time);
  const double aimed_seconds = rising * (aim + after) / 2 + (seconds - rising);
  aim = after;
  return threat.hit_rate * closeness * (kSnapShot * seconds + (1 - kSnapShot) * aimed_seconds);
}

}  // namespace covey
