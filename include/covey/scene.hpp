// Scene files: a level, threats and groups with their orders, and a run of them. Part of covey::io.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "covey/level_file.hpp"
#include "covey/recast.hpp"
#include "covey/world.hpp"

namespace covey {

inline constexpr std::uint32_t kSceneFormat = 1;
inline constexpr std::uint32_t kMaxSceneAgents = 10'000'000;
inline constexpr std::uint32_t kMaxSceneParallelSearches = 64;
inline constexpr double kMaxSceneSeconds = 1e6;
inline constexpr double kLeastSceneStep = 1e-4;  // seconds
inline constexpr double kFrameSeconds = 0.1;     // between two frames of a trace

// Members spread evenly over the walkable ground of a box.
struct Fill {
  Box2 region;
  std::uint32_t count = 0;
  double floor = kOnGround;  // a height that picks among floors
};

struct SceneGroup {
  GroupDef def;
  Vector<Vec3> members;
  Fill fill;    // place_members() turns it into more members
  Order order;  // its target ids are filled in when a run starts
  // The order's target: an index among the scene's groups, or for an `attack` or an `engage` on a threat among its
  // threats.
  std::size_t target = 0;
  bool targets_group = false;
  Vector<std::uint64_t> member_user_data = {};  // none, or one for each member, those of `fill` last
};

enum class ScriptAction : std::uint8_t { change_level, open_door, shut_door, noise };

// Something that the game would do during a run. It is done before the first step that starts at `time` or later.
struct ScriptEntry {
  double time = 0;
  ScriptAction action = ScriptAction::change_level;
  LevelChange change = {};
  std::string file = {};   // while it is set, `change` lacks the triangles in that file
  std::uint32_t door = 0;  // a place in Map::doors()
  Noise noise = {};
};

struct Scene {
  std::string source;  // the name that starts its error messages
  std::string description;
  double seconds = 60;
  double step = 0.05;  // shortened where need be, so that a whole number of steps make a frame
  std::uint64_t seed = 0;
  bool hits = false;
  // While `level_file` is set, `level` holds only what the scene adds to that file.
  Level level;
  std::string level_file;
  LevelOptions level_options;
  std::optional<double> max_slope;  // degrees, for a heightmap or a 3D level
  RecastOptions recast;
  Body body;  // of every group that has none of its own
  Vector<Threat> threats;
  std::vector<SceneGroup> groups;
  std::uint64_t planning_work = WorldDef().planning_work;
  std::uint32_t parallel_searches = WorldDef().parallel_searches;
  LinkLimits found_links = {};
  double region_size = 0;  // see BakeOptions
  std::vector<ScriptEntry> script = {};
};

// Gives the level in a file that a scene names.
using LevelReader = std::function<Result<Level>(const std::string& file, const LevelOptions& options)>;

// Reads a scene's JSON. With a `reader`, the files that it names are merged in. Touches no file itself.
Result<Scene> parse_scene(std::string_view text, std::string_view source = "scene", const LevelReader& reader = {});
// Puts the scene's own level on top of the one in its file, reads the files of its script, and clears their names.
Status merge_level_file(Scene& scene, const LevelReader& reader);
// The bodies that the scene needs meshes for, the links to find, and the size of regions.
BakeOptions bake_options(const Scene& scene);
// Fills regions with members, and checks that every member and goal is on the map. `log` hears of those that snap.
Status place_members(Scene& scene, const Map& map, LogHook log = {});

// Whether `covey plan` has a route to find for this group.
bool has_goal(const SceneGroup& group);
// From the group's first member to that member's goal. Members must have been placed.
RouteRequest route_request(const Scene& scene, const SceneGroup& group);

struct RunOptions {
  std::optional<std::uint64_t> seed = {};  // in place of the scene's
  std::optional<double> seconds = {};      // likewise
  TaskHook tasks = {};
  LogHook log = {};
  Simd simd = Simd::best;
  bool patched_level = false;  // resume on a level that has been edited since; `log` hears of each agent that moves
};

struct GroupSummary {
  std::uint32_t members = 0;
  std::uint32_t arrived = 0;
  std::uint32_t hit = 0;
  std::uint32_t strikes = 0;
  std::uint32_t replans = 0;
  double mean_arrival = 0, last_arrival = 0;  // seconds, over those that arrived
  // Means over a squad's members, each until it arrives or is hit.
  double hazard = 0, hit_chance = 0;
  std::uint32_t crossings = 0;  // of links, to their end; doors are not counted
  std::uint32_t doors_opened = 0;
  std::uint32_t shots = 0;
  std::uint32_t alarms = 0;
};

struct RunSummary {
  std::uint64_t seed = 0;
  double seconds = 0;
  std::uint64_t steps = 0;
  std::uint64_t state_hash = 0;
  std::vector<GroupSummary> groups;  // in the scene's order
  std::uint32_t level_changes = 0;   // that have taken effect
};

// Plays a scene frame by frame. The scene must outlive the run, and its members must have been placed.
class SceneRun {
 public:
  static Result<SceneRun> start(const Scene& scene, const Map& map, const RunOptions& options = {});
  // Goes on from what save() gave, with the seed that it had, until `seconds` on the same clock.
  static Result<SceneRun> resume(const Scene& scene, const Map& map, std::span<const std::uint8_t> saved,
                                 const RunOptions& options = {});
  SceneRun(SceneRun&& other) noexcept;
  SceneRun& operator=(SceneRun&& other) noexcept;
  ~SceneRun();

  // True once the time is up, or when all orders are `move` and every agent has arrived.
  bool finished() const;
  // Steps to the next frame.
  Status advance();

  // A game may change the world between frames. What it adds is left out of traces and summaries.
  World& world();
  const World& world() const;
  double time() const;
  double end_time() const;
  // In the scene's order. The id of one that is gone is stale.
  std::span<const AgentId> agents() const;
  std::span<const GroupId> groups() const;
  std::span<const ThreatId> threats() const;
  // What happened since the last frame.
  std::span<const Event> events() const;
  std::span<const Noise> noises() const;
  std::span<const ReportedShot> reported_shots() const;

  // A trace is the header, then the frame after `start` and after each `advance`. Each line ends in a newline.
  std::string trace_header() const;
  std::string trace_frame() const;

  RunSummary summary() const;
  Vector<std::uint8_t> save() const;

 private:
  struct State;
  explicit SceneRun(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

// The rest reads files, so it is native only.

// A scene with its level baked and its members placed.
struct BakedScene {
  Scene scene;
  Map map;
};

// Parses a scene file, and turns the name of each file in it into a path that can be opened.
Result<Scene> read_scene(const std::string& path);
// Takes a level file or a baked file too, and gives a scene on that level with nobody in it.
Result<Scene> read_scene_or_level(const std::string& path);
Result<BakedScene> bake_scene(Scene scene, LogHook log = {}, ProgressHook progress = {}, const TaskHook& tasks = {});
// read_scene, then bake_scene.
Result<BakedScene> open_scene(const std::string& path, LogHook log = {}, ProgressHook progress = {},
                              const TaskHook& tasks = {});

}  // namespace covey
