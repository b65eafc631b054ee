// Owns agents and threats, and steps them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "covey/belief.hpp"
#include "covey/group.hpp"
#include "covey/map.hpp"
#include "covey/order.hpp"
#include "covey/route.hpp"

namespace covey {

struct WorldState;

inline constexpr std::uint32_t kMaxAgents = 16'000'000;
inline constexpr std::uint32_t kMaxSquadSize = 1'000;
inline constexpr std::uint32_t kMaxThreats = 10'000;  // members of teams included
inline constexpr double kMaxStepSeconds = 3'600;

struct WorldDef {
  std::uint64_t seed = 0;
  TaskHook tasks = {};
  LogHook log = {};
  Simd simd = Simd::best;
  bool hits = false;  // draw hits from the hazard, and remove the agents that are hit
  // Units of work (about 0.1 microseconds each) that all of the world's searches together get in one step. kAllWork
  // for no limit. Observers may take a quarter of it, and so may the beliefs of guards that search.
  std::uint64_t planning_work = 20'000;
  // How many searches of one priority advance side by side, through the task hook. They share `planning_work`. Results
  // depend on this number, and never on the number of workers.
  std::uint32_t parallel_searches = 2;
  // Hits and strikes remove nobody. The game reads their events, and decides what comes of them.
  bool game_damage = false;
};

// Who moves an agent.
enum class Mover : std::uint8_t {
  world,  // each step moves it
  game,   // each step only sets its wanted velocity; the game moves it, and reports that with World::move_agent
};

// How the game holds one of its own characters.
struct Stance {
  Posture posture = Posture::stand;
  Vec2 look = {};  // with none, it looks along its heading
};

// What a flyer has besides. Its position is its centre, and its velocity and heading are as seen from above.
struct FlightState {
  bool aloft = false;  // false for every agent on the ground; the rest is then 0
  double pitch = 0;    // degrees, with the nose up above 0
  double bank = 0;     // degrees, above 0 when it leans into a turn from +x toward +z
  double vertical_speed = 0, wanted_vertical_speed = 0;
};

struct AgentState {
  GroupId group;
  Vec3 position;
  Vec2 velocity;
  Vec2 heading;  // of length 1
  Gait gait = Gait::walk;
  bool leader = false;
  bool arrived = false;
  double hazard = 0;     // so far; kept for members of squads
  Vec2 wanted_velocity;  // what the last step chose for it, after avoidance
  Mover mover = Mover::world;
  bool trapped = false;  // an obstacle stands on it, and its side has no room left; or its ground is gone
  std::uint64_t user_data = 0;
  LinkId link;                 // that it is crossing, if any
  double link_progress = 0;    // from 0 where it got on to 1 where it gets off
  bool link_reversed = false;  // it goes from the link's `to` to its `from`
  LinkId queued_for;           // the link at which it waits its turn, if any
  Vec2 look;                   // of length 1: the way that its eyes and its weapon point
  FlightState flight;
};

// What a game needs to draw one agent.
struct AgentPose {
  Vec3 position;
  Vec2 heading;
  Gait gait = Gait::walk;
  bool alive = false;  // false for an index that no agent has now; the other fields then mean nothing
  bool leader = false;
  bool arrived = false;
  Vec2 velocity;
  Vec2 wanted_velocity;
  std::uint64_t user_data = 0;
  LinkId link;
  double link_progress = 0;
  Vec2 look;
  FlightState flight;
};

struct PlanningStats {
  // Really spent in the last step. A search stops only between two of its own steps, so this can be a little above
  // WorldDef::planning_work. The next step then gets that much less.
  std::uint64_t work = 0;
  std::uint32_t waiting = 0;  // searches that have not ended
};

// An agent that had to be moved, because its ground is gone from a patched level.
struct MovedAgent {
  AgentId agent;
  Vec3 from, to;
};

enum class EventType : std::uint8_t {
  arrived,        // `agent` came within reach of its goal
  left,           // `agent` left the world at its goal
  hit,            // `agent` was hit by `threat` or by `other`, and removed unless the game owns damage
  replan,         // `group` reviewed its plan, changed or not
  decision,       // `group` chose `decision`, for `reason`
  strike,         // `agent` struck `threat` or `other`, which is gone unless the game owns damage
  target_lost,    // the target of `group` is gone
  unreachable,    // the goal of `group` cannot be reached
  trapped,        // `agent` has no room to step aside from an obstacle, or its ground is gone
  link_started,   // `agent` got onto `link`, or began to open `door`
  link_ended,     // `agent` got off `link`
  door_opened,    // `agent` opened `door`
  door_shut,      // `door` shut by itself
  level_changed,  // the change with this `user_data` is now in the world's map
  halted,         // `agent` has stopped short of its goal, as near as there is room
  blocked,        // other bodies have kept `group` from making any headway for a while; it keeps trying
  left_behind,    // `agent` is slow, stuck or cut off, so its squad goes on without it
  suspicious,     // `agent` glimpsed `other`, or heard something, at `position`
  spotted,        // `agent` sees `other` at `position`, and is sure of it
  lost,           // `agent` has lost `other`, which it last knew to be at `position`
  told,           // a mate told `agent` that `other` was at `position`
  alarm,          // the guard `agent` raised the alarm about `other`
  caught,         // the guard `agent` has come up with `other`
  guard_state,    // the guard `agent` went into `state`
  shot,           // `agent` fired at `threat` or `other`, at `position`, with this `chance` of a hit
  took_off,       // `agent` left the ground
  landed,         // `agent` came down on the mesh
};

struct Event {
  EventType type = EventType::arrived;
  double time = 0;
  GroupId group = {};
  AgentId agent = {};
  ThreatId threat = {};
  AgentId other = {};  // a member of another team
  Decision decision = Decision::advance;
  const char* reason = "";  // a sentence with static storage
  double own_strength = 0, enemy_strength = 0;
  LinkId link = {};
  DoorId door = {};
  std::uint64_t user_data = 0;
  Vec3 position = {};
  double chance = 0;
  GuardState state = GuardState::calm;
};

// As it was given to World::report_shot.
struct ReportedShot {
  Vec3 from, to;
  std::uint32_t team = 0;
};

// One thread at a time may use a world. Its step shares work out through the task hook.
class World {
 public:
  // The world keeps its own copy of the map, which shares the baked data.
  explicit World(Map map, const WorldDef& def = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Change obstacles, areas and links here, or assign another map, between steps. Agents whose way is cut plan again.
  Map& map();
  const Map& map() const;

  // Bakes a change within the planning budget, over as many steps as that takes, and then raises `level_changed`.
  // Changes take effect in the order in which they were given.
  Status change_level(const LevelChange& change);

  Result<GroupId> add_group(const GroupDef& def, std::span<const Vec3> members = {}, const Order& order = {});
  // Changes weights, sensors, caution and the like during a run. The kind, the body's size and whether it flies cannot
  // change.
  Status set_group(GroupId id, const GroupDef& def);
  // An unchanged order changes nothing, so it may be given in every frame. One whose goal has only moved a little mends
  // the group's plan, and its members keep going.
  Status set_order(GroupId id, const Order& order);
  // With its points on the mesh, but for a goal that has no ground near it. An `attack` or an `engage` takes
  // `target_group` when `target_threat` is not set.
  Result<Order> order(GroupId id) const;
  Status remove_group(GroupId id);
  Result<GroupDef> group(GroupId id) const;
  Vector<GroupId> groups() const;
  Result<Vector<AgentId>> members(GroupId id) const;  // in the order in which they were added

  // Fills `report`, reusing its memory.
  Status squad(GroupId id, SquadReport& report) const;
  // Makes a squad act on this decision, whatever the odds, until its next order. With none, it judges again.
  Status overrule(GroupId id, std::optional<Decision> decision);

  // Until one is removed, agents get the indices 0, 1, 2 and so on.
  Result<AgentId> add_agent(GroupId group, Vec3 position);
  Status remove_agent(AgentId id);
  // Puts an agent where the game says. It keeps its plan unless that is more than 3 m away. One that the world moves
  // stays there for the next step, giving way to nobody, if it has gone that far or its group is idle, as a player's
  // is.
  Status move_agent(AgentId id, Vec3 position, Vec2 velocity = {});
  // Stops the world from moving an agent along the link that it is crossing, so that the game can animate it, and say
  // how far it has come. It keeps its place on the link until `end_crossing` puts it at the far end.
  Status hold_crossing(AgentId id, double progress = 0);
  Status end_crossing(AgentId id);
  Status set_mover(AgentId id, Mover mover);
  Status set_user_data(AgentId id, std::uint64_t user_data);
  Result<AgentState> agent(AgentId id) const;
  std::uint32_t agent_count() const;
  // Every agent's index is below this.
  std::uint32_t agent_slots() const;
  // The agent that has this index now, or the id that names nothing.
  AgentId agent_at(std::uint32_t index) const;
  // Writes poses[i] for the agent of index `first + i`, and allocates nothing.
  void copy_poses(std::span<AgentPose> poses, std::uint32_t first = 0) const;
  Result<SteeringReport> steering(AgentId id) const;
  // What is left of a squad member's plan.
  Result<Vector<Waypoint>> plan(AgentId id) const;

  // For the player, say. It holds until it is set again, for as long as the agent's group is a flock or is idle.
  Status set_stance(AgentId id, Stance stance);
  // Observers hear it in the next step that has work left for it.
  Status make_noise(const Noise& noise);
  // A shot of the game's own, from a muzzle to where it ended. It suppresses the members of squads and teams that it
  // passes within 2 m of, but for those of `team`. What it hits is for the game to say.
  Status report_shot(Vec3 from, Vec3 to, std::uint32_t team = 0);
  // Replaces `known` with all that an agent which observes is aware of or remembers, reusing its memory.
  Status known_targets(AgentId id, Vector<Awareness>& known) const;

  // For a member of a squad whose order is `guard`.
  Result<GuardReport> guard(AgentId id) const;
  // It goes on from that state by its own rules. `place` is what it looks toward, goes to see, runs to or searches
  // round. One that is made calm or is sent back takes no place, and forgets every intruder.
  Status set_guard_state(AgentId id, GuardState state, Vec3 place = {});
  // Where a squad of guards believes its lost intruder can be. Empty unless it is searching.
  Result<Vector<BeliefCell>> belief(GroupId id) const;

  Result<ThreatId> add_threat(const Threat& threat);
  Status set_threat(ThreatId id, const Threat& threat);
  Status remove_threat(ThreatId id);
  Result<Threat> threat(ThreatId id) const;
  // Where its patrol and sweep have taken it by now.
  Result<ThreatPose> threat_pose(ThreatId id) const;
  Vector<ThreatId> threats() const;

  // A long step is cut into short ones.
  Status step(double seconds);
  double time() const;
  // What happened in the last step.
  std::span<const Event> events() const;
  // The noises that the last step took in, the game's and those of gunfire, and the shots that the game reported before
  // it. They are for drawing, so a snapshot does not hold them.
  std::span<const Noise> noises() const;
  std::span<const ReportedShot> reported_shots() const;
  PlanningStats planning() const;

  // Equal for two worlds with the same future, on any platform.
  std::uint64_t state_hash() const;
  Vector<std::uint8_t> save() const;
  // `map` is the level that the snapshot was taken on. Only the hooks and `simd` of `def` are used.
  static Result<World> restore(const Map& map, std::span<const std::uint8_t> snapshot, const WorldDef& def = {});
  // As `restore`, for a level that has been edited since the snapshot. Agents go to the nearest ground, and every group
  // plans again. `moved` is replaced with the agents that had to move.
  static Result<World> restore_patched(const Map& map, std::span<const std::uint8_t> snapshot,
                                       Vector<MovedAgent>& moved, const WorldDef& def = {});

 private:
  explicit World(Owned<WorldState> state);

  Owned<WorldState> state_;
};

}  // namespace covey
