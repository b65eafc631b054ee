// Records a run, and writes it as one self-contained page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "covey/scene.hpp"

namespace covey {

inline constexpr std::uint32_t kReplayFormat = 1;
inline constexpr std::uint32_t kMaxReplayAgents = 20'000;   // of more, the page shows an even sample
inline constexpr std::size_t kMaxReplayBytes = 32U << 20U;  // of frames; past it, every other frame is dropped

class ReplayRecorder {
 public:
  ReplayRecorder(const Scene& scene, const Map& map, std::size_t max_bytes = kMaxReplayBytes);

  // Call it after the run starts, and after each `advance`.
  void record(const SceneRun& run);
  std::string page() const;

 private:
  std::string frame(const SceneRun& run);
  void drop_every_other_frame();

  std::string stage_;
  Vec2 origin_;
  std::size_t max_bytes_;
  std::size_t agent_stride_ = 1;
  std::uint64_t frame_stride_ = 1;
  std::uint64_t frames_seen_ = 0;
  std::size_t bytes_ = 0;
  std::vector<std::string> frames_;
  std::string last_frame_;  // the end of the run, when it falls between two kept frames
  std::vector<std::string> notes_;
  std::vector<AgentPose> poses_;
};

}  // namespace covey
