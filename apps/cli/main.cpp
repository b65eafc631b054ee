// The covey program: declares its commands and flags, and turns errors into exit codes.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>
#include <sstream>
#include <system_error>

#include "arguments.hpp"
#include "console.hpp"
#include "early_exit.hpp"
#include "inputs.hpp"

namespace covey::cli {
namespace {

// CLI11 would wrap a negative number round, and read 010 as octal.
std::string check_seed(std::string& text) {
  std::uint64_t seed = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, seed);
  if (error != std::errc() || stop != end) return "must be a whole number from 0 to 2^64 - 1, not " + text;
  text = std::to_string(seed);
  return {};
}

class Program {
 public:
  Program() : app_("Covey: navigation, cover and group movement for game AI.", "covey") {
    app_.allow_windows_style_options(false);  // a file's name may start with a slash
    app_.set_version_flag("--version", "covey " COVEY_VERSION_TEXT);
    add_bake();
    add_path();
    add_routes();
    add_cover();
    add_run();
    app_.require_subcommand(0, 1);
    app_.footer(
        "Examples:\n"
        "  covey run examples/scenes/streets.json --html replay.html\n"
        "  covey compare examples/scenes/village.json --svg planners.svg\n"
        "  covey plan --help\n\n"
        "Exit codes: 0 done, 1 no route, 2 bad input or a failed write, 3 out of memory or threads.");
  }

  int run(int count, char** words) {
    try {
      app_.parse(count, words);
    } catch (const CLI::ParseError& error) {
      std::ostringstream help;
      if (app_.exit(error, help) != 0) return kExitBadInput;
      print_text(help.str());
      return 0;
    }
    if (action_ == nullptr) {
      std::fputs(app_.help().c_str(), stderr);
      return kExitBadInput;
    }
    Status status = check_outputs(arguments_);
    if (status) status = (arguments_.runs > 0 ? batch_command : action_)(arguments_);
    close_results();
    if (status) return 0;
    notice(status.error().message);
    return status.error().code == ErrorCode::no_route ? kExitNoRoute : kExitBadInput;
  }

 private:
  using Action = Status (*)(const Arguments&);

  CLI::App& command(const char* name, const char* about, const char* input, Action action, const char* examples) {
    CLI::App& added = *app_.add_subcommand(name, about);
    added.callback([this, action] { action_ = action; });
    added.footer(std::string("Examples:\n") + examples);
    const bool scene = std::string_view(input) == "SCENE";
    added.add_option(input, arguments_.input, scene ? "A scene file" : "A level, a baked file or a scene")
        ->required()
        ->type_name("");
    added.add_flag("--json", arguments_.json, "Print JSON in place of a summary");
    CLI::Option* svg = added.add_option("--svg", arguments_.svg, "Draw a picture")->type_name("FILE");
    added.add_option("--view", arguments_.view, "Draw only this part of the level")
        ->type_name("X0,Z0,X1,Z1")
        ->needs(svg);
    added.add_option("--below", arguments_.below, "Draw only what lies under this height")->needs(svg);
    added.add_flag("--mesh", arguments_.mesh, "Draw the mesh's triangles")->needs(svg);
    added.add_option("--threads", arguments_.threads, "0, the default, is one for each core")
        ->check(CLI::Range(0U, kMaxThreads).description(""));
    added.add_option("--regions", arguments_.regions, "Of a baked file's regions, load only those in this box")
        ->type_name("X0,Z0,X1,Z1");
    return added;
  }

