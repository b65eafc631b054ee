// Walks the stored samples beside the schema, and tries what the schema says of each key on the reader.
#include <nlohmann/json.hpp>
#include <set>

#include "io/scenes.hpp"

namespace covey::test {
namespace {

using nlohmann::json;
using Pointer = json::json_pointer;
using Names = std::set<std::string>;

constexpr const char* kNoSuchWord = "zzzzzzzzzzzz";

// The names that end a refusal, as in `the choices are "a", "b"`.
Names names_offered(const json& text) {
  const Result<Scene> scene = parse_scene(text.dump());
  const std::string message(scene.error().message);
  const std::size_t list = message.rfind(" are ");
  if (list == std::string::npos) return {message};
  return json::parse('[' + message.substr(list + 5) + ']').get<Names>();
}

// The values of a scene, in a form that can be compared.
auto values_of(const json& text) {
  const Scene scene = must(parse_scene(text.dump()));
  const auto group_values = [](const SceneGroup& group) {
    const GroupDef& def = group.def;
    const Steering& steering = def.steering;
    const FlockWeights& weights = steering.weights;
    return std::tuple(def.kind, def.caution, def.variety, def.team, def.weapon, def.tactics, def.planning_priority,
                      group.order, steering.sensors, steering.walls_block_sensors, steering.turn_rate,
                      steering.acceleration, steering.avoidance, steering.priority, weights.cohesion, weights.alignment,
                      weights.separation, weights.obstacles, weights.goal, def.observes, def.senses, def.guarding,
                      def.fighting, def.flight);
  };
  std::vector<decltype(group_values({}))> groups;
  for (const SceneGroup& group : scene.groups) groups.push_back(group_values(group));
  std::vector<std::tuple<double, double, std::uint32_t>> noises;
  for (const ScriptEntry& entry : scene.script)
    noises.emplace_back(entry.noise.radius, entry.noise.door_loss, entry.noise.team);
  const LevelOptions& options = scene.level_options;
  const RecastOptions& recast = scene.recast;
  return std::tuple(scene.seconds, scene.step, scene.seed, scene.hits, scene.planning_work, scene.parallel_searches,
                    scene.level.obstacles, scene.level.areas, scene.level.links, scene.body, scene.threats,
                    options.scale, options.up, options.navmesh, options.raw_width, options.big_endian,
                    options.old_reading, recast.max_step, recast.headroom, recast.cell_size, recast.cell_height,
                    scene.level.doors, scene.level.solid.vertices, scene.found_links, groups, noises);
}

class Schema : public testing::Test {
 protected:
  const json& resolved(const json& rule) const {
    return rule.contains("$ref") ? schema_.at(Pointer(rule["$ref"].get<std::string>().substr(1))) : rule;
  }

  json with(const Pointer& place, const json& value) const {
    json changed = scene_;
    changed[place] = value;
    return changed;
  }

  json without(const Pointer& place) const {
    json changed = scene_;
    changed[place.parent_pointer()].erase(place.back());
    return changed;
  }

  bool takes(const Pointer& place, const json& value) const {
    return static_cast<bool>(parse_scene(with(place, value).dump()));
  }

  void check_limits(const Pointer& place, const json& rule) const {
    if (rule.contains("minimum")) {
      EXPECT_TRUE(takes(place, rule["minimum"]));
      const double least = rule["minimum"];
      EXPECT_FALSE(takes(place, least > 0 ? least * 0.99 : least - 1));
    }
    if (rule.contains("exclusiveMinimum")) {
      EXPECT_FALSE(takes(place, rule["exclusiveMinimum"]));
    }
    if (rule.contains("maximum")) {
      EXPECT_TRUE(takes(place, rule["maximum"]));
      EXPECT_FALSE(takes(place, rule["maximum"].get<double>() + 1));
    }
    if (rule.contains("enum")) {
      EXPECT_EQ(names_offered(with(place, kNoSuchWord)), rule["enum"].get<Names>());
    }
  }

  void check_object(const Pointer& place, const json& rule) {
    Names keys;
    for (const auto& [key, property] : rule["properties"].items()) {
      keys.insert(key);
      if (!scene_[place].contains(key)) continue;
      // A group's body falls back on the scene's, and the sample's squads have orders that a flock cannot take.
      const bool depends = place.to_string().ends_with("/0/body") || (key == "kind" && keys.contains("fill"));
      if (property.contains("default") && !depends) {
        EXPECT_TRUE(values_of(with(place / key, property["default"])) == values_of(without(place / key))) << key;
      }
      tried_.insert(&property);
      walk(place / key, property);
    }
    EXPECT_EQ(names_offered(with(place / kNoSuchWord, 1)), keys);
    for (const json& key : rule.value("required", json::array())) {
      EXPECT_FALSE(parse_scene(without(place / key.get<std::string>()).dump())) << key;
    }
  }

  void walk(const Pointer& place, const json& reference) {
    SCOPED_TRACE(place.to_string());
    const json& rule = resolved(reference);
    const json& value = scene_[place];
    if (rule.contains("properties")) {
      check_object(place, rule);
    } else if (rule.contains("oneOf")) {
      Names types;
      for (const json& order : rule["oneOf"]) {
        types.insert(order["properties"]["type"]["const"].get<std::string>());
        if (order["properties"]["type"]["const"] == value["type"]) check_object(place, order);
      }
      EXPECT_EQ(names_offered(with(place / "type", kNoSuchWord)), types);
    } else if (rule.contains("items")) {
      for (std::size_t i = 0; i < value.size(); ++i) walk(place / i, rule["items"]);
    } else {
      check_limits(place, rule);
    }
  }

  void expect_all_tried(const json& rule) const {
    if (!rule.is_structured()) return;
    if (rule.contains("properties")) {
      for (const auto& [key, property] : rule["properties"].items()) EXPECT_TRUE(tried_.contains(&property)) << key;
    }
    for (const json& inner : rule) expect_all_tried(inner);
  }

  const json schema_ = json::parse(must(read_file(COVEY_SOURCE_DIR "/schema/scene.schema.json")));
  json scene_;
  std::set<const json*> tried_;
};

TEST_F(Schema, HasTheReadersKeysChoicesDefaultsAndLimits) {
  for (const char* name : {"every-key.json", "level-file.json", "keys-since-0.2.json", "solid-keys.json",
                           "crowd-keys.json", "opponent-keys.json", "flight-keys.json", "reading-keys.json"}) {
    scene_ = json::parse(sample(name));
    walk(Pointer(), schema_);
  }
  expect_all_tried(schema_);
}

}  // namespace
}  // namespace covey::test
