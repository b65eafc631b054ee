// covey run, for one seed
#include "base/errors.hpp"
#include "covey/thread_pool.hpp"
#include "inputs.hpp"
#include "io/files.hpp"
#include "io/picture/track_recorder.hpp"
#include "io/replay/recorder.hpp"
#include "io/scene/names.hpp"
#include "run_text.hpp"

namespace covey::cli {
namespace {

// Every file that a run writes. All are opened first, so that a bad path does not cost a long run.
class RunFiles {
 public:
  RunFiles(const Arguments& arguments, const BakedScene& baked) : arguments_(arguments), baked_(baked) {}

  Status open(const SceneRun& run) {
    if (!arguments_.save.empty()) COVEY_TRY(save_.open(arguments_.save));
    if (!arguments_.svg.empty()) {
      COVEY_TRY(FileWriter().open(arguments_.svg));
      tracks_.emplace(baked_.scene, run);
    }
    if (!arguments_.html.empty()) {
      COVEY_TRY(page_.open(arguments_.html));
      replay_.emplace(baked_.scene, baked_.map);
    }
    if (!arguments_.trace.empty()) {
      COVEY_TRY(trace_.open(arguments_.trace));
      trace_.write(run.trace_header());
    }
    return {};
  }

  void record(const SceneRun& run) {
    if (!arguments_.trace.empty()) trace_.write(run.trace_frame());
    if (replay_) replay_->record(run);
    if (tracks_) tracks_->record(run);
  }

  Status close(const SceneRun& run) {
    if (!arguments_.trace.empty()) COVEY_TRY(trace_.commit());
    if (!arguments_.save.empty()) {
      const Vector<std::uint8_t> bytes = run.save();
      save_.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
      COVEY_TRY(save_.commit());
    }
    if (replay_) {
      page_.write(replay_->page());
      COVEY_TRY(page_.commit());
    }
    return tracks_ ? write_picture(arguments_, baked_.map, tracks_->picture(run)) : Status();
  }

 private:
  const Arguments& arguments_;
  const BakedScene& baked_;
  FileWriter trace_, page_, save_;
  std::optional<ReplayRecorder> replay_;
  std::optional<TrackRecorder> tracks_;
};

Result<SceneRun> begin(const Arguments& arguments, const BakedScene& baked, const RunOptions& options) {
  if (arguments.resume.empty()) return SceneRun::start(baked.scene, baked.map, options);
  const Result<std::string> saved = read_file(arguments.resume);
  COVEY_TRY(saved);
  Result<SceneRun> run = SceneRun::resume(
      baked.scene, baked.map, {reinterpret_cast<const std::uint8_t*>(saved->data()), saved->size()}, options);
  if (!run) return inside(run.error(), arguments.resume, ": ");
  return run;
}

// Once for each group.
void tell_of_unreachable_goals(const Scene& scene, const SceneRun& run, std::vector<bool>& told) {
  for (const Event& event : run.events()) {
    if (event.type != EventType::unreachable || told[event.group.index]) continue;
    told[event.group.index] = true;
    notice(fmt::format("{}: at {:.1f} s, group {} cannot reach its goal", scene.source, event.time,
                       json_string(scene.groups[event.group.index].def.name)));
  }
}

void print_summary(const Scene& scene, const RunSummary& summary, double wall_seconds) {
  print_line(fmt::format("Played to {:.1f} s in {:.2f} s, with seed {}. State hash {:016x}.", summary.seconds,
                         wall_seconds, summary.seed, summary.state_hash));
  Table table = {{"Group", "Kind", "Order", "Members", "Arrived", "Last at", "Hit chance", "Hit", "Strikes"}};
  for (std::size_t i = 0; i < summary.groups.size(); ++i) {
    const SceneGroup& group = scene.groups[i];
    const GroupSummary& tally = summary.groups[i];
    const bool squad = group.def.kind == GroupKind::squad;
    table.push_back({std::string(group.def.name), std::string(name_of(group.def.kind, kGroupKindNames)),
                     std::string(name_of(group.order.type, kOrderNames)), std::to_string(tally.members),
                     has_goal(group) ? std::to_string(tally.arrived) : "-",
                     tally.arrived > 0 ? fmt::format("{:.1f} s", tally.last_arrival) : "-",
                     squad ? percent_text(tally.hit_chance) : "-", scene.hits ? std::to_string(tally.hit) : "-",
                     group.order.type == OrderType::attack ? std::to_string(tally.strikes) : "-"});
  }
  if (table.size() > 1) print_table(table, 3);
}

}  // namespace

Status run_command(const Arguments& arguments) {
  Result<RunOptions> options = run_options(arguments);
  COVEY_TRY(options);
  const Result<BakedScene> baked = load_scene(arguments);
  COVEY_TRY(baked);
  const Scene& scene = baked->scene;
  ThreadPool pool(arguments.threads);
  options->tasks = pool.hook();
  options->log = notices();
  Result<SceneRun> run = begin(arguments, *baked, *options);
  COVEY_TRY(run);

  RunFiles files(arguments, *baked);
  COVEY_TRY(files.open(*run));
  const Stopwatch clock;
  files.record(*run);
  if (!arguments.resume.empty() && run->finished())
    notice(join(arguments.resume, ": the run has already ended, at ", run->time(), " s"));
  std::vector<bool> told(scene.groups.size());
  while (!run->finished()) {
    COVEY_TRY(run->advance());
    tell_of_unreachable_goals(scene, *run, told);
    files.record(*run);
    show_progress("playing", run->time() / run->end_time());
  }
  const double wall_seconds = clock.seconds();
  COVEY_TRY(files.close(*run));

  if (arguments.json) {
    print_line(fmt::format(R"({{{}, "agents": {}, "run_ms": {:.3f}}})", summary_json(scene, run->summary()),
                           run->agents().size(), wall_seconds * 1e3));
  } else {
    print_summary(scene, run->summary(), wall_seconds);
  }
  return {};
}

}  // namespace covey::cli
