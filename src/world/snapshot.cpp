// Saves a world, and restores it to the same future. `write_world` shows the record's fields. Those of "bodies" are in
// body/body_storage.cpp, those of "flocks" in flock/flock_storage.cpp, those of "flights" in flight/flight_storage.cpp,
// and those of "squads" in squad/squad_fields.hpp. A record with no "flocks" or no "planning" is whole: its groups plan
// again.
#include "base/stored_file.hpp"
#include "map/map_storage.hpp"
#include "world/snapshot_fields.hpp"
#include "world/snapshot_version_1.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

constexpr StoredFormat kSnapshotFormat = {"COVEYSAV", "snapshot", 2};
constexpr double kMostRebakeShift = 2;  // metres that another bake of the same triangles may move an agent

using SquadMembers = Vector<std::optional<Vector<AgentId>>>;  // by group

// The game may have changed the map since the bodies last followed it. Then both versions are stored, unless they are
// of two levels: such a snapshot opens as one on a patched level does.
void write_maps(const WorldState& world, RecordWriter& writer) {
  const Shared<MapVersion> newest = world.map.version();
  const Shared<MapVersion>& followed = world.bodies.map();
  writer("map", save_edits(*newest));
  bool level_has_changed = world.level_has_changed;
  if (newest != followed) {
    Vector<MapChange> changes;
    find_changes(*followed, *newest, changes);
    level_has_changed = level_has_changed || is_another_level(*followed, *newest, changes);
    if (!level_has_changed) writer("followed_map", save_edits(*followed));
  }
  writer("level_has_changed", level_has_changed);
  writer("map_changes", world.changes);
}

void write_members(const WorldState& world, RecordWriter& writer) {
  Vector<StoredGroup> groups;
  for (const GroupId id : world.groups.ids()) {
    const GroupState& group = world.bodies.group(id.index);
    StoredGroup& stored = groups.emplace_back(StoredGroup{group.def, group.order, {}});
    world.bodies.for_each_member(id.index, [&](std::uint32_t agent) { stored.members.push_back(agent); });
  }
  Vector<std::uint64_t> user_data;
  Vector<StoredStance> stances;
  for (const AgentId id : world.agents.ids()) {
    const AgentSlot& slot = world.agents[id.index];
    user_data.push_back(slot.user_data);
    if (slot.stance.posture != Posture::stand || slot.stance.look != Vec2{}) stances.push_back({id, slot.stance});
  }
  writer.section("groups", [&] {
    writer("generations", world.groups.generations());
    writer("values", groups);
  });
  writer.section("agents", [&] {
    writer("generations", world.agents.generations());
    writer("user_data", user_data);
    writer("stances", stances);
  });
}

void write_world(const WorldState& world, RecordWriter& writer) {
  writer("seed", world.def.seed);
  writer("hits", world.def.hits);
  writer("game_damage", world.def.game_damage);
  writer("planning_work", world.def.planning_work);
  writer("parallel_searches", world.def.parallel_searches);
  writer("time", world.time);
  writer("threats_revision", world.threats_revision);
  write_maps(world, writer);
  world.pending_changes.save(writer);
  writer.section("threats", [&] { decltype(world.threats)::transfer(writer, world.threats); });
  write_members(world, writer);
  writer.section("bodies", [&] { world.bodies.save(writer); });
  writer.section("flocks", [&] { world.flocks.save(writer); });
  if (world.flights.any()) writer.section("flights", [&] { world.flights.save(writer); });
  writer.section("door_timers", [&] { world.door_timers.save(writer); });
  writer.section("observers", [&] { world.observers.save(writer); });
  writer.section("foe_records", [&] { world.foe_records.save(writer); });
  writer("squads", world.squads.save());
  writer("planning", world.planning.save());
}

Status read_threats(WorldState& world, RecordReader& reader) {
  reader("time", world.time);
  reader("threats_revision", world.threats_revision);
  reader.section("threats", [&] { decltype(world.threats)::transfer(reader, world.threats); });
  COVEY_TRY(reader.status());
  COVEY_TRY(check_range("time", world.time, 0, kMaxTime / 2));
  // 0 stands for no list of threats at all, so the count may neither be that nor wrap round to it.
  COVEY_TRY(check_range("the count of changes to threats", static_cast<double>(world.threats_revision), 1, 1e18));
  for (const ThreatId id : world.threats.ids())
    COVEY_TRY(settle_all(*world.bodies.map(), {&world.threats[id.index], 1}));
  return {};
}

