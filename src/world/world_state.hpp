// What a World holds.
#pragma once

#include "base/errors.hpp"
#include "base/slots.hpp"
#include "flight/flights.hpp"
#include "flock/flocks.hpp"
#include "squad/squads.hpp"
#include "world/door_timers.hpp"
#include "world/pending_changes.hpp"

namespace covey {

// The bodies hold each group's definition, order and members.
struct GroupSlot {};
struct AgentSlot {
  std::uint64_t user_data = 0;
  Stance stance = {};
};

struct WorldState {
  Map map;  // the game's to change; the bodies stand on the version that was last followed
  WorldDef def;
  Slots<GroupId, GroupSlot> groups;
  Slots<AgentId, AgentSlot> agents;
  Slots<ThreatId, Threat> threats;
  PlanningQueue planning;
  Bodies bodies;
  Flocks flocks;
  Flights flights;
  Squads squads;
  Observers observers;
  FoeRecords foe_records;
  PendingChanges pending_changes;
  DoorTimers door_timers;
  double time = 0;
  std::uint64_t threats_revision = 1;
  // What has been followed since the squads last thought.
  Vector<MapChange> changes;
  bool level_has_changed = false;

  // Worked out from those.
  Vector<Threat> threat_list;
  Vector<Watcher> watchers;  // of threat_list
  std::uint64_t listed_revision = 0;
  Vector<Foe> foes;
  Vector<GroupId> group_ids;
  Vector<ObserverView> observer_views;
  Vector<TargetView> target_views;
  Vector<Notice> notices;
  Vector<Event> events;
  Vector<Noise> noises;                   // that the last step took in
  Vector<ReportedShot> shots, new_shots;  // from before the last step, and since
  Vector<MapChange> new_changes;
  std::uint64_t work_spent = 0;  // in the last step
  std::uint64_t work_left = 0;

  WorldState(Map own_map, Shared<MapVersion> followed, const WorldDef& settings)
      : map(std::move(own_map)),
        def(settings),
        bodies(std::move(followed), settings.seed),
        flocks(bodies, planning, settings.seed),
        flights(bodies, flocks, planning),
        squads(settings.seed) {}

  // world_map.cpp
  // The map's newest version, for checking a call's arguments. It is valid until the map changes.
  Result<MapView> newest_view(std::uint32_t group);
  // Moves on to the map's newest version. That may move agents, so a call does it only once its arguments have passed.
  // It fails only if a group's mesh cannot be baked for a map that was assigned.
  Status follow_map();
  // Puts the threats and the orders' points on a level that they were not given for.
  // It appends the flyers that had to move.
  void settle_on_new_level(Vector<MovedBody>& moved);

  // pending_changes.cpp
  void bake_level_changes();

  // world_groups.cpp, world_orders.cpp and world_agents.cpp
  bool is_squad(std::uint32_t group) const { return bodies.group(group).def.kind == GroupKind::squad; }
  std::uint32_t foe_count() const;
  Status check_room(const GroupDef& group, std::size_t members, std::size_t added) const;
  // With its points on the mesh, or in free air.
  Result<Order> placed_order(const MapVersion& version, const MapView& view, const GroupDef& group, Order order) const;
  void give_order(std::uint32_t group, const Order& order);
  // One of a flying flock is aloft if its place is on no triangle.
  AgentId add_agent(std::uint32_t group, MeshPoint place);
  void notify_if_moved(std::string_view name, Vec3 given, Vec3 placed) const;
  void notify_of_moved_points(const GroupDef& group, const Order& given, const Order& placed) const;
  void remove_agent(AgentId id);

  // How an agent is held. `member` is null for one of a flock.
  Gait gait_of(const MovingBody& body, const Member* member) const;
  Vec2 look_of(const MovingBody& body, const Member* member) const;
  FlightState flight_of(const MovingBody& body) const {
    return body.is(MovingBody::flying) ? flights.state_of(body.agent) : FlightState();
  }

  // world_senses.cpp
  bool observes(std::uint32_t group) const;
  bool any_observes() const;
  // First in a step, since the game may have moved its characters. Returns the work that it spent.
  std::uint64_t sense(double seconds, std::uint64_t work);

  // world_links.cpp
  // After the bodies have moved. It opens and shuts doors in `map`.
  void report_links_and_doors(double seconds);

  // world_step.cpp
  void list_threats();
  void list_foes();
  void drop_lost_targets();
  void spend_planning_work(const Battlefield& field);
  void charge(std::uint64_t work);
  void advance(double seconds, std::uint64_t share);
  void settle_events(std::size_t first);
};

Status validate(const Order& order);
Status check_goal_count(const Order& order, std::size_t members);
// Whether the changes between two versions are those to another level.
bool is_another_level(const MapVersion& before, const MapVersion& after, std::span<const MapChange> changes);

}  // namespace covey
