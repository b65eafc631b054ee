// Reads a scene's `groups`.
#include <map>

#include "base/errors.hpp"
#include "covey/names.hpp"
#include "io/scene/sections.hpp"

namespace covey {
namespace {

void read_sensors(const JsonValue& value, Vector<Sector>& sensors) {
  sensors.clear();
  value.each([&](const JsonValue& item) {
    Sector& sensor = sensors.emplace_back();
    JsonObject object(item);
    object.get("angle", sensor.angle);
    object.get("radius", sensor.radius);
    object.finish();
  });
}

void read_weights(const JsonValue& value, FlockWeights& weights) {
  JsonObject object(value);
  object.get("cohesion", weights.cohesion);
  object.get("alignment", weights.alignment);
  object.get("separation", weights.separation);
  object.get("obstacles", weights.obstacles);
  object.get("goal", weights.goal);
  object.finish();
}

void read_steering_keys(JsonObject& object, Steering& steering) {
  object.get("sensors", [&](const JsonValue& sensors) { read_sensors(sensors, steering.sensors); });
  object.get("walls_block_sensors", steering.walls_block_sensors);
  object.get("weights", [&](const JsonValue& weights) { read_weights(weights, steering.weights); });
  object.get("cohesion_scale", steering.cohesion_scale);
  object.get("drop_back", steering.drop_back);
  object.get("turn_rate", steering.turn_rate);
  object.get("acceleration", steering.acceleration);
  object.get("avoidance", steering.avoidance);
  object.get("priority", steering.priority);
  object.get("time_gap", steering.time_gap);
  object.get("holds_ground", steering.holds_ground);
  object.get("turning_radius", steering.turning_radius);
}

void read_tactics(const JsonValue& value, Tactics& tactics) {
  JsonObject object(value);
  object.choose("formation", tactics.formation);
  object.get("spacing", tactics.spacing);
  object.get("replan_seconds", tactics.replan_seconds);
  object.get("odds", tactics.odds);
  object.get("bounding", tactics.bounding);
  object.get("covering_fire", tactics.covering_fire);
  object.get("pincer", tactics.pincer);
  object.get("omniscient", tactics.omniscient);
  object.get("memory_seconds", tactics.memory_seconds);
  object.get("slots", tactics.slots);
  object.finish();
}

void read_weapon(const JsonValue& value, Threat& weapon) {
  JsonObject object(value);
  read_weapon_keys(object, weapon);
  object.finish();
}

void read_flight(const JsonValue& value, Flight& flight) {
  JsonObject object(value);
  object.get("low", flight.low);
  object.get("high", flight.high);
  object.get("climb", flight.climb);
  object.get("follows_ground", flight.follows_ground);
  object.get("least_speed", flight.least_speed);
  object.get("surface", flight.surface);
  object.get("scare_distance", flight.scare_distance);
  object.get("calm_seconds", flight.calm_seconds);
  object.finish();
}

void read_fill(const JsonValue& value, Fill& fill) {
  JsonObject object(value);
  object.need("region", fill.region);
  object.need("count", fill.count);
  object.get("floor", fill.floor);
  object.finish();
  value.check(check_point("region", fill.region.min));
  value.check(check_point("region", fill.region.max));
  value.check(check_point("floor", Vec3{0, fill.floor, 0}));
  if (fill.region.max.x <= fill.region.min.x || fill.region.max.z <= fill.region.min.z) {
    value.check(
        bad_input("region: the second corner, ", fill.region.max, ", must exceed the first, ", fill.region.min));
  }
}

bool takes_target(OrderType type) {
  return is_against_enemy(type) || type == OrderType::chase || type == OrderType::intercept || type == OrderType::evade;
}

// Each type takes only the keys that it uses.
void read_order_keys(JsonObject& object, Order& order, std::string& target) {
  const OrderType type = order.type;
  const bool flees = type == OrderType::flee || type == OrderType::evade;
  const bool attacks = type == OrderType::attack;
  if (type == OrderType::move) {
    object.get("goal", order.goal);
    object.get("goals", order.goals);
    object.get("exit", order.exit);
  }
  if (attacks || type == OrderType::seek || type == OrderType::flee) object.need("goal", order.goal);
  if (takes_target(type)) object.need("target", target);
  if (attacks || type == OrderType::move) object.get("within", order.within);
  if (attacks || flees) object.get("reach", order.reach);
  if (type == OrderType::follow) object.need("points", order.points);
  if (type == OrderType::guard) {
    object.get("points", order.points);
    object.get("facing", order.facing);
  }
}

// A scene has the keys of `steering` in the group itself.
Status without_steering_prefix(const Status& status) {
  constexpr std::string_view kPrefix = "steering.";
  const std::string_view message = status.error().message;
  return message.starts_with(kPrefix) ? bad_input(message.substr(kPrefix.size())) : status;
}

using NameIndex = std::map<std::string_view, std::size_t>;

Status find_target(Scene& scene, std::size_t index, std::string_view target, const NameIndex& groups) {
  SceneGroup& group = scene.groups[index];
  const bool attacks = is_against_enemy(group.order.type);
  std::vector<std::string_view> known;
  for (std::size_t i = 0; attacks && i < scene.threats.size(); ++i) {
    known.emplace_back(scene.threats[i].name);
    if (known.back() != target) continue;
    group.target = i;
    return {};
  }
  const auto found = groups.find(target);
  if (found == groups.end()) {
    for (const auto& [name, other] : groups) {
      if (other != index && (!attacks || scene.groups[other].def.team != 0)) known.push_back(name);
    }
    return bad_input(json_string(target), " names no ", attacks ? "threat or group; " : "group; ",
                     suggestion(target, known, "targets"));
  }
  if (found->second == index) return bad_input(json_string(target), " is this group itself");
  const std::uint32_t their_team = scene.groups[found->second].def.team;
  if (attacks && (their_team == 0 || group.def.team == 0 || their_team == group.def.team)) {
    return bad_input(json_string(target), R"( is a group, so the two groups each need a different "team")");
  }
  group.target = found->second;
  group.targets_group = true;
  return {};
}

}  // namespace

void read_order(const JsonValue& value, SceneGroup& group, std::string& target) {
  Order& order = group.order;
  JsonObject object(value);
  object.require("type");
  object.choose("type", order.type);
  if (!object.has("type")) {
    // Makes every order's keys known, so that the message is about the missing type.
    for (const std::string_view key :
         {"goal", "goals", "points", "target", "within", "reach", "exit", "facing", "land"})
      object.has(key);
  }
  read_order_keys(object, order, target);
  if (order.type < OrderType::hide) object.get("land", order.land);
  object.finish();

  value.check(check_range("within", order.within, 0, kMaxLevelSide));
  value.check(check_positive("reach", order.reach, kMaxLevelSide));
  if (order.type == OrderType::move) {
    if (object.has("goal") == object.has("goals")) value.refuse(R"(needs either "goal" or "goals", and not both)");
    const std::size_t members = group.members.size() + group.fill.count;
    if (object.has("goals") && order.goals.size() != members) {
      value.check(bad_input("goals: needs one point for each of ", members, " members, not ", order.goals.size()));
    }
  }
  if (order.type == OrderType::follow && order.points.empty()) value.check(bad_input("points: needs at least one"));
  if (order.land && !group.def.flight) value.check(bad_input(R"(land: is for a flock with "flight")"));
  const bool needs_squad =
      is_against_enemy(order.type) || order.type == OrderType::hide || order.type == OrderType::guard;
  if (needs_squad && group.def.kind != GroupKind::squad) {
    value.check(bad_input("type: \"", name_of(order.type), "\" is for a squad, and this group is a flock"));
  }
}

void read_tag_cost(const JsonValue& value, TagCost& cost) {
  JsonObject object(value);
  object.need("tags", [&](const JsonValue& tags) { read_tags(tags, cost.tags); });
  object.need("factor", cost.factor);
  object.finish();
}

void read_group(const JsonValue& value, SceneGroup& group, std::string& target) {
  GroupDef& def = group.def;
  JsonObject object(value);
  object.get("name", def.name);
  object.choose("kind", def.kind);
  object.get("members", group.members);
  object.get("fill", [&](const JsonValue& fill) { read_fill(fill, group.fill); });
  const std::optional<JsonValue> order = object.find("order");
  object.get("body", [&](const JsonValue& body) { read_body(body, def.body); });
  object.get("speed", def.speed);
  object.get("caution", def.caution);
  object.get("variety", def.variety);
  object.get("forbidden", [&](const JsonValue& tags) { read_tags(tags, def.filter.forbidden); });
  object.get("costs", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { read_tag_cost(item, def.costs.emplace_back()); });
  });
  read_steering_keys(object, def.steering);
  object.get("tactics", [&](const JsonValue& tactics) { read_tactics(tactics, def.tactics); });
  object.get("team", def.team);
  object.get("weapon", [&](const JsonValue& weapon) { read_weapon(weapon, def.weapon); });
  object.get("observes", def.observes);
  object.get("senses", [&](const JsonValue& senses) { read_senses(senses, def.senses); });
  object.get("guarding", [&](const JsonValue& guarding) { read_guarding(guarding, def.guarding); });
  object.get("fighting", [&](const JsonValue& fighting) { read_fighting(fighting, def.fighting); });
  object.get("flight", [&](const JsonValue& flight) { read_flight(flight, def.flight.emplace()); });
  object.get("planning_priority", def.planning_priority);
  object.get_user_data(def.user_data);
  object.get("member_user_data", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { item.read_user_data(group.member_user_data.emplace_back()); });
  });
  object.finish();

  const std::uint64_t members = std::uint64_t{group.fill.count} + group.members.size();
  if (members == 0) value.refuse(R"(has no members: give it "members" or a "fill")");
  if (def.kind == GroupKind::squad && members > kMaxSquadSize) {
    value.refuse(join(members, " members are past a squad's limit of ", kMaxSquadSize));
  }
  if (object.has("member_user_data") && group.member_user_data.size() != members) {
    value.check(bad_input("member_user_data: needs one number for each of ", members, " members, not ",
                          group.member_user_data.size()));
  }
  if (order) read_order(*order, group, target);
  value.check(without_steering_prefix(validate(def)));
}

void read_groups(const JsonValue& value, Scene& scene) {
  std::vector<std::string> targets;
  std::uint64_t agents = 0;
  value.each([&](const JsonValue& item) {
    SceneGroup& group = scene.groups.emplace_back();
    group.def.name = join("group ", scene.groups.size());
    group.def.body = scene.body;
    read_group(item, group, targets.emplace_back());
    agents += std::uint64_t{group.fill.count} + group.members.size();
    if (agents > kMaxSceneAgents) item.refuse(join(agents, " members in all are past the limit of ", kMaxSceneAgents));
  });

  NameIndex names;
  value.each([&](const JsonValue& item) {
    const String& name = scene.groups[names.size()].def.name;
    if (!names.emplace(name, names.size()).second) item.check(bad_input("name: ", json_string(name), " is used twice"));
  });
  std::size_t index = 0;
  value.each([&](const JsonValue& item) {
    if (takes_target(scene.groups[index].order.type)) {
      const Status found = find_target(scene, index, targets[index], names);
      if (!found) item.check(inside(found.error(), "order.target: "));
    }
    ++index;
  });
}

}  // namespace covey