Status read_agent_ids(WorldState& world, RecordReader& reader) {
  Vector<std::uint32_t> generations;
  Vector<std::uint64_t> user_data;
  Vector<StoredStance> stances;
  reader.section("agents", [&] {
    reader("generations", generations);
    reader("user_data", user_data);
    reader("stances", stances);
  });
  COVEY_TRY(reader.status());
  world.agents.reset(std::move(generations));
  for (const StoredStance& stored : stances) {
    if (!world.agents.holds(stored.agent)) return bad_input("it has a stance that belongs to no agent");
    COVEY_TRY(check_range("the look of a stance", length(stored.stance.look), 0, 2));
    world.agents[stored.agent.index].stance = stored.stance;
  }
  if (user_data.empty()) return {};
  if (user_data.size() != world.agents.size()) return bad_input("its agents do not match their user data");
  auto next = user_data.begin();
  for (const AgentId id : world.agents.ids()) world.agents[id.index].user_data = *next++;
  return {};
}

Status check_group(const WorldState& world, const StoredGroup& group) {
  const Order& order = group.order;
  COVEY_TRY(validate(group.def));
  COVEY_TRY(validate(order));
  COVEY_TRY(view_of(*world.bodies.map(), group.def.body));
  if (order.type >= OrderType::hide && group.def.kind != GroupKind::squad)
    return bad_input("a flock has a squad's order");
  if (order.land && !group.def.flight) return bad_input("a group that cannot fly has an order to land");
  if ((order.type != OrderType::move && !order.goals.empty()) ||
      (order.type != OrderType::follow && order.type != OrderType::guard && !order.points.empty())) {
    return bad_input("an order has points that its type does not take");
  }
  return {};
}

// Each member is added with no place. Returns the members of the squads.
Result<SquadMembers> add_groups(WorldState& world, const Slots<GroupId, StoredGroup>& groups) {
  world.groups.reset(groups.generations());
  world.bodies.make_slots(groups.capacity(), world.agents.capacity());
  world.flocks.make_slots(world.agents.capacity());
  SquadMembers squads(groups.capacity());
  Vector<bool> is_listed(world.agents.capacity());
  std::size_t listed = 0;
  for (const GroupId id : groups.ids()) {
    const StoredGroup& group = groups[id.index];
    COVEY_TRY(check_group(world, group));
    world.bodies.set_group(id.index, group.def);
    world.flocks.add_group(id.index);
    world.flights.add_group(id.index);
    if (group.def.kind == GroupKind::squad) squads[id.index].emplace();
    for (const std::uint32_t agent : group.members) {
      if (!world.agents.alive(agent) || is_listed[agent]) return bad_input("its agents do not match its groups");
      is_listed[agent] = true;
      world.bodies.add(agent, id.index, {});
      world.flocks.add_member(agent);
      world.flights.add_member(agent);
      if (squads[id.index]) squads[id.index]->push_back(world.agents.id_at(agent));
    }
    listed += group.members.size();
    world.bodies.set_order(id.index, group.order);
    world.flocks.order(id.index);
  }
  if (listed != world.agents.size()) return bad_input("an agent is in no group");
  return squads;
}

Status read_plans(WorldState& world, RecordReader& reader, const SquadMembers& squads, bool patched) {
  const ByteSpan queue = reader.bytes("planning");
  const bool resume = !patched && PlanningQueue::can_resume(queue);
  RecordReader flocks(reader.bytes("flocks"));
  COVEY_TRY(world.flocks.load(flocks, resume));
  RecordReader flights(reader.bytes("flights"));
  COVEY_TRY(world.flights.load(flights, resume));
  COVEY_TRY(world.squads.load(reader.bytes("squads"), world.bodies.map(), squads, resume));
  const std::array<PlanningClient*, 3> clients = {&world.flocks.planner(), &world.squads.planner(),
                                                  &world.flights.planner()};
  COVEY_TRY(world.planning.load(queue, resume, clients, [&](PlanningQueue::Ticket ticket, bool begun) {
    if (ticket.client == AirPlanner::kClient) return world.flights.has_search(ticket.key, begun);
    return ticket.client == FlockPlanner::kClient ? world.flocks.has_search(ticket.key, begun)
                                                  : world.squads.has_search(ticket.key, begun);
  }));
  if (!world.flocks.searches_are_in(world.planning) || !world.flights.searches_are_in(world.planning))
    return bad_input("a flock has a search that is not in the queue");
  return reader.status();
}

Status read_world(WorldState& world, RecordReader& reader, const Slots<GroupId, StoredGroup>& groups, bool patched,
                  Vector<MovedBody>& moved) {
  COVEY_TRY(read_threats(world, reader));
  COVEY_TRY(read_agent_ids(world, reader));
  reader("map_changes", world.changes);
  COVEY_TRY(world.pending_changes.load(reader, world.map));
  const Result<SquadMembers> squads = add_groups(world, groups);
  COVEY_TRY(squads);
  RecordReader bodies(reader.bytes("bodies"));
  COVEY_TRY(world.bodies.load(bodies, patched, moved));
  RecordReader door_timers(reader.bytes("door_timers"));
  COVEY_TRY(world.door_timers.load(door_timers));
  RecordReader observers(reader.bytes("observers"));
  COVEY_TRY(world.observers.load(observers, world.agents.capacity()));
  RecordReader foe_records(reader.bytes("foe_records"));
  COVEY_TRY(world.foe_records.load(foe_records));
  COVEY_TRY(read_plans(world, reader, *squads, patched));
  if (patched) world.settle_on_new_level(moved);
  return {};
}