  void add_level_flags(CLI::App& to) {
    to.add_option("--radius", arguments_.radius, "The body's radius in metres (0.4, or the scene's)");
    const char* group = "Level files";
    to.add_option("--scale", arguments_.scale, "Metres in one cell, tile, pixel or unit (1)")->group(group);
    to.add_option("--height-scale", arguments_.height_scale, "Heightmaps: metres in one step of a sample")
        ->group(group);
    to.add_option("--max-slope", arguments_.max_slope, "Heightmaps and 3D: the steepest ground, in degrees")
        ->group(group);
    to.add_option("--up", arguments_.up, "3D: the axis that points up (y)")->type_name("y|z")->group(group);
    to.add_flag("--navmesh", arguments_.navmesh, "3D: the polygons are a navigation mesh baked elsewhere")
        ->group(group);
    to.add_option("--layer", arguments_.layer, "Tiled: the layers that hold the walls")
        ->type_name("NAME,...")
        ->group(group);
    to.add_option("--nodes", arguments_.nodes, "3D: the only nodes to read; * stands for any characters")
        ->type_name("NAME,...")
        ->group(group);
    to.add_option("--skip-nodes", arguments_.skip_nodes, "3D: the nodes to leave out")
        ->type_name("NAME,...")
        ->group(group);
    to.add_option("--raw-width", arguments_.raw_width, "Raw heightmaps: the samples in a row, unless it is square")
        ->group(group);
    to.add_flag("--big-endian", arguments_.big_endian, "Raw heightmaps: the high byte comes first")->group(group);
    to.add_flag("--old-reading", arguments_.old_reading, "Read the file as release 0.1 did")->group(group);
    const char* links = "Links to find, in metres; none unless given";
    to.add_option("--max-drop", arguments_.max_drop, "Down from a ledge")->group(links);
    to.add_option("--max-jump", arguments_.max_jump, "Across a gap")->group(links);
    to.add_option("--max-vault", arguments_.max_vault, "The height of low cover to go over")->group(links);
    to.add_option("--max-climb", arguments_.max_climb, "Up onto a ledge")->group(links);
    to.add_option("--link-spacing", arguments_.link_spacing, "Between links that do the same job (8)")->group(links);
  }

  void add_seed(CLI::App& to) {
    to.add_option("--seed", arguments_.seed, "In place of the scene's seed")->transform(CLI::Validator(check_seed, ""));
  }

  CLI::Option* add_index_limit(CLI::App& to) {
    return to.add_option("--index-megabytes", arguments_.index_megabytes,
                         "The most memory for each body's index (256)");
  }

  void add_bake() {
    CLI::App& bake = command("bake", "Bake a level's mesh and cover, and report on them", "LEVEL", bake_command,
                             "  covey bake town.tmx --svg town.svg\n"
                             "  covey bake castle.glb --index -o castle.covey\n"
                             "  covey bake city.obj --max-drop 3 --max-vault 1.2 --region-size 128 -o city.covey\n"
                             "  covey bake hills.png --scale 10 --height-scale 0.5");
    bake.add_option("-o,--output", arguments_.output, "Write a baked file, which loads without baking")
        ->type_name("FILE");
    bake.add_option("--region-size", arguments_.region_size,
                    "Divide the level into squares of this side, each with a file");
    bake.add_flag("--index", arguments_.index, "Build the index that speeds up path queries");
    add_index_limit(bake)->needs("--index");
    add_level_flags(bake);
  }

  void add_path() {
    CLI::App& path = command("path", "Find the quickest path, blind to threats", "LEVEL", path_command,
                             "  covey path examples/scenes/village.json --from 5,40 --to 115,40 --svg path.svg\n"
                             "  covey path arena.map --queries arena.map.scen --radius 0 --json");
    CLI::Option* from = path.add_option("--from", arguments_.from, "The start")->type_name("X,[Y,]Z");
    path.add_option("--to", arguments_.to, "The goal")->type_name("X,[Y,]Z")->needs(from);
    CLI::Option* queries =
        path.add_option("--queries", arguments_.queries, "A Moving AI .scen file, in place of --from and --to");
    queries->type_name("FILE")->excludes(from);
    path.add_flag("--no-index", arguments_.no_index, "Answer the queries without building an index first")
        ->needs(queries);
    add_index_limit(path)->needs(queries)->excludes("--no-index");
    path.add_option("--tolerance", arguments_.tolerance, "The share by which a path may be slower than the best (0)");
    path.add_flag("--partial", arguments_.partial, "Where the goal cannot be reached, go as near as possible");
    add_level_flags(path);
  }

  void add_routes() {
    CLI::App& plan = command("plan", "Plan a route for each group that has a goal", "SCENE", plan_command,
                             "  covey plan examples/scenes/village.json --svg route.svg\n"
                             "  covey plan examples/scenes/village.json --variety 0.25 --seed 3 --json");
    plan.add_option("--planner", arguments_.planner, "The default is best")->type_name("best|shortest|cover");
    CLI::App& compare = command("compare", "Put the three planners side by side", "SCENE", compare_command,
                                "  covey compare examples/scenes/split-exposure.json --svg planners.svg");
    CLI::App& score = command("score", "Score any route, leg by leg and threat by threat", "SCENE", score_command,
                              "  covey plan examples/scenes/village.json --planner shortest --json > route.json\n"
                              "  covey score examples/scenes/village.json --route route.json");
    score.add_option("--route", arguments_.route, "JSON with `waypoints`, as `plan --json` prints")
        ->type_name("FILE")
        ->required();
    for (CLI::App* each : {&plan, &compare, &score}) {
      each->add_option("--group", arguments_.group, "The one group to use")->type_name("NAME");
      each->add_option("--caution", arguments_.caution, "Seconds that one unit of hazard is worth (the group's)");
      each->add_option("--time", arguments_.time, "When to set out, on the clock of patrols and sweeps (0)");
      if (each == &score) continue;
      each->add_option("--variety", arguments_.variety, "How much more than the best a route may cost (the group's)");
      each->add_option("--max-detour", arguments_.max_detour, "The longest route, as a multiple of the quickest");
      each->add_option("--weights", arguments_.weights, "Cover planner: on exposure, nearness and angle (4,1,1)")
          ->type_name("M,N,Q");
      each->add_flag("--printed-danger", arguments_.printed_danger, "Cover planner: use the formula as published");
      add_seed(*each);
    }
  }

