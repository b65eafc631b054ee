// Each is a switch, so that the compiler warns of an enumerator with no name. Scenes and traces hold these names, so
// a released one never changes.
#include "covey/names.hpp"

#define COVEY_NAME(Enum, name) \
  case Enum::name:             \
    return #name

namespace covey {

std::string_view name_of(ErrorCode value) {
  switch (value) {
    COVEY_NAME(ErrorCode, bad_input);
    COVEY_NAME(ErrorCode, stale_id);
    COVEY_NAME(ErrorCode, off_mesh);
    COVEY_NAME(ErrorCode, no_route);
    COVEY_NAME(ErrorCode, file);
    COVEY_NAME(ErrorCode, not_loaded);
  }
  return {};
}

std::string_view name_of(Gait value) {
  switch (value) {
    COVEY_NAME(Gait, run);
    COVEY_NAME(Gait, walk);
    COVEY_NAME(Gait, crouch);
  }
  return {};
}

std::string_view name_of(Posture value) {
  switch (value) {
    COVEY_NAME(Posture, stand);
    COVEY_NAME(Posture, crouch);
  }
  return {};
}

std::string_view name_of(Peek value) {
  switch (value) {
    COVEY_NAME(Peek, none);
    COVEY_NAME(Peek, rise);
    COVEY_NAME(Peek, lean_left);
    COVEY_NAME(Peek, lean_right);
  }
  return {};
}

std::string_view name_of(Planner value) {
  switch (value) {
    COVEY_NAME(Planner, best);
    COVEY_NAME(Planner, shortest);
    COVEY_NAME(Planner, cover);
  }
  return {};
}

std::string_view name_of(ObstacleKind value) {
  switch (value) {
    COVEY_NAME(ObstacleKind, wall);
    COVEY_NAME(ObstacleKind, foliage);
    COVEY_NAME(ObstacleKind, water);
  }
  return {};
}

std::string_view name_of(LinkKind value) {
  switch (value) {
    COVEY_NAME(LinkKind, jump);
    COVEY_NAME(LinkKind, ladder);
    COVEY_NAME(LinkKind, door);
    COVEY_NAME(LinkKind, drop);
    COVEY_NAME(LinkKind, vault);
    COVEY_NAME(LinkKind, climb);
  }
  return {};
}

std::string_view name_of(UpAxis value) {
  switch (value) {
    COVEY_NAME(UpAxis, y);
    COVEY_NAME(UpAxis, z);
  }
  return {};
}

std::string_view name_of(GroupKind value) {
  switch (value) {
    COVEY_NAME(GroupKind, flock);
    COVEY_NAME(GroupKind, squad);
  }
  return {};
}

std::string_view name_of(Formation value) {
  switch (value) {
    COVEY_NAME(Formation, column);
    COVEY_NAME(Formation, line);
    COVEY_NAME(Formation, wedge);
    COVEY_NAME(Formation, slots);
  }
  return {};
}

std::string_view name_of(Decision value) {
  switch (value) {
    COVEY_NAME(Decision, advance);
    COVEY_NAME(Decision, flank);
    COVEY_NAME(Decision, hold);
    COVEY_NAME(Decision, fall_back);
  }
  return {};
}

std::string_view name_of(Activity value) {
  switch (value) {
    COVEY_NAME(Activity, halted);
    COVEY_NAME(Activity, moving);
    COVEY_NAME(Activity, waiting);
    COVEY_NAME(Activity, hiding);
    COVEY_NAME(Activity, watching);
    COVEY_NAME(Activity, firing);
    COVEY_NAME(Activity, exposed);
  }
  return {};
}

std::string_view name_of(Mover value) {
  switch (value) {
    COVEY_NAME(Mover, world);
    COVEY_NAME(Mover, game);
  }
  return {};
}

std::string_view name_of(OrderType value) {
  switch (value) {
    COVEY_NAME(OrderType, idle);
    COVEY_NAME(OrderType, move);
    COVEY_NAME(OrderType, roam);
    COVEY_NAME(OrderType, follow);
    COVEY_NAME(OrderType, chase);
    COVEY_NAME(OrderType, intercept);
    COVEY_NAME(OrderType, seek);
    COVEY_NAME(OrderType, flee);
    COVEY_NAME(OrderType, evade);
    COVEY_NAME(OrderType, wander);
    COVEY_NAME(OrderType, hide);
    COVEY_NAME(OrderType, attack);
    COVEY_NAME(OrderType, guard);
    COVEY_NAME(OrderType, engage);
  }
  return {};
}

std::string_view name_of(EventType value) {
  switch (value) {
    COVEY_NAME(EventType, arrived);
    COVEY_NAME(EventType, left);
    COVEY_NAME(EventType, hit);
    COVEY_NAME(EventType, replan);
    COVEY_NAME(EventType, decision);
    COVEY_NAME(EventType, strike);
    COVEY_NAME(EventType, target_lost);
    COVEY_NAME(EventType, unreachable);
    COVEY_NAME(EventType, trapped);
    COVEY_NAME(EventType, link_started);
    COVEY_NAME(EventType, link_ended);
    COVEY_NAME(EventType, door_opened);
    COVEY_NAME(EventType, door_shut);
    COVEY_NAME(EventType, level_changed);
    COVEY_NAME(EventType, halted);
    COVEY_NAME(EventType, blocked);
    COVEY_NAME(EventType, left_behind);
    COVEY_NAME(EventType, suspicious);
    COVEY_NAME(EventType, spotted);
    COVEY_NAME(EventType, lost);
    COVEY_NAME(EventType, told);
    COVEY_NAME(EventType, alarm);
    COVEY_NAME(EventType, caught);
    COVEY_NAME(EventType, guard_state);
    COVEY_NAME(EventType, shot);
    COVEY_NAME(EventType, took_off);
    COVEY_NAME(EventType, landed);
  }
  return {};
}

std::string_view name_of(GuardState value) {
  switch (value) {
    COVEY_NAME(GuardState, calm);
    COVEY_NAME(GuardState, suspicious);
    COVEY_NAME(GuardState, investigating);
    COVEY_NAME(GuardState, chasing);
    COVEY_NAME(GuardState, searching);
    COVEY_NAME(GuardState, returning);
  }
  return {};
}

std::string_view name_of(Manoeuvre value) {
  switch (value) {
    COVEY_NAME(Manoeuvre, none);
    COVEY_NAME(Manoeuvre, take_cover);
    COVEY_NAME(Manoeuvre, advance);
    COVEY_NAME(Manoeuvre, flank);
    COVEY_NAME(Manoeuvre, fall_back);
  }
  return {};
}

std::string_view name_of(NoticeType value) {
  switch (value) {
    COVEY_NAME(NoticeType, glimpsed);
    COVEY_NAME(NoticeType, spotted);
    COVEY_NAME(NoticeType, lost);
    COVEY_NAME(NoticeType, heard);
    COVEY_NAME(NoticeType, told);
  }
  return {};
}

}  // namespace covey
