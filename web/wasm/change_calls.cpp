// Changes to a run. Each definition is written as in a scene, and read by the scene's own readers.
#include "io/scene/sections.hpp"
#include "session.hpp"

namespace covey::wasm {
namespace {

Result<Json> done(const Status& status) {
  COVEY_TRY(status);
  return Json();
}

ObstacleId obstacle_id(Arguments& arguments) {
  Vector<std::uint32_t> parts;
  arguments.need("id", parts);
  return parts.size() == 2 ? ObstacleId{parts[0], parts[1]} : ObstacleId{};
}

Obstacle obstacle_definition(Arguments& arguments) {
  Obstacle obstacle;
  arguments.need("obstacle", [&](const JsonValue& value) { read_obstacle(value, obstacle); });
  return obstacle;
}

Result<Json> add_obstacle(Session& session, Arguments& arguments) {
  const Obstacle obstacle = obstacle_definition(arguments);
  COVEY_TRY(arguments.status());
  const Result<ObstacleId> id = session.world().map().add_obstacle(obstacle);
  COVEY_TRY(id);
  return Json::array({id->index, id->generation});
}

Result<Json> set_obstacle(Session& session, Arguments& arguments) {
  const ObstacleId id = obstacle_id(arguments);
  const Obstacle obstacle = obstacle_definition(arguments);
  COVEY_TRY(arguments.status());
  return done(session.world().map().set_obstacle(id, obstacle));
}

Result<Json> remove_obstacle(Session& session, Arguments& arguments) {
  const ObstacleId id = obstacle_id(arguments);
  COVEY_TRY(arguments.status());
  return done(session.world().map().remove_obstacle(id));
}

Result<Json> set_threat(Session& session, Arguments& arguments) {
  const std::uint32_t index = arguments.index("index", session.scene.threats.size());
  if (arguments.failed()) return arguments.status().error();
  Threat threat = {.name = session.scene.threats[index].name};
  arguments.need("threat", [&](const JsonValue& value) { read_threat(value, threat); });
  COVEY_TRY(arguments.status());
  COVEY_TRY(session.world().set_threat(session.run->threats()[index], threat));
  session.scene.threats[index] = std::move(threat);
  return Json();
}

Result<Json> remove_threat(Session& session, Arguments& arguments) {
  const std::uint32_t index = arguments.index("index", session.scene.threats.size());
  COVEY_TRY(arguments.status());
  return done(session.world().remove_threat(session.run->threats()[index]));
}

Result<Json> set_group(Session& session, Arguments& arguments) {
  const std::uint32_t index = arguments.index("index", session.scene.groups.size());
  if (arguments.failed()) return arguments.status().error();
  SceneGroup& group = session.scene.groups[index];
  SceneGroup read = {.def = {.name = group.def.name, .kind = group.def.kind, .body = group.def.body},
                     .members = group.members};
  std::string unused_target;
  arguments.need("group", [&](const JsonValue& value) { read_group(value, read, unused_target); });
  COVEY_TRY(arguments.status());
  COVEY_TRY(session.world().set_group(session.run->groups()[index], read.def));
  group.def = std::move(read.def);
  return Json();
}

// A threat of that name comes first for an attack, as in a scene.
Status aim_order(const Session& session, std::string_view target, Order& order) {
  const Scene& scene = session.scene;
  for (std::size_t i = 0; order.type == OrderType::attack && i < scene.threats.size(); ++i) {
    if (scene.threats[i].name != target) continue;
    order.target_threat = session.run->threats()[i];
    return {};
  }
  for (std::size_t i = 0; i < scene.groups.size(); ++i) {
    if (scene.groups[i].def.name != target) continue;
    order.target_group = session.run->groups()[i];
    return {};
  }
  return bad_input("order.target: ", json_string(target), " names nothing in the scene");
}

Result<Json> set_order(Session& session, Arguments& arguments) {
  const std::uint32_t index = arguments.index("index", session.scene.groups.size());
  if (arguments.failed()) return arguments.status().error();
  SceneGroup& group = session.scene.groups[index];
  SceneGroup read = {.def = group.def, .members = group.members};
  std::string target;
  arguments.need("order", [&](const JsonValue& value) { read_order(value, read, target); });
  COVEY_TRY(arguments.status());
  if (!target.empty()) COVEY_TRY(aim_order(session, target, read.order));
  COVEY_TRY(session.world().set_order(session.run->groups()[index], read.order));
  group.order = std::move(read.order);
  return Json();
}

Result<Json> move_agent(Session& session, Arguments& arguments) {
  Vec3 position;
  Vec2 velocity;
  const std::uint32_t index = arguments.index("agent", session.run->agents().size());
  arguments.need("position", position);
  arguments.get("velocity", velocity);
  COVEY_TRY(arguments.status());
  return done(session.world().move_agent(session.run->agents()[index], position, velocity));
}

constexpr NamedCall kCalls[] = {
    {"addObstacle", add_obstacle}, {"setObstacle", set_obstacle},   {"removeObstacle", remove_obstacle},
    {"setThreat", set_threat},     {"removeThreat", remove_threat}, {"setGroup", set_group},
    {"setOrder", set_order},       {"moveAgent", move_agent},
};

}  // namespace

std::span<const NamedCall> change_calls() { return kCalls; }

}  // namespace covey::wasm
