// Records a world as a web page that plays it back, or describes a run to a viewer of your own. Part of covey::io.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "covey/scene.hpp"

namespace covey {

inline constexpr std::uint32_t kMaxReplayAgents = 20'000;  // of more, the page shows a sample of each large flock
inline constexpr std::size_t kMaxReplayBytes = 32U << 20U;

struct ReplayDef {
  String title = {};
  String description = {};
  double frame_seconds = kFrameSeconds;  // from 0.01 up; the page moves agents smoothly between frames
  // For frames, for events, and for changes to the baked level, each. Past it, every other frame is dropped, and later
  // events are left out. The page says so.
  std::uint64_t max_bytes = kMaxReplayBytes;
  // The 3D view adds 0.6 MB. Otherwise only a page with terrain, floors or flyers has it.
  bool always_3d = false;
};

Status validate(const ReplayDef& def);
// With the scene's name and description.
ReplayDef replay_def(const Scene& scene, std::size_t max_bytes = kMaxReplayBytes);

// It only reads the world, so a recorded run is the same as any other. The page numbers agents, groups and threats by
// the indices of their ids.
class ReplayRecorder {
 public:
  // A `frame_seconds` that `validate` refuses counts as the default.
  explicit ReplayRecorder(ReplayDef def = {});
  ReplayRecorder(const Scene& scene, const Map& map, std::size_t max_bytes = kMaxReplayBytes);
  ReplayRecorder(ReplayRecorder&& other) noexcept;
  ReplayRecorder& operator=(ReplayRecorder&& other) noexcept;
  ~ReplayRecorder();

  // Call it after every step. It keeps the step's events, and takes a frame when one is due.
  void record(const World& world);
  // Call it after the run starts, and after each `advance`.
  void record(const SceneRun& run);
  // The text of one HTML file, which refers to nothing outside itself. Recording may go on afterwards.
  std::string page() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// What the page draws. web/src/api/views.ts describes each form.

// The level, the threats and the groups: all that stays the same until the scene or the map is changed.
std::string stage_json(const Scene& scene, const Map& map);
// Threats, squads, observers and open doors at this moment. Agents are left out, since they are better sent as plain
// numbers.
std::string moment_json(const SceneRun& run);
// What has happened since the last frame. Shots, noises, arrivals and reviews of plans are routine.
std::string notes_json(const SceneRun& run, bool with_routine = false);
// The gait in bits 0 and 1, then whether the agent leads, has arrived, is alive and is aloft.
std::uint8_t pose_flags(const AgentPose& pose);

}  // namespace covey