  void add_cover() {
    CLI::App& cover =
        command("cover", "Find places to hide or to fire from, best first", "LEVEL", cover_command,
                "  covey cover examples/scenes/village.json --from 20,40 --target 70,38 --deviation 60 --reach 60\n"
                "  covey cover examples/scenes/village.json --from 50,20 --firing --svg cover.svg");
    cover.add_option("--from", arguments_.from, "Where the search starts")->type_name("X,[Y,]Z")->required();
    CLI::Option* target =
        cover.add_option("--target", arguments_.target, "The enemy. Without one, hide from the scene's threats");
    target->type_name("X,[Y,]Z");
    cover.add_option("--deviation", arguments_.deviation, "Degrees to either side of the way to the target (180)")
        ->needs(target);
    cover.add_option("--reach", arguments_.reach, "Metres from the start (30)");
    cover.add_flag("--from-threats", arguments_.from_threats,
                   "Hide from the scene's threats; the target only gives the way");
    cover.add_flag("--firing", arguments_.firing, "Keep only places that get a line to the enemy by leaning or rising");
    cover.add_option("--weights", arguments_.weights, "On observation, concealment, protection and freedom")
        ->type_name("O,C,P,F");
    cover.add_option("--max-points", arguments_.max_points, "Keep only the best so many");
    add_level_flags(cover);
  }

  void add_run() {
    CLI::App& run = command("run", "Play a scene", "SCENE", run_command,
                            "  covey run examples/scenes/streets.json --html replay.html\n"
                            "  covey run examples/scenes/pincer.json --runs 100 --hits\n"
                            "  covey run examples/scenes/streets.json --seconds 10 --save run.bin\n"
                            "  covey run examples/scenes/streets.json --resume run.bin --trace rest.jsonl");
    run.add_option("--seconds", arguments_.seconds, "When to stop, in place of the scene's; 0 only loads");
    add_seed(run);
    run.add_flag("--hits", arguments_.hits, "Draw hits from the hazard, and remove the agents that are hit");
    run.add_option("--trace", arguments_.trace, "Write every frame as JSON Lines")->type_name("FILE");
    run.add_option("--html", arguments_.html, "Write a self-contained replay page")->type_name("FILE");
    run.add_flag("--3d", arguments_.html_3d, "Put the 3D view into the page even if the level is flat")
        ->needs("--html");
    run.add_option("--save", arguments_.save, "Save the run where it stops")->type_name("FILE");
    run.add_option("--resume", arguments_.resume, "Go on from a saved run")->type_name("FILE")->excludes("--seed");
    run.add_flag("--patched-level", arguments_.patched_level,
                 "Resume although the level has been edited since the save")
        ->needs("--resume");
    run.add_option("--runs", arguments_.runs, "Play this many seeds, counting up from --seed, and report intervals")
        ->check(CLI::Range(1U, kMaxRuns).description(""))
        ->excludes("--trace", "--html", "--svg", "--save", "--resume");
  }

  CLI::App app_;
  Arguments arguments_;
  Action action_ = nullptr;
};

}  // namespace
}  // namespace covey::cli

int main(int count, char** words) {
  using namespace covey::cli;
  prepare_for_early_exit();
  try {
    return Program().run(count, words);
  } catch (const std::bad_alloc&) {
    std::fputs("covey: out of memory\n", stderr);
    return kExitOutOfResources;
  } catch (const std::system_error& error) {
    const bool no_threads = error.code() == std::errc::resource_unavailable_try_again;
    std::fprintf(stderr, "covey: %s%s\n", error.what(), no_threads ? "; ask for fewer with --threads" : "");
    return no_threads ? kExitOutOfResources : kExitBadInput;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "covey: %s\n", error.what());
  }
  return kExitBadInput;
}
