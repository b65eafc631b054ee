// covey run, for one seed
#include "covey/files.hpp"
#include "covey/names.hpp"
#include "covey/replay.hpp"
#include "covey/thread_pool.hpp"
#include "inputs.hpp"
#include "run_text.hpp"

namespace covey::cli {
namespace {

// Every file that a run writes. All are opened first, so that a bad path does not cost a long run.
class RunFiles {
 public:
  RunFiles(const Arguments& arguments, const BakedScene& baked) : arguments_(arguments), baked_(baked) {}

  Status open(const SceneRun& run) {
    COVEY_TRY(open_if_named(arguments_.save, save_));
    COVEY_TRY(open_if_named(arguments_.html, page_));
    COVEY_TRY(open_if_named(arguments_.trace, trace_));
    if (!arguments_.svg.empty()) {
      COVEY_TRY(FileWriter::open(arguments_.svg));
      tracks_.emplace(baked_.scene, run);
    }
    if (page_) {
      ReplayDef def = replay_def(baked_.scene);
      def.always_3d = arguments_.html_3d;
      replay_.emplace(std::move(def));
    }
    if (trace_) COVEY_TRY(trace_->write(run.trace_header()));
    return {};
  }

  Status record(const SceneRun& run) {
    if (trace_) COVEY_TRY(trace_->write(run.trace_frame()));
    if (replay_) replay_->record(run);
    if (tracks_) tracks_->record(run);
    return {};
  }

  // All is written before any file is replaced, so that a full disk leaves every old file as it was.
  Status close(const SceneRun& run) {
    if (save_) COVEY_TRY(save_->write(run.save()));
    if (page_) COVEY_TRY(page_->write(replay_->page()));
    if (tracks_) COVEY_TRY(write_picture(arguments_, run.world().map(), tracks_->picture(run)));
    if (trace_) COVEY_TRY(trace_->commit());
    if (page_) COVEY_TRY(page_->commit());
    if (save_) COVEY_TRY(save_->commit());
    return {};
  }

 private:
  static Status open_if_named(const std::string& path, std::optional<FileWriter>& writer) {
    if (path.empty()) return {};
    Result<FileWriter> opened = FileWriter::open(path);
    COVEY_TRY(opened);
    writer = *std::move(opened);
    return {};
  }

  const Arguments& arguments_;
  const BakedScene& baked_;
  std::optional<FileWriter> trace_, page_, save_;
  std::optional<ReplayRecorder> replay_;
  std::optional<TrackRecorder> tracks_;
};

Result<SceneRun> start_or_resume(const Arguments& arguments, const BakedScene& baked, const RunOptions& options) {
  if (arguments.resume.empty()) return SceneRun::start(baked.scene, baked.map, options);
  const Result<std::string> saved = read_file(arguments.resume);
  COVEY_TRY(saved);
  Result<SceneRun> run = SceneRun::resume(baked.scene, baked.map, bytes_of(*saved), options);
  if (!run) return error_at(arguments.resume, run.error());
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
    table.push_back({std::string(group.def.name), std::string(name_of(group.def.kind)),
                     std::string(name_of(group.order.type)), std::to_string(tally.members),
                     has_goal(group) ? std::to_string(tally.arrived) : "-",
                     tally.arrived > 0 ? fmt::format("{:.1f} s", tally.last_arrival) : "-",
                     squad ? percent_text(tally.hit_chance) : "-", scene.hits ? std::to_string(tally.hit) : "-",
                     group.order.type == OrderType::attack ? std::to_string(tally.strikes) : "-"});
  }
  if (table.size() > 1) print_table(table, 3);
  std::uint64_t crossings = 0;
  std::uint64_t doors_opened = 0;
  std::uint64_t shots = 0;
  std::uint64_t alarms = 0;
  for (const GroupSummary& tally : summary.groups) {
    crossings += tally.crossings;
    doors_opened += tally.doors_opened;
    shots += tally.shots;
    alarms += tally.alarms;
  }
  if (shots + alarms > 0) print_line(fmt::format("Shots fired: {}. Alarms raised: {}.", shots, alarms));
  if (crossings + doors_opened + summary.level_changes == 0) return;
  print_line(fmt::format("Links crossed: {}. Doors opened: {}. Changes to the level: {}.", crossings, doors_opened,
                         summary.level_changes));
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
  Result<SceneRun> run = start_or_resume(arguments, *baked, *options);
  COVEY_TRY(run);

  RunFiles files(arguments, *baked);
  COVEY_TRY(files.open(*run));
  const Stopwatch clock;
  COVEY_TRY(files.record(*run));
  if (!arguments.resume.empty() && run->finished())
    notice(fmt::format("{}: the run has already ended, at {:g} s", arguments.resume, run->time()));
  std::vector<bool> told(scene.groups.size());
  while (!run->finished()) {
    COVEY_TRY(run->advance());
    tell_of_unreachable_goals(scene, *run, told);
    COVEY_TRY(files.record(*run));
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
