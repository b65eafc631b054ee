// Parts of a scene, read and written as JSON while it plays.
#include "covey/scene_edits.hpp"

#include "covey/names.hpp"
#include "io/scenes.hpp"

namespace covey::test {
namespace {

template <class Outcome> std::string refusal_of(const Outcome& outcome) {
  return outcome ? "it was taken" : std::string(outcome.error().message);
}

class SceneEdits : public testing::Test {
 protected:
  BakedScene field_ = must(baked(on_field(R"("threats": [{"name": "post", "position": [20, 18]}], "groups": [
      {"name": "dog", "members": [[5, 5]], "caution": 0}, {"name": "hare", "members": [[30, 5]]}])")));
  Scene& scene_ = field_.scene;
  SceneRun run_ = must(SceneRun::start(scene_, field_.map));
};

TEST_F(SceneEdits, ChangeBothTheSceneAndTheRun) {
  must(edit_threat(scene_, run_, 0, R"({"position": [10, 18], "fov": 30})"));
  EXPECT_EQ(scene_.threats[0].name, "post");
  EXPECT_EQ(scene_.threats[0].view.angle, 30);
  EXPECT_EQ(must(run_.world().threat(run_.threats()[0])).view.angle, 30);

  must(edit_group(scene_, run_, 0, R"({"speed": 2, "caution": 0})"));
  EXPECT_EQ(scene_.groups[0].def.speed, 2);
  EXPECT_EQ(must(run_.world().group(run_.groups()[0])).speed, 2);

  must(edit_order(scene_, run_, 0, R"({"type": "chase", "target": "hare"})"));
  EXPECT_EQ(scene_.groups[0].target, 1U);
  while (run_.time() < 3) must(run_.advance());
  EXPECT_NEAR(must(run_.world().agent(run_.agents()[0])).position.x, 5 + 2 * 3, 1.5);
}

TEST_F(SceneEdits, ThatFailNameTheCauseAndChangeNothing) {
  const std::uint64_t hash = run_.world().state_hash();
  EXPECT_TRUE(refusal_of(edit_threat(scene_, run_, 1, "{}")).starts_with("index: "));
  EXPECT_TRUE(refusal_of(edit_group(scene_, run_, 0, R"({"speed": -1})")).starts_with("group.speed: "));
  EXPECT_TRUE(refusal_of(edit_group(scene_, run_, 0, "{")).starts_with("group: "));
  EXPECT_EQ(refusal_of(edit_order(scene_, run_, 0, R"({"type": "chase", "target": "fox"})")),
            R"(order.target: "fox" names nothing in the scene)");
  EXPECT_FALSE(edit_order(scene_, run_, 0, R"({"type": "move", "goal": [500, 5]})"));
  EXPECT_EQ(scene_.groups[0].order.type, OrderType::idle);
  EXPECT_EQ(scene_.groups[0].def.speed, kUnlimited);
  EXPECT_EQ(run_.world().state_hash(), hash);
}

TEST(LevelJson, IsReadBackAsTheSameLevel) {
  for (const char* name : {"every-key.json", "keys-since-0.2.json"}) {
    const Level level = must(parse_scene(sample(name))).level;
    ASSERT_FALSE(level.obstacles.empty() || level.areas.empty() || level.links.empty());
    const Level again = must(parse_scene(R"({"format": 1, "level": )" + must(level_json(level)) + "}")).level;
    EXPECT_TRUE(again.obstacles == level.obstacles && again.areas == level.areas && again.links == level.links) << name;
  }
}

TEST(SceneParts, KeepAll64BitsOfUserData) {
  const std::string start = R"({"polygon": [[0, 0], [1, 0], [0, 1]], "user_data": )";
  EXPECT_EQ(must(parse_obstacle(start + "18446744073709551615}")).user_data, UINT64_MAX);
  EXPECT_EQ(must(parse_obstacle(start + R"("18446744073709551614"})")).user_data, UINT64_MAX - 1);
  for (const char* bad : {"-1}", "0.5}", R"("18446744073709551616"})", R"(""})", R"("7 "})"}) {
    EXPECT_TRUE(refusal_of(parse_obstacle(start + bad)).starts_with("obstacle.user_data: ")) << bad;
  }
}

TEST(SceneParts, GiveTheirUserDataToTheWorld) {
  const BakedScene played = must(baked(sample("keys-since-0.2.json")));
  const SceneRun run = must(SceneRun::start(played.scene, played.map));
  const World& world = run.world();
  EXPECT_EQ(must(world.threat(run.threats()[0])).user_data, UINT64_MAX);
  EXPECT_EQ(must(world.group(run.groups()[0])).user_data, UINT64_MAX - 1);
  EXPECT_EQ(must(world.agent(run.agents()[0])).user_data, 21U);
  EXPECT_EQ(must(world.agent(run.agents()[1])).user_data, 22U);
  EXPECT_EQ(must(world.map().link(world.map().links()[0])).user_data, 13U);
}

TEST(EnumNames, GoBothWaysAndOfferTheNearest) {
  EXPECT_EQ(name_of(Decision::fall_back), "fall_back");
  EXPECT_EQ(must(from_name<Decision>("fall_back")), Decision::fall_back);
  EXPECT_EQ(names_of<EventType>().back(), "landed");
  EXPECT_EQ(refusal_of(from_name<Gait>("wlak")), R"("wlak" is unknown; did you mean "walk"?)");
}

}  // namespace
}  // namespace covey::test
