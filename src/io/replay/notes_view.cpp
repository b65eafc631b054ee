// Events, noises and the game's shots, each with who did it to whom, and where.
#include <fmt/format.h>

#include <map>

#include "covey/names.hpp"
#include "io/replay/views.hpp"
#include "io/scene/sightings.hpp"
#include "map/map_view.hpp"

namespace covey::replay {
namespace {

bool is_among(EventType type, std::initializer_list<EventType> types) {
  return std::find(types.begin(), types.end(), type) != types.end();
}

bool is_in_flock(const World& world, const Event& event) {
  const Result<GroupDef> group = world.group(event.group);
  return group && group->kind == GroupKind::flock;
}

// Those that can happen to every member of a crowd at once.
bool is_common_in_flocks(EventType type) {
  return is_among(type, {EventType::arrived, EventType::left, EventType::halted, EventType::link_started,
                         EventType::link_ended, EventType::took_off, EventType::landed});
}

// Those that seldom explain anything.
bool is_routine(const World& world, const Event& event) {
  if (event.type == EventType::suspicious) {
    // One that gives chase hears every step of a runner.
    const Result<GuardReport> guard = world.guard(event.agent);
    return guard && guard->state == GuardState::chasing;
  }
  if (event.type == EventType::link_started) return static_cast<bool>(event.door);
  return is_common_in_flocks(event.type) || is_among(event.type, {EventType::replan, EventType::shot, EventType::told});
}

std::string note_title(const World& world, const Event& event) {
  if (event.type == EventType::decision) return title_of(name_of(event.decision));
  if (event.type == EventType::guard_state) return title_of(name_of(event.state));
  if (event.type == EventType::unreachable) return "goal out of reach";
  if (event.type == EventType::blocked) return "blocked by other bodies";
  if (event.type == EventType::caught) return "caught an intruder";
  if (event.type == EventType::link_started || event.type == EventType::link_ended) {
    if (event.door) return "door";
    if (const Result<Link> link = world.map().link(event.link)) return title_of(name_of(link->kind));
  }
  return title_of(name_of(event.type));
}

template <class Tag> Json number_of(Id<Tag> id) { return id ? Json(id.index) : Json(); }

Json blank_note(double time, std::string_view type) {
  return {{"time", hundredths(time)}, {"type", type}, {"title", type}, {"reason", ""}, {"group", {}}, {"threat", {}}};
}

Json note_of(const World& world, double time, const Event& event) {
  Json note = blank_note(time, name_of(event.type));
  note.update({{"title", note_title(world, event)},
               {"reason", event.reason},
               {"group", number_of(event.group)},
               {"threat", number_of(event.threat)}});
  if (event.agent) note["agent"] = event.agent.index;
  if (event.other) note["other"] = event.other.index;
  if (is_routine(world, event)) note["routine"] = true;
  if (event.type == EventType::decision)
    note["odds"] = {hundredths(event.own_strength), hundredths(event.enemy_strength)};
  if (event.type == EventType::shot) note["chance"] = hundredths(event.chance);
  if (const Result<AgentState> agent = world.agent(event.agent)) note["at"] = xyz(agent->position);
  if (const Result<Door> door = world.map().door(event.door))
    note["at"] = xyz(settle(*world.map().version(), door->from));
  if (has_position(event.type)) note["toward"] = xyz(event.position);
  return note;
}

// The game may give an end on the ground, which stands for a body's height above it.
Json shot_end(const Map& map, Vec3 end) {
  if (end.y == kOnGround) end.y = settle(*map.version(), end).y + Body().stand_height;
  return xyz(end);
}

}  // namespace

Json rewind_note(double time, double world_time) {
  Json note = blank_note(time, "rewound");
  note["reason"] = fmt::format("It goes on from {:.1f} s on its own clock.", world_time);
  return note;
}

Json notes_view(const World& world, double time, const Happenings& happenings) {
  Json notes = Json::array();
  for (const Noise& noise : happenings.noises) {
    Json& note = notes.emplace_back(blank_note(time, "noise"));
    note.update({{"at", xyz(settle(*world.map().version(), noise.position))}, {"radius", hundredths(noise.radius)}});
    note["routine"] = true;
  }
  for (const ReportedShot& shot : happenings.shots) {
    Json& note = notes.emplace_back(blank_note(time, "reported_shot"));
    note.update(
        {{"title", "shot"}, {"at", shot_end(world.map(), shot.from)}, {"toward", shot_end(world.map(), shot.to)}});
    note["routine"] = true;
  }
  std::map<std::pair<std::uint32_t, EventType>, std::size_t>
      shared;  // the note for all of one flock's events of a type
  for (const Event& event : happenings.events) {
    const std::pair key = {event.group.index, event.type};
    if (const auto found = shared.find(key); found != shared.end()) {
      Json& count = notes[found->second]["count"];
      count = count.get<std::size_t>() + 1;
      continue;
    }
    Json& note = notes.emplace_back(note_of(world, time, event));
    if (!is_common_in_flocks(event.type) || !is_in_flock(world, event)) continue;
    shared[key] = notes.size() - 1;
    note["count"] = std::size_t{1};
    note["routine"] = true;
  }
  return notes;
}

}  // namespace covey::replay
