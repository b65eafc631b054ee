// Records a world or a run. web/src/replay/recording.ts reads what this writes.
#include <fmt/format.h>

#include "base/errors.hpp"
#include "covey/replay.hpp"
#include "io/replay/frame_store.hpp"
#include "io/replay/page.hpp"

namespace covey {
namespace {

constexpr std::uint32_t kReplayFormat = 2;
constexpr double kSameTime = 1e-6;           // seconds
constexpr double kLeastFrameSeconds = 0.01;  // times are written to this

}  // namespace

Status validate(const ReplayDef& def) {
  return check_range("frame_seconds", def.frame_seconds, kLeastFrameSeconds, kMaxSceneSeconds);
}

struct ReplayRecorder::State {
  explicit State(ReplayDef given) : def(std::move(given)), frames(static_cast<std::size_t>(def.max_bytes)) {}

  void record(const World& world, double world_time, const replay::Happenings& happenings, bool needs_frame);
  void add_notes(const replay::Json& added);
  void add_frame(const World& world, double time);

  ReplayDef def;
  replay::StageTracker stage;
  replay::FrameStore frames;
  std::string notes;  // the items of a JSON list
  std::uint64_t notes_left_out = 0;
  std::optional<double> last_time;  // of the world, at the last call
  double rewound = 0;               // seconds by which the world's clock has been put back in all
  std::uint64_t frames_due = 0;     // since the first one
  double first_time = 0;
};

// A world that has been restored goes on from where the replay had got to.
void ReplayRecorder::State::record(const World& world, double world_time, const replay::Happenings& happenings,
                                   bool needs_frame) {
  if (last_time == world_time) return;
  const bool was_rewound = last_time && world_time < *last_time;
  if (was_rewound) rewound += *last_time - world_time + def.frame_seconds;
  const double time = world_time + rewound;
  if (!last_time) first_time = time;
  if (was_rewound) add_notes(replay::Json::array({replay::rewind_note(time, world_time)}));
  add_notes(replay::notes_view(world, time, happenings));

  const auto due = static_cast<std::uint64_t>((time - first_time + kSameTime) / def.frame_seconds);
  if (!last_time || needs_frame || due > frames_due) add_frame(world, time);
  frames_due = due;
  last_time = world_time;
}

// Routine ones may fill only half of the limit, so that they do not crowd out the rest.
void ReplayRecorder::State::add_notes(const replay::Json& added) {
  for (const replay::Json& note : added) {
    if (notes.size() >= (note.contains("routine") ? def.max_bytes / 2 : def.max_bytes)) {
      ++notes_left_out;
      continue;
    }
    if (!notes.empty()) notes += ',';
    notes += replay::json_text(note);
  }
}

void ReplayRecorder::State::add_frame(const World& world, double time) {
  replay::Frame frame;
  stage.look(world, frame.changes);
  frame.moment = replay::json_text(replay::moment_view(world, time, world.groups(), world.threats()));
  frame.agents = replay::json_text(replay::agent_columns(world));
  frames.add(std::move(frame));
}

ReplayRecorder::ReplayRecorder(ReplayDef def) {
  if (!validate(def)) def.frame_seconds = kFrameSeconds;
  state_ = std::make_unique<State>(std::move(def));
}

ReplayRecorder::ReplayRecorder(const Scene& scene, const Map& /*map*/, std::size_t max_bytes)
    : ReplayRecorder(replay_def(scene, max_bytes)) {}

ReplayDef replay_def(const Scene& scene, std::size_t max_bytes) {
  const std::string name = scene.source.substr(scene.source.find_last_of("/\\") + 1);
  return {.title = String(name), .description = String(scene.description), .max_bytes = max_bytes};
}

ReplayRecorder::ReplayRecorder(ReplayRecorder&& other) noexcept = default;
ReplayRecorder& ReplayRecorder::operator=(ReplayRecorder&& other) noexcept = default;
ReplayRecorder::~ReplayRecorder() = default;

void ReplayRecorder::record(const World& world) {
  state_->record(world, world.time(), {world.events(), world.noises(), world.reported_shots()}, false);
}

void ReplayRecorder::record(const SceneRun& run) {
  state_->record(run.world(), run.time(), {run.events(), run.noises(), run.reported_shots()}, run.finished());
}

std::string ReplayRecorder::page() const {
  const State& state = *state_;
  const replay::Json head = {{"title", state.def.title.c_str()},         {"description", state.def.description.c_str()},
                             {"frameSeconds", state.def.frame_seconds},  {"frameStride", state.frames.stride()},
                             {"lateLevels", state.frames.late_levels()}, {"notesLeftOut", state.notes_left_out}};
  std::string recording = fmt::format(R"({{"format":{},"head":{},"notes":[{}],"frames":)", kReplayFormat,
                                      replay::json_text(head), state.notes);
  state.frames.append_to(recording);
  recording += '}';
  return replay::page_of(recording, state.def.always_3d || state.stage.has_height());
}

}  // namespace covey
