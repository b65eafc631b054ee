// The frames of a replay, within a limit of bytes.
#pragma once

#include "io/replay/stage_tracker.hpp"

namespace covey::replay {

struct Frame {
  StageParts changes;  // since the frame before
  std::string moment, agents;
};

// When the frames fill the limit, every other one is dropped, and from then on only half as many are kept. The first
// and the last always stay. A dropped frame passes its changes on to the next.
class FrameStore {
 public:
  explicit FrameStore(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  void add(Frame frame);
  // As a JSON list.
  void append_to(std::string& text) const;
  bool empty() const { return frames_.empty(); }
  // One frame in this many is kept.
  std::uint64_t stride() const { return stride_; }
  // Changes to the baked level that are shown only with a later one, for want of room.
  std::uint64_t late_levels() const { return late_levels_; }

 private:
  void limit_levels(const Frame& added);
  void drop_every_other_frame();

  std::size_t max_bytes_;
  std::vector<Frame> frames_;
  bool last_is_spare_ = false;  // the last frame falls between two that are to be kept
  std::uint64_t frames_seen_ = 0, stride_ = 1, late_levels_ = 0;
  std::size_t bytes_ = 0, level_bytes_ = 0;  // the baked level has a limit of its own
};

}  // namespace covey::replay
