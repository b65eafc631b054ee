// How threats are stored: see base/bytes.hpp. Whoever reads one must then validate it.
#pragma once

#include "base/bytes.hpp"
#include "covey/threat.hpp"

namespace covey {

template <class Archive> void fields(Archive& archive, Like<Patrol> auto& patrol) {
  archive(patrol.points, patrol.speed);
}
template <class Archive> void fields(Archive& archive, Like<Sweep> auto& sweep) { archive(sweep.angle, sweep.period); }
template <class Archive> void fields(Archive& archive, Like<Threat> auto& threat) {
  archive(threat.name, threat.position, threat.facing, threat.view, threat.awareness, threat.hearing, threat.eye_height,
          threat.aim_time, threat.forget_time, threat.hit_rate, threat.strength, threat.patrol, threat.sweep);
}

}  // namespace covey
