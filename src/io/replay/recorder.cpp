#include "io/replay/recorder.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <numbers>

#include "io/replay/views.hpp"

namespace covey {
namespace {

constexpr std::size_t kMaxFramesWithNotes = 20'000;
constexpr std::string_view kPlaceholder = "@RECORDING@";

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the build decides its length
constexpr unsigned char kPage[] = {
#include "replay_page.inc"
};

// In JSON a `<` can only stand inside a string, so no name can close the script element that holds it.
void append_as_script(std::string& page, std::string_view json) {
  for (const char letter : json) {
    if (letter == '<') {
      page += "\\u003c";
    } else {
      page += letter;
    }
  }
}

}  // namespace

ReplayRecorder::ReplayRecorder(const Scene& scene, const Map& map, std::size_t max_bytes)
    : stage_(views::stage(scene, map)), origin_(map.level().bounds.min), max_bytes_(max_bytes) {
  std::size_t agents = 0;
  for (const SceneGroup& group : scene.groups) agents += group.members.size();
  if (agents > kMaxReplayAgents) agent_stride_ = (agents + kMaxReplayAgents - 1) / kMaxReplayAgents;
}

void ReplayRecorder::record(const SceneRun& run) {
  if (!run.events().empty() && notes_.size() < kMaxFramesWithNotes) {
    if (std::string notes = views::notes(run); notes != "[]") notes_.push_back(std::move(notes));
  }
  if (frames_seen_++ % frame_stride_ != 0) {
    if (run.finished()) last_frame_ = frame(run);
    return;
  }
  frames_.push_back(frame(run));
  bytes_ += frames_.back().size();
  if (bytes_ > max_bytes_ && frames_.size() > 2 && !run.finished()) drop_every_other_frame();
}

// Four integers an agent: centimetres from the level's corner, degrees, and flags.
std::string ReplayRecorder::frame(const SceneRun& run) {
  poses_.resize(run.world().agent_slots());
  run.world().copy_poses(poses_);
  std::string agents;
  for (std::size_t i = 0; i < run.agents().size(); i += agent_stride_) {
    const std::uint32_t slot = run.agents()[i].index;
    if (i > 0) agents += ',';
    if (slot >= poses_.size() || !poses_[slot].alive) {
      agents += "0,0,0,0";
      continue;
    }
    const AgentPose& pose = poses_[slot];
    fmt::format_to(std::back_inserter(agents), "{},{},{},{}", std::lround((pose.position.x - origin_.x) * 100),
                   std::lround((pose.position.z - origin_.z) * 100),
                   std::lround(std::atan2(pose.heading.z, pose.heading.x) * 180 / std::numbers::pi),
                   views::flags(pose));
  }
  return fmt::format(R"({{"moment":{},"agents":[{}]}})", views::moment(run), agents);
}

void ReplayRecorder::drop_every_other_frame() {
  const std::size_t kept = (frames_.size() + 1) / 2;
  bytes_ = 0;
  for (std::size_t i = 0; i < kept; ++i) {
    frames_[i].swap(frames_[2 * i]);
    bytes_ += frames_[i].size();
  }
  frames_.resize(kept);
  frame_stride_ *= 2;
}

std::string ReplayRecorder::page() const {
  const std::string recording = fmt::format(
      R"({{"format":{},"stage":{},"agentStride":{},"notes":[{}],"frames":[{}{}{}]}})", kReplayFormat, stage_,
      agent_stride_, fmt::join(notes_, ","), fmt::join(frames_, ","), last_frame_.empty() ? "" : ",", last_frame_);
  const std::string_view blank(reinterpret_cast<const char*>(kPage), sizeof(kPage));
  const std::size_t gap = blank.find(kPlaceholder);
  std::string page(blank.substr(0, gap));
  append_as_script(page, recording);
  page += blank.substr(gap + kPlaceholder.size());
  return page;
}

}  // namespace covey
