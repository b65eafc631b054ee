// Holds each C++ enum to the values that the C headers have written. If one is moved or renumbered, this file does not
// compile, and if one is added, the compiler warns that a switch lacks it.
#pragma once

#include "covey/cover.hpp"
#include "covey/covey.h"
#include "covey/debug_draw.hpp"
#include "covey/level_file.hpp"
#include "covey/world.hpp"

#define COVEY_SAME(enumerator, constant)                                                    \
  case enumerator:                                                                          \
    static_assert(static_cast<int>(enumerator) == (constant), #constant " differs in C++"); \
    return true

namespace covey::c_api {

constexpr CoveyStatus status_of(ErrorCode code) {
  switch (code) {
    case ErrorCode::bad_input:
      break;
    case ErrorCode::stale_id:
      return COVEY_STALE_ID;
    case ErrorCode::off_mesh:
      return COVEY_OFF_MESH;
    case ErrorCode::no_route:
      return COVEY_NO_ROUTE;
    case ErrorCode::file:
      return COVEY_FILE;
    case ErrorCode::not_loaded:
      return COVEY_NOT_LOADED;
  }
  return COVEY_BAD_INPUT;
}

constexpr bool is_known(Gait value) {
  switch (value) {
    COVEY_SAME(Gait::run, COVEY_GAIT_RUN);
    COVEY_SAME(Gait::walk, COVEY_GAIT_WALK);
    COVEY_SAME(Gait::crouch, COVEY_GAIT_CROUCH);
  }
  return false;
}

constexpr bool is_known(Posture value) {
  switch (value) {
    COVEY_SAME(Posture::stand, COVEY_POSTURE_STAND);
    COVEY_SAME(Posture::crouch, COVEY_POSTURE_CROUCH);
  }
  return false;
}

constexpr bool is_known(ObstacleKind value) {
  switch (value) {
    COVEY_SAME(ObstacleKind::wall, COVEY_OBSTACLE_WALL);
    COVEY_SAME(ObstacleKind::foliage, COVEY_OBSTACLE_FOLIAGE);
    COVEY_SAME(ObstacleKind::water, COVEY_OBSTACLE_WATER);
  }
  return false;
}

constexpr bool is_known(LinkKind value) {
  switch (value) {
    COVEY_SAME(LinkKind::jump, COVEY_LINK_JUMP);
    COVEY_SAME(LinkKind::ladder, COVEY_LINK_LADDER);
    COVEY_SAME(LinkKind::door, COVEY_LINK_DOOR);
    COVEY_SAME(LinkKind::drop, COVEY_LINK_DROP);
    COVEY_SAME(LinkKind::vault, COVEY_LINK_VAULT);
    COVEY_SAME(LinkKind::climb, COVEY_LINK_CLIMB);
  }
  return false;
}

constexpr bool is_known(UpAxis value) {
  switch (value) {
    COVEY_SAME(UpAxis::y, COVEY_UP_Y);
    COVEY_SAME(UpAxis::z, COVEY_UP_Z);
  }
  return false;
}

constexpr bool is_known(Planner value) {
  switch (value) {
    COVEY_SAME(Planner::best, COVEY_PLANNER_BEST);
    COVEY_SAME(Planner::shortest, COVEY_PLANNER_SHORTEST);
    COVEY_SAME(Planner::cover, COVEY_PLANNER_COVER);
  }
  return false;
}

constexpr bool is_known(Peek value) {
  switch (value) {
    COVEY_SAME(Peek::none, COVEY_PEEK_NONE);
    COVEY_SAME(Peek::rise, COVEY_PEEK_RISE);
    COVEY_SAME(Peek::lean_left, COVEY_PEEK_LEAN_LEFT);
    COVEY_SAME(Peek::lean_right, COVEY_PEEK_LEAN_RIGHT);
  }
  return false;
}

constexpr bool is_known(DrawStyle value) {
  switch (value) {
    COVEY_SAME(DrawStyle::mesh, COVEY_DRAW_MESH);
    COVEY_SAME(DrawStyle::border, COVEY_DRAW_BORDER);
    COVEY_SAME(DrawStyle::link, COVEY_DRAW_LINK);
    COVEY_SAME(DrawStyle::cover_high, COVEY_DRAW_COVER_HIGH);
    COVEY_SAME(DrawStyle::cover_low, COVEY_DRAW_COVER_LOW);
    COVEY_SAME(DrawStyle::sector, COVEY_DRAW_SECTOR);
    COVEY_SAME(DrawStyle::route_run, COVEY_DRAW_ROUTE_RUN);
    COVEY_SAME(DrawStyle::route_walk, COVEY_DRAW_ROUTE_WALK);
    COVEY_SAME(DrawStyle::route_crouch, COVEY_DRAW_ROUTE_CROUCH);
    COVEY_SAME(DrawStyle::belief, COVEY_DRAW_BELIEF);
  }
  return false;
}

constexpr bool is_known(Formation value) {
  switch (value) {
    COVEY_SAME(Formation::column, COVEY_FORMATION_COLUMN);
    COVEY_SAME(Formation::line, COVEY_FORMATION_LINE);
    COVEY_SAME(Formation::wedge, COVEY_FORMATION_WEDGE);
    COVEY_SAME(Formation::slots, COVEY_FORMATION_SLOTS);
  }
  return false;
}

constexpr bool is_known(GroupKind value) {
  switch (value) {
    COVEY_SAME(GroupKind::flock, COVEY_GROUP_FLOCK);
    COVEY_SAME(GroupKind::squad, COVEY_GROUP_SQUAD);
  }
  return false;
}

constexpr bool is_known(OrderType value) {
  switch (value) {
    COVEY_SAME(OrderType::idle, COVEY_ORDER_IDLE);
    COVEY_SAME(OrderType::move, COVEY_ORDER_MOVE);
    COVEY_SAME(OrderType::roam, COVEY_ORDER_ROAM);
    COVEY_SAME(OrderType::follow, COVEY_ORDER_FOLLOW);
    COVEY_SAME(OrderType::chase, COVEY_ORDER_CHASE);
    COVEY_SAME(OrderType::intercept, COVEY_ORDER_INTERCEPT);
    COVEY_SAME(OrderType::seek, COVEY_ORDER_SEEK);
    COVEY_SAME(OrderType::flee, COVEY_ORDER_FLEE);
    COVEY_SAME(OrderType::evade, COVEY_ORDER_EVADE);
    COVEY_SAME(OrderType::wander, COVEY_ORDER_WANDER);
    COVEY_SAME(OrderType::hide, COVEY_ORDER_HIDE);
    COVEY_SAME(OrderType::attack, COVEY_ORDER_ATTACK);
    COVEY_SAME(OrderType::guard, COVEY_ORDER_GUARD);
    COVEY_SAME(OrderType::engage, COVEY_ORDER_ENGAGE);
  }
  return false;
}

constexpr bool is_known(Decision value) {
  switch (value) {
    COVEY_SAME(Decision::advance, COVEY_DECISION_ADVANCE);
    COVEY_SAME(Decision::flank, COVEY_DECISION_FLANK);
    COVEY_SAME(Decision::hold, COVEY_DECISION_HOLD);
    COVEY_SAME(Decision::fall_back, COVEY_DECISION_FALL_BACK);
  }
  return false;
}

constexpr bool is_known(Activity value) {
  switch (value) {
    COVEY_SAME(Activity::halted, COVEY_ACTIVITY_HALTED);
    COVEY_SAME(Activity::moving, COVEY_ACTIVITY_MOVING);
    COVEY_SAME(Activity::waiting, COVEY_ACTIVITY_WAITING);
    COVEY_SAME(Activity::hiding, COVEY_ACTIVITY_HIDING);
    COVEY_SAME(Activity::watching, COVEY_ACTIVITY_WATCHING);
    COVEY_SAME(Activity::firing, COVEY_ACTIVITY_FIRING);
    COVEY_SAME(Activity::exposed, COVEY_ACTIVITY_EXPOSED);
  }
  return false;
}

constexpr bool is_known(Simd value) {
  switch (value) {
    COVEY_SAME(Simd::best, COVEY_SIMD_BEST);
    COVEY_SAME(Simd::bits128, COVEY_SIMD_BITS128);
    COVEY_SAME(Simd::scalar, COVEY_SIMD_SCALAR);
  }
  return false;
}

constexpr bool is_known(Mover value) {
  switch (value) {
    COVEY_SAME(Mover::world, COVEY_MOVER_WORLD);
    COVEY_SAME(Mover::game, COVEY_MOVER_GAME);
  }
  return false;
}

constexpr bool is_known(EventType value) {
  switch (value) {
    COVEY_SAME(EventType::arrived, COVEY_EVENT_ARRIVED);
    COVEY_SAME(EventType::left, COVEY_EVENT_LEFT);
    COVEY_SAME(EventType::hit, COVEY_EVENT_HIT);
    COVEY_SAME(EventType::replan, COVEY_EVENT_REPLAN);
    COVEY_SAME(EventType::decision, COVEY_EVENT_DECISION);
    COVEY_SAME(EventType::strike, COVEY_EVENT_STRIKE);
    COVEY_SAME(EventType::target_lost, COVEY_EVENT_TARGET_LOST);
    COVEY_SAME(EventType::unreachable, COVEY_EVENT_UNREACHABLE);
    COVEY_SAME(EventType::trapped, COVEY_EVENT_TRAPPED);
    COVEY_SAME(EventType::link_started, COVEY_EVENT_LINK_STARTED);
    COVEY_SAME(EventType::link_ended, COVEY_EVENT_LINK_ENDED);
    COVEY_SAME(EventType::door_opened, COVEY_EVENT_DOOR_OPENED);
    COVEY_SAME(EventType::door_shut, COVEY_EVENT_DOOR_SHUT);
    COVEY_SAME(EventType::level_changed, COVEY_EVENT_LEVEL_CHANGED);
    COVEY_SAME(EventType::halted, COVEY_EVENT_HALTED);
    COVEY_SAME(EventType::blocked, COVEY_EVENT_BLOCKED);
    COVEY_SAME(EventType::left_behind, COVEY_EVENT_LEFT_BEHIND);
    COVEY_SAME(EventType::suspicious, COVEY_EVENT_SUSPICIOUS);
    COVEY_SAME(EventType::spotted, COVEY_EVENT_SPOTTED);
    COVEY_SAME(EventType::lost, COVEY_EVENT_LOST);
    COVEY_SAME(EventType::told, COVEY_EVENT_TOLD);
    COVEY_SAME(EventType::alarm, COVEY_EVENT_ALARM);
    COVEY_SAME(EventType::caught, COVEY_EVENT_CAUGHT);
    COVEY_SAME(EventType::guard_state, COVEY_EVENT_GUARD_STATE);
    COVEY_SAME(EventType::shot, COVEY_EVENT_SHOT);
    COVEY_SAME(EventType::took_off, COVEY_EVENT_TOOK_OFF);
    COVEY_SAME(EventType::landed, COVEY_EVENT_LANDED);
  }
  return false;
}

constexpr bool is_known(GuardState value) {
  switch (value) {
    COVEY_SAME(GuardState::calm, COVEY_GUARD_CALM);
    COVEY_SAME(GuardState::suspicious, COVEY_GUARD_SUSPICIOUS);
    COVEY_SAME(GuardState::investigating, COVEY_GUARD_INVESTIGATING);
    COVEY_SAME(GuardState::chasing, COVEY_GUARD_CHASING);
    COVEY_SAME(GuardState::searching, COVEY_GUARD_SEARCHING);
    COVEY_SAME(GuardState::returning, COVEY_GUARD_RETURNING);
  }
  return false;
}

constexpr bool is_known(Manoeuvre value) {
  switch (value) {
    COVEY_SAME(Manoeuvre::none, COVEY_MANOEUVRE_NONE);
    COVEY_SAME(Manoeuvre::take_cover, COVEY_MANOEUVRE_TAKE_COVER);
    COVEY_SAME(Manoeuvre::advance, COVEY_MANOEUVRE_ADVANCE);
    COVEY_SAME(Manoeuvre::flank, COVEY_MANOEUVRE_FLANK);
    COVEY_SAME(Manoeuvre::fall_back, COVEY_MANOEUVRE_FALL_BACK);
  }
  return false;
}

constexpr bool is_known(NoticeType value) {
  switch (value) {
    COVEY_SAME(NoticeType::glimpsed, COVEY_NOTICE_GLIMPSED);
    COVEY_SAME(NoticeType::spotted, COVEY_NOTICE_SPOTTED);
    COVEY_SAME(NoticeType::lost, COVEY_NOTICE_LOST);
    COVEY_SAME(NoticeType::heard, COVEY_NOTICE_HEARD);
    COVEY_SAME(NoticeType::told, COVEY_NOTICE_TOLD);
  }
  return false;
}

// Values run from 0 with no gaps.
template <class Enum> constexpr int greatest_value() {
  int value = 0;
  while (is_known(static_cast<Enum>(value + 1))) ++value;
  return value;
}

}  // namespace covey::c_api