Error damaged(const Error& cause) {
  return cause.code == ErrorCode::not_loaded ? cause : bad_input("the snapshot is damaged: ", cause.message);
}

Result<Owned<WorldState>> restore_record(const Map& level, ByteSpan record, WorldDef def, bool patched,
                                         Vector<MovedBody>& moved) {
  RecordReader reader(record);
  Slots<GroupId, StoredGroup> groups;
  bool level_has_changed = false;
  def.parallel_searches = WorldDef().parallel_searches;
  reader("seed", def.seed);
  reader("hits", def.hits);
  def.game_damage = false;
  reader("game_damage", def.game_damage);
  reader("planning_work", def.planning_work);
  reader("parallel_searches", def.parallel_searches);
  reader("level_has_changed", level_has_changed);
  reader.section("groups", [&] { decltype(groups)::transfer(reader, groups); });
  if (const Status read = reader.status(); !read) return damaged(read.error());

  const bool rebaked = !patched && may_be_rebaked(*level.version(), reader.bytes("map"));
  patched = patched || rebaked;
  const Result<Shared<MapVersion>> newest = load_edits(*level.version(), reader.bytes("map"), patched);
  COVEY_TRY(newest);
  patched = patched || level_has_changed;
  const ByteSpan followed_edits = patched ? ByteSpan() : reader.bytes("followed_map");
  const Result<Shared<MapVersion>> followed =
      followed_edits.empty() ? newest : load_edits(**newest, followed_edits, false);
  COVEY_TRY(followed);
  Map map(*newest);
  for (const GroupId id : groups.ids()) {
    if (const Status added = patched ? map.add_body(groups[id.index].def.body) : Status(); !added)
      return damaged(added.error());
  }

  Owned<WorldState> world = make_owned<WorldState>(map, patched ? map.version() : *followed, def);
  if (const Status read = read_world(*world, reader, groups, patched, moved); !read) return damaged(read.error());
  const auto went_far = [](const MovedBody& body) { return distance(body.from, body.to) > kMostRebakeShift; };
  if (rebaked && std::any_of(moved.begin(), moved.end(), went_far))
    return bad_input("the snapshot was taken on another level");
  return world;
}

Result<Owned<WorldState>> restore_state(const Map& level, ByteSpan snapshot, const WorldDef& def, bool patched,
                                        Vector<MovedBody>& moved) {
  const Result<StoredFormat::Opened> opened = kSnapshotFormat.open(snapshot);
  COVEY_TRY(opened);
  if (opened->version > 1) {
    Result<Owned<WorldState>> world = restore_record(level, opened->payload, def, patched, moved);
    if (world || world.error().code != ErrorCode::not_loaded) return world;
    // A search, or the bodies, may still have been reading a region that had been dropped. The groups then plan again.
    return restore_record(level, opened->payload, def, true, moved);
  }
  const Result<Bytes> upgraded = upgrade_snapshot(opened->payload);
  if (!upgraded) return damaged(upgraded.error());
  return restore_record(level, *upgraded, def, patched, moved);
}

}  // namespace

World::World(Owned<WorldState> state) : state_(std::move(state)) {}

std::uint64_t World::state_hash() const {
  RecordWriter writer;
  write_world(*state_, writer);
  return checksum_of(writer.bytes());
}

Vector<std::uint8_t> World::save() const {
  RecordWriter writer = kSnapshotFormat.begin();
  write_world(*state_, writer);
  return StoredFormat::seal(std::move(writer));
}

Result<World> World::restore(const Map& map, std::span<const std::uint8_t> snapshot, const WorldDef& def) {
  Vector<MovedBody> moved;
  Result<Owned<WorldState>> state = restore_state(map, snapshot, def, false, moved);
  COVEY_TRY(state);
  return World(*std::move(state));
}

Result<World> World::restore_patched(const Map& map, std::span<const std::uint8_t> snapshot, Vector<MovedAgent>& moved,
                                     const WorldDef& def) {
  Vector<MovedBody> bodies;
  Result<Owned<WorldState>> state = restore_state(map, snapshot, def, true, bodies);
  COVEY_TRY(state);
  moved.clear();
  for (const MovedBody& body : bodies) moved.push_back({(*state)->agents.id_at(body.agent), body.from, body.to});
  return World(*std::move(state));
}

}  // namespace covey
