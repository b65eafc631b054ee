#include <cmath>
#include <filesystem>

#include "io/scenes.hpp"

namespace covey::test {
namespace {

TEST(SceneReader, ReadsTheLevelAndThreatsOfTheStoredSample) {
  const Scene scene = must(parse_scene(sample("every-key.json")));
  EXPECT_EQ(scene.seconds, 2);
  EXPECT_EQ(scene.step, 0.025);
  EXPECT_EQ(scene.seed, UINT64_MAX);
  EXPECT_TRUE(scene.hits);
  EXPECT_EQ(scene.body, (Body{0.3, 1.8, 1, 1.4, 5, 0.8, 0.6, 9, 0.25, 0.9}));
  EXPECT_EQ(scene.level.bounds, (Box2{{-10, 0}, {60, 40}}));
  EXPECT_EQ(scene.level.obstacles.at(0),
            (Obstacle{rectangle(20, 5, 30, 15), {{{22, 7}, {28, 7}, {25, 13}}}, 2.5, ObstacleKind::foliage, 0.25}));
  const Area& area = scene.level.areas.at(0);
  EXPECT_EQ(std::tie(area.speed, area.visibility, area.tags, area.bridge, area.bottom, area.top),
            std::tuple(0.5, 0.75, 0x80000001U, true, -2.0, 3.0));
  const Link& link = scene.level.links.at(0);
  EXPECT_EQ(std::tie(link.from, link.to, link.two_way, link.seconds, link.kind, link.tags, link.enabled),
            std::tuple(on_ground(1, 1), Vec3{5, 0, 1}, false, 4.0, LinkKind::ladder, 8U, false));
  EXPECT_EQ(scene.threats.at(0), (Threat{"guard",
                                         on_ground(50, 20),
                                         {-1, 1},
                                         {90, 30},
                                         3,
                                         7,
                                         2,
                                         2,
                                         1,
                                         0.4,
                                         1.5,
                                         {{on_ground(50, 10)}, 1.1},
                                         {40, 6}}));
}

TEST(SceneReader, ReadsTheGroupsOfTheStoredSample) {
  const Scene scene = must(parse_scene(sample("every-key.json")));
  const GroupDef& def = scene.groups.at(0).def;
  Body body = scene.body;
  body.radius = 0.5;
  EXPECT_EQ(def.body, body);
  EXPECT_EQ(std::tie(def.speed, def.caution, def.variety, def.filter.forbidden, def.team),
            std::tuple(3.0, 50.0, 0.2, 0x80000000U, 2U));
  EXPECT_EQ(def.tactics, (Tactics{Formation::wedge, 3, 2, 1.5, true, true, true, false, 8}));
  EXPECT_EQ(def.weapon, (Threat{"", {}, {1, 0}, {80, 25}, 2, 5, 1.7, 4, 2, 0.3, 2}));
  const Steering& steering = def.steering;
  EXPECT_EQ(steering.sensors, (Vector<Sector>{{100, 4}}));
  EXPECT_EQ(std::tie(steering.walls_block_sensors, steering.turn_rate, steering.acceleration, steering.avoidance,
                     steering.priority),
            std::tuple(true, 200.0, 6.0, false, 2.0));
  const FlockWeights& weights = steering.weights;
  EXPECT_EQ(std::tie(weights.cohesion, weights.alignment, weights.separation, weights.obstacles, weights.goal),
            std::tuple(0.1, 0.2, 0.3, 0.4, 5.0));
  const Order& attack = scene.groups[0].order;
  EXPECT_EQ(std::tie(attack.type, attack.reach, attack.goal, attack.within),
            std::tuple(OrderType::attack, 7.0, on_ground(55, 5), 3.0));
  EXPECT_FALSE(scene.groups[0].targets_group);
  EXPECT_EQ(scene.groups.at(5).order.type, OrderType::chase);
  EXPECT_EQ(scene.groups.at(scene.groups[5].target).def.name, "follow");
}

TEST(SceneReader, PutsItsObstaclesOnTopOfALevelFile) {
  const auto reader = [](const std::string& file, const LevelOptions& options) -> Result<Level> {
    EXPECT_EQ(file, "yard.map");
    EXPECT_EQ(std::tie(options.scale, options.height_scale, options.up, options.layer, options.navmesh),
              std::tuple(2.0, 0.5, UpAxis::z, "walls", true));
    return field(16, 10, {block(6, 2, 8, 8)});
  };
  const Scene scene = must(parse_scene(sample("level-file.json"), "scene", reader));
  EXPECT_EQ(scene.level.bounds.max, (Vec2{16, 10}));
  ASSERT_EQ(scene.level.obstacles.size(), 2U);
  EXPECT_EQ(scene.level.obstacles[1].polygon.size(), 3U);
  EXPECT_EQ(scene.level.terrain.max_slope, 30);
  EXPECT_EQ(scene.recast.max_slope, 30);
  EXPECT_EQ(std::filesystem::path(must(read_scene(sample_path("level-file.json"))).level_file),
            sample_path("yard.map"));
}

TEST(SceneReader, NamesThePlaceAndTheCause) {
  const auto group = [](const std::string& keys) {
    return on_field(R"("groups": [{"name": "a", "members": [[1, 1]], )" + keys + "}]");
  };
  const std::vector<std::pair<std::string, const char*>> cases = {
      {"", "test.json: line 1, column 1"},
      {"{\n\"format\": 1,,\n}", "line 2, column 13"},
      {"[]", "must be an object"},
      {std::string(100'000, '['), "nested past the limit of 32"},
      {"\xFF\xFE{", "UTF-16"},
      {R"({"format": 2, "future": 1})", "format: this version of Covey reads format 1, not 2"},
      {R"({"format": 1, "levle": {}})", R"(unknown key "levle"; did you mean "level"?)"},
      {on_field(R"("seed": -1)"), "seed: must be a whole number from 0 up, not -1"},
      {on_field(R"("seed": 1, "seed": 2)"), "seed: is given twice"},
      {on_field(R"("step": 1e999)"), "line 1"},
      {on_field(R"("seed": 1)", R"(, "scale": 2)"), "level.scale: applies only"},
      {on_field(R"("threats": [{"position": [1, 1], "FOV": 9}])"),
       R"(threats[0]: unknown key "FOV"; did you mean "fov"?)"},
      {on_field(R"("threats": [{"position": [1, 1], "fov": "wide"}])"),
       R"(threats[0].fov: must be a number, not "wide")"},
      {on_field(R"("threats": [{"position": [1, 2, 3, 4]}])"), "position: must be a point"},
      {group(R"("order": {"type": "mvoe"})"), R"(order.type: "mvoe" is unknown; did you mean "move"?)"},
      {group(R"("order": {"goal": [2, 2]})"), R"(needs the key "type")"},
      {group(R"("order": {"type": "move", "goals": []})"), "order.goals: needs one point for each of 1 members"},
      {group(R"("order": {"type": "move", "goal": [2, 200]})"), "groups[0].order.goal: [2, 200] is outside the level"},
      {group(R"("order": {"type": "hide"})"), "is for a squad"},
      {group(R"("order": {"type": "chase", "target": "a"})"), "is this group itself"},
      {group(R"("order": {"type": "chase", "target": "fox"})"), R"("fox" names no group)"},
      {group(R"("sensors": [{"angle": 400}])"), "groups[0].sensors[0].angle: must be above 0 and at most 360, not 400"},
      {group(R"("fill": {"region": [[0, 0], [4, 4]], "count": 500})"), "fill.count: the region has room for"},
      {group(R"("fill": {"region": [[0, 0], [4, 4]], "count": 4000000000})"), "past the limit of 10000000"},
      {group(R"("team": 1}, {"name": "a", "members": [[3, 3]])"), R"(groups[1].name: "a" is used twice)"},
  };
  for (const auto& [text, words] : cases) EXPECT_TRUE(refused(baked(text), words)) << text.substr(0, 200);
}

TEST(SceneReader, RefusesEveryTruncation) {
  const std::string text = sample("errand.json");
  for (std::size_t size = 0; size < text.rfind('}'); ++size)
    EXPECT_TRUE(refused(parse_scene(text.substr(0, size)), "line"));
}

TEST(SceneReader, TakesAByteOrderMarkAndWindowsLineEnds) {
  std::string text = "\xEF\xBB\xBF";
  for (const char c : sample("errand.json")) text += c == '\n' ? "\r\n" : std::string(1, c);
  EXPECT_EQ(must(parse_scene(text)).groups.at(1).order.goal, on_ground(6, 8));
}

TEST(PlaceMembers, SnapsAMemberOutOfAMarginAndSaysSo) {
  std::string heard;
  const LogHook log = {[](const char* message, void* user) { *static_cast<std::string*>(user) += message; }, &heard};
  const BakedScene scene = must(baked(on_field(R"("groups": [{"members": [[5, 5], [0.1, 5]]}])"), log));
  EXPECT_NEAR(scene.scene.groups[0].members[1].x, 0.4, 0.01);
  EXPECT_TRUE(heard.starts_with("test.json: groups[0].members[1]: [0.1, 5] was snapped 0.3 m")) << heard;
}

TEST(PlaceMembers, KeepsAGoalWithNoGroundAndSaysSoAndTheRunReportsItUnreachable) {
  std::string heard;
  const LogHook log = {[](const char* message, void* user) { *static_cast<std::string*>(user) += message; }, &heard};
  const BakedScene scene =
      must(baked(on_field(R"("groups": [{"members": [[5, 5]], "order": {"type": "move", "goal": [15, 10]}}])",
                          R"(, "obstacles": [{"polygon": [[10, 5], [20, 5], [20, 15], [10, 15]]}])"),
                 log));
  EXPECT_TRUE(heard.starts_with("test.json: groups[0].order.goal: [15, 10] is not on walkable ground")) << heard;
  const SceneGroup& group = scene.scene.groups[0];
  World world(scene.map);
  must(world.add_group(group.def, group.members, group.order));
  must(world.step(0.05));
  EXPECT_EQ(std::ranges::count(world.events(), EventType::unreachable, &Event::type), 1);
}

TEST(PlaceMembers, FillsOnlyOpenGroundWithBodiesThatDoNotTouch) {
  const BakedScene scene =
      must(baked(on_field(R"("groups": [{"fill": {"region": [[-5, 2], [30, 18]], "count": 300}}])",
                          R"(, "obstacles": [{"polygon": [[10, 0], [20, 0], [20, 20], [10, 20]]}])")));
  const Vector<Vec3>& members = scene.scene.groups[0].members;
  ASSERT_EQ(members.size(), 300U);
  int left = 0;
  double least = kUnlimited;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Vec3 at = members[i];
    EXPECT_TRUE(((at.x > 0.39 && at.x < 9.61) || (at.x > 20.39 && at.x <= 30)) && at.z >= 2 && at.z <= 18);
    left += at.x < 15 ? 1 : 0;
    for (std::size_t j = 0; j < i; ++j) least = std::min(least, std::hypot(at.x - members[j].x, at.z - members[j].z));
  }
  EXPECT_GE(least, 0.8);
  EXPECT_NEAR(left, 150, 15);
}

TEST(Examples, EachOpensWithNothingSnappedAndStarts) {
  const LogHook log = {[](const char* message, void* /*user*/) { ADD_FAILURE() << message; }};
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(COVEY_SOURCE_DIR "/examples/scenes")) {
    const BakedScene opened = must(open_scene(file.path().string(), log));
    EXPECT_FALSE(opened.scene.description.empty()) << file.path();
    must(must(SceneRun::start(opened.scene, opened.map)).advance());
    ++count;
  }
  EXPECT_GE(count, 14);
}

}  // namespace
}  // namespace covey::test
