// Changes to a run. Each definition is written as in a scene.
#include "covey/scene_edits.hpp"
#include "session.hpp"
#include "triangles.hpp"

namespace covey::wasm {
namespace {

template <class Tag> Result<Json> added(const Result<Id<Tag>>& id) {
  COVEY_TRY(id);
  return Json::array({id->index, id->generation});
}

// These two read the last key of their call.
Result<Obstacle> obstacle_in(Arguments& arguments) {
  const std::string definition = arguments.definition("obstacle");
  COVEY_TRY(arguments.status());
  return parse_obstacle(definition);
}

Result<Area> area_in(Arguments& arguments) {
  const std::string definition = arguments.definition("area");
  COVEY_TRY(arguments.status());
  return parse_area(definition);
}

Result<Json> add_obstacle(Session& session, Arguments& arguments) {
  const Result<Obstacle> obstacle = obstacle_in(arguments);
  COVEY_TRY(obstacle);
  return added(session.world().map().add_obstacle(*obstacle));
}

Result<Json> set_obstacle(Session& session, Arguments& arguments) {
  ObstacleId id;
  arguments.need("id", id);
  const Result<Obstacle> obstacle = obstacle_in(arguments);
  COVEY_TRY(obstacle);
  return done(session.world().map().set_obstacle(id, *obstacle));
}

Result<Json> remove_obstacle(Session& session, Arguments& arguments) {
  ObstacleId id;
  arguments.need("id", id);
  COVEY_TRY(arguments.status());
  return done(session.world().map().remove_obstacle(id));
}

Result<Json> add_area(Session& session, Arguments& arguments) {
  const Result<Area> area = area_in(arguments);
  COVEY_TRY(area);
  return added(session.world().map().add_area(*area));
}

Result<Json> set_area(Session& session, Arguments& arguments) {
  AreaId id;
  arguments.need("id", id);
  const Result<Area> area = area_in(arguments);
  COVEY_TRY(area);
  return done(session.world().map().set_area(id, *area));
}

Result<Json> remove_area(Session& session, Arguments& arguments) {
  AreaId id;
  arguments.need("id", id);
  COVEY_TRY(arguments.status());
  return done(session.world().map().remove_area(id));
}

Result<Json> change_level(Session& session, Arguments& arguments) {
  Json place;
  const std::string definition = arguments.definition("change");
  arguments.get("triangles", place);
  COVEY_TRY(arguments.status());
  Result<LevelChange> change = parse_level_change(definition);
  COVEY_TRY(change);
  if (place.is_null()) return done(session.world().change_level(*change));
  if (!change->triangles.triangles.empty()) return bad_input("change.solid: give either this or triangles, not both");
  Result<TriangleMesh> triangles = triangles_at(place);
  if (!triangles) return error_at("triangles", triangles.error());
  change->triangles = *std::move(triangles);
  return done(session.world().change_level(*change));
}

Result<Json> open_door(Session& session, Arguments& arguments) {
  const Vector<DoorId> doors = session.world().map().doors();
  bool open = true;
  const std::size_t index = arguments.index("door", doors.size());
  arguments.need("open", open);
  COVEY_TRY(arguments.status());
  return done(session.world().map().open_door(doors[index], open));
}

Result<Json> set_threat(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("index", session.scene.threats.size());
  const std::string definition = arguments.definition("threat");
  COVEY_TRY(arguments.status());
  return done(edit_threat(session.scene, *session.run, index, definition));
}

Result<Json> remove_threat(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("index", session.scene.threats.size());
  COVEY_TRY(arguments.status());
  return done(session.world().remove_threat(session.run->threats()[index]));
}

Result<Json> set_group(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("index", session.scene.groups.size());
  const std::string definition = arguments.definition("group");
  COVEY_TRY(arguments.status());
  return done(edit_group(session.scene, *session.run, index, definition));
}

Result<Json> set_order(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("index", session.scene.groups.size());
  const std::string definition = arguments.definition("order");
  COVEY_TRY(arguments.status());
  return done(edit_order(session.scene, *session.run, index, definition));
}

Result<Json> move_agent(Session& session, Arguments& arguments) {
  Vec3 position;
  Vec2 velocity;
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  arguments.need("position", position);
  arguments.get("velocity", velocity);
  COVEY_TRY(arguments.status());
  return done(session.world().move_agent(session.run->agents()[index], position, velocity));
}

Result<Json> hold_crossing(Session& session, Arguments& arguments) {
  double progress = 0;
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  arguments.need("progress", progress);
  COVEY_TRY(arguments.status());
  return done(session.world().hold_crossing(session.run->agents()[index], progress));
}

Result<Json> end_crossing(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  COVEY_TRY(arguments.status());
  return done(session.world().end_crossing(session.run->agents()[index]));
}

Result<Json> set_mover(Session& session, Arguments& arguments) {
  Mover mover = Mover::world;
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  arguments.need("mover", mover);
  COVEY_TRY(arguments.status());
  return done(session.world().set_mover(session.run->agents()[index], mover));
}

Result<Json> set_user_data(Session& session, Arguments& arguments) {
  std::uint64_t user_data = 0;
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  arguments.need("userData", user_data);
  COVEY_TRY(arguments.status());
  return done(session.world().set_user_data(session.run->agents()[index], user_data));
}

constexpr NamedCall kCalls[] = {
    {"addObstacle", add_obstacle},   {"setObstacle", set_obstacle},   {"removeObstacle", remove_obstacle},
    {"addArea", add_area},           {"setArea", set_area},           {"removeArea", remove_area},
    {"setThreat", set_threat},       {"removeThreat", remove_threat}, {"setGroup", set_group},
    {"setOrder", set_order},         {"moveAgent", move_agent},       {"setMover", set_mover},
    {"setUserData", set_user_data},  {"changeLevel", change_level},   {"openDoor", open_door},
    {"holdCrossing", hold_crossing}, {"endCrossing", end_crossing},
};

}  // namespace

std::span<const NamedCall> change_calls() { return kCalls; }

}  // namespace covey::wasm
