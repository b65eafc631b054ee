#include "io/replay/frame_store.hpp"

#include <fmt/format.h>

#include <iterator>

namespace covey::replay {
namespace {

constexpr const char* kLevelPart = "level";

std::size_t bytes_of_frame(const Frame& frame) {
  std::size_t bytes = frame.moment.size() + frame.agents.size();
  for (const auto& [name, part] : frame.changes) bytes += name == kLevelPart ? 0 : name.size() + part.size();
  return bytes;
}

}  // namespace

void FrameStore::add(Frame frame) {
  limit_levels(frame);
  if (last_is_spare_) {
    bytes_ -= bytes_of_frame(frames_.back());
    frame.changes.merge(frames_.back().changes);
    frames_.pop_back();
  }
  last_is_spare_ = frames_seen_++ % stride_ != 0;
  bytes_ += bytes_of_frame(frame);
  frames_.push_back(std::move(frame));
  if (bytes_ > max_bytes_ && !last_is_spare_ && frames_.size() > 2) drop_every_other_frame();
}

// Once they fill the limit, each takes the place of the one before, so that the level still ends as it should.
void FrameStore::limit_levels(const Frame& added) {
  const auto level = added.changes.find(kLevelPart);
  if (level == added.changes.end() || frames_.empty()) return;
  for (std::size_t i = frames_.size() - 1; i > 0 && level_bytes_ > max_bytes_; --i) {
    if (frames_[i].changes.erase(kLevelPart) == 0) continue;
    ++late_levels_;
    return;
  }
  level_bytes_ += level->second.size();
}

void FrameStore::drop_every_other_frame() {
  last_is_spare_ = frames_.size() % 2 == 0;
  std::vector<Frame> kept;
  bytes_ = 0;
  for (std::size_t i = 0; i < frames_.size(); ++i) {
    if (i % 2 == 1 && i + 1 < frames_.size()) {
      frames_[i + 1].changes.merge(frames_[i].changes);
      continue;
    }
    bytes_ += bytes_of_frame(frames_[i]);
    kept.push_back(std::move(frames_[i]));
  }
  frames_ = std::move(kept);
  stride_ *= 2;
}

void FrameStore::append_to(std::string& text) const {
  const auto out = std::back_inserter(text);
  text += '[';
  for (const Frame& frame : frames_) {
    text += &frame == frames_.data() ? R"({"changes":{)" : R"(,{"changes":{)";
    const char* separator = "";
    for (const auto& [name, part] : frame.changes)
      fmt::format_to(out, R"({}"{}":{})", std::exchange(separator, ","), name, part);
    fmt::format_to(out, R"(}},"moment":{},"agents":{}}})", frame.moment, frame.agents);
  }
  text += ']';
}

}  // namespace covey::replay
