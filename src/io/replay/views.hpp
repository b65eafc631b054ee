// What the replay page and the playground draw. web/src/api/views.ts describes each form.
#pragma once

#include "covey/world.hpp"
#include "io/replay/json_forms.hpp"

namespace covey::replay {

// level_views.cpp. The first four each give some of the keys of a stage.

// The baked level, with the changes that have been baked into it.
Json level_view(const Map& map, const Body& body);
Json areas_view(std::span<const Area> areas);
Json links_view(const Map& map, std::span<const Link> links);
Json doors_view(const Map& map, std::span<const Door> doors);
Json obstacle_view(const Map& map, const Obstacle& obstacle);
bool is_flat(const Map& map, const Body& body);

// actor_views.cpp
Json threat_view(const Map& map, const Threat& threat);
Json group_view(const Map& map, const GroupDef& def, const Order& order, std::size_t count);

// moment_view.cpp. It tells only of the given groups and threats, each by the index of its id.
Json moment_view(const World& world, double time, std::span<const GroupId> groups, std::span<const ThreatId> threats);

// notes_view.cpp
struct Happenings {
  std::span<const Event> events;
  std::span<const Noise> noises;
  std::span<const ReportedShot> shots;
};
Json notes_view(const World& world, double time, const Happenings& happenings);
// That the world's clock has been put back to `world_time`.
Json rewind_note(double time, double world_time);

// agent_columns.cpp. Past kMaxReplayAgents, it takes a sample of each large flock.
Json agent_columns(const World& world);

}  // namespace covey::replay
