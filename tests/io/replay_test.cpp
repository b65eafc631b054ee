// What a recorder keeps of a game's world, and the sightings in a trace.
#include "covey/replay.hpp"

#include <nlohmann/json.hpp>

#include "io/scenes.hpp"
#include "support/worlds.hpp"

namespace covey::test {
namespace {

using nlohmann::json;

json recording_in(const ReplayRecorder& recorder) {
  const std::string page = recorder.page();
  const std::size_t begin = page.find(R"({"format":2,)");
  return json::parse(page.substr(begin, page.find("</script>", begin) - begin));
}

std::vector<std::int64_t> numbers_in(const json& column) {
  const std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const std::string digits = column[3];
  const std::size_t width = column[2];
  std::vector<std::int64_t> numbers(column[0].get<std::size_t>());
  for (std::size_t i = 0; i < digits.size(); ++i)
    numbers[i / width] = 64 * numbers[i / width] + static_cast<std::int64_t>(alphabet.find(digits[i]));
  for (std::int64_t& number : numbers) number += column[1].get<std::int64_t>();
  return numbers;
}

// A part of the stage, as the frames up to `last` leave it.
json part_at(const json& frames, std::size_t last, const std::string& name) {
  json part;
  for (std::size_t i = 0; i <= last; ++i) part = frames[i]["changes"].value(name, part);
  return part;
}

std::vector<json> notes_of_type(const json& recording, const char* type) {
  std::vector<json> found;
  std::copy_if(recording["notes"].begin(), recording["notes"].end(), std::back_inserter(found),
               [&](const json& note) { return note["type"] == type; });
  return found;
}

World roaming_world(int columns, int rows) {
  World world(baked(field(300, 300)));
  must(world.add_group({.name = "crowd"}, ranks({5, 5}, columns, rows, 1.5), {.type = OrderType::roam}));
  return world;
}

TEST(Replay, KeepsAgentsThatComeAndGoAndChangesNothing) {
  World world = roaming_world(3, 2);
  World twin = roaming_world(3, 2);
  ReplayRecorder recorder;
  for (int step = 1; step <= 61; ++step) {
    for (World* each : {&world, &twin}) {
      if (step == 20) must(each->remove_agent(each->agent_at(1)));
      if (step == 30) must(each->remove_agent(each->agent_at(4)));
      if (step == 40) must(each->add_group({.name = "late"}, ranks({50, 50}, 1, 1, 1)));
      must(each->step(1.0 / 60));
    }
    recorder.record(world);
  }
  EXPECT_EQ(world.state_hash(), twin.state_hash());
  const json frames = recording_in(recorder)["frames"];
  ASSERT_EQ(frames.size(), 11U);
  EXPECT_EQ(frames[10]["moment"]["counts"], json::parse("[4, 1]"));
  EXPECT_EQ(part_at(frames, 10, "groups/0")["count"], 6);
  EXPECT_TRUE(part_at(frames, 6, "groups/1").is_null());
  const json& agents = frames[10]["agents"];
  ASSERT_EQ(agents["x"][0], 5);
  for (std::uint32_t i = 0, number = 0; i < 5; ++i, ++number) {
    number += static_cast<std::uint32_t>(numbers_in(agents["skipped"])[i]);
    const AgentState agent = must(world.agent(world.agent_at(number)));
    EXPECT_EQ(numbers_in(agents["groups"])[i], agent.group.index);
    EXPECT_NEAR(static_cast<double>(numbers_in(agents["x"])[i]), 100 * agent.position.x, 0.5);
    EXPECT_NEAR(static_cast<double>(numbers_in(agents["z"])[i]), 100 * agent.position.z, 0.5);
  }
}

TEST(Replay, ThinsFramesEvenlyAndKeepsTheLastAndEveryChange) {
  for (const int steps : {97, 128, 129, 200}) {
    World world = roaming_world(10, 10);
    const ObstacleId van = must(world.map().add_obstacle(block(100, 100, 102, 104)));
    ReplayRecorder recorder({.max_bytes = 20'000});
    for (int step = 0; step < steps; ++step) {
      must(world.map().move_obstacle(van, {0.5, 0, 0}));
      if (step == 33) must(world.add_threat(guard(200, 200, {1, 0})));
      must(world.step(0.1));
      recorder.record(world);
    }
    const json recording = recording_in(recorder);
    const json& frames = recording["frames"];
    const std::size_t stride = recording["head"]["frameStride"];
    EXPECT_GE(stride, 4U);
    EXPECT_LT(frames.dump().size(), 25'000U);
    for (std::size_t i = 0; i < frames.size(); ++i) {
      const double step = i + 1 < frames.size() ? static_cast<double>(i * stride + 1) : steps;
      EXPECT_NEAR(frames[i]["moment"]["time"], 0.1 * step, 1e-9) << steps;
      EXPECT_NEAR(part_at(frames, i, "added/0")["rings"][0][0][0], 100 + 0.5 * step, 1e-9);
      EXPECT_EQ(part_at(frames, i, "threats/0").is_object(), step > 33);
      EXPECT_EQ(frames[i]["changes"].contains("level"), i == 0);
    }
  }
}

TEST(Replay, SamplesOnlyLargeFlocks) {
  World world = roaming_world(160, 160);
  must(world.add_group({}, ranks({280, 280}, 1, 1, 1)));
  must(world.add_group({}, ranks({260, 5}, 10, 30, 1)));
  ReplayRecorder recorder;
  recorder.record(world);
  const json frame = recording_in(recorder)["frames"][0];
  const std::vector<std::int64_t> groups = numbers_in(frame["agents"]["groups"]);
  EXPECT_EQ(groups.size(), kMaxReplayAgents);
  EXPECT_EQ(std::count(groups.begin(), groups.end(), 1), 1);
  EXPECT_EQ(std::count(groups.begin(), groups.end(), 2), 300);
  EXPECT_EQ(frame["moment"]["counts"][0], 160 * 160);
}

TEST(Replay, KeepsEachNoiseAndShotOnceAndCountsWhatDoesNotFit) {
  World world = roaming_world(1, 1);
  ReplayRecorder recorder({.max_bytes = 4'000});
  for (int step = 0; step < 100; ++step) {
    must(world.make_noise({.position = on_ground(step, 7), .radius = 12}));
    if (step == 0) must(world.report_shot({1, 2, 3}, on_ground(9, 9)));
    must(world.step(kStep));
    recorder.record(world);
    recorder.record(world);
  }
  const json recording = recording_in(recorder);
  const std::vector<json> noises = notes_of_type(recording, "noise");
  EXPECT_LT(noises.size(), 100U);
  EXPECT_EQ(noises.size() + recording["head"]["notesLeftOut"].get<std::size_t>(), 100U);
  EXPECT_EQ(noises.at(3)["at"], json::parse("[3, 0, 7]"));
  ASSERT_EQ(notes_of_type(recording, "reported_shot").size(), 1U);
  EXPECT_EQ(notes_of_type(recording, "reported_shot")[0]["toward"], json::parse("[9, 1.7, 9]"));
}

TEST(Replay, GoesOnAfterAWorldIsRestored) {
  World world = roaming_world(2, 2);
  const Vector<std::uint8_t> snapshot = world.save();
  ReplayRecorder recorder;
  for (int step = 0; step < 20; ++step) {
    if (step == 10) world = must(World::restore(world.map(), snapshot));
    must(world.step(0.1));
    recorder.record(world);
  }
  const json recording = recording_in(recorder);
  ASSERT_EQ(recording["frames"].size(), 20U);
  EXPECT_NEAR(recording["frames"][19]["moment"]["time"], 2, 1e-9);
  EXPECT_EQ(notes_of_type(recording, "rewound").size(), 1U);
}

TEST(Replay, HasThe3dViewOnlyWhereItIsNeededOrAskedFor) {
  const auto page_size = [](const ReplayDef& def, const GroupDef& group) {
    World world(baked(field(40, 40)));
    must(world.add_group(group, Vector<Vec3>{{5, 5, 5}}));
    ReplayRecorder recorder(def);
    recorder.record(world);
    return recorder.page().size();
  };
  EXPECT_LT(page_size({}, {}), 80'000U);
  EXPECT_GT(page_size({.always_3d = true}, {}), 400'000U);
  EXPECT_GT(page_size({}, {.flight = Flight()}), 400'000U);
  EXPECT_TRUE(refused(validate(ReplayDef{.frame_seconds = 0}), "frame_seconds"));
}

TEST(Replay, ShowsABeliefOnlyWhileSomebodySearches) {
  const BakedScene opened = must(open_scene(COVEY_SOURCE_DIR "/examples/scenes/stealth.json"));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map, {.seconds = 46}));
  int believing = 0;
  int chasing_since = 0;
  while (!run.finished()) {
    must(run.advance());
    const std::string moment = moment_json(run);
    const bool has_belief = moment.find(R"("beliefs":[])") == std::string::npos;
    const bool searches = moment.find(R"("state":"searching")") != std::string::npos;
    EXPECT_TRUE(searches || !has_belief) << run.time();
    believing += has_belief ? 1 : 0;
    chasing_since += believing > 0 && !searches ? 1 : 0;
  }
  EXPECT_GT(std::min(believing, chasing_since), 10);
}

TEST(Trace, HasASightingForJustThoseWhomAThreatSees) {
  const BakedScene opened = must(baked(on_field(
      R"("seconds": 9, "threats": [{"name": "post", "position": [20, 2], "facing": [0, 1], "fov": 100}],
         "groups": [{"kind": "squad", "caution": 0, "members": [[2, 14], [2, 17]],
                     "order": {"type": "move", "goal": [38, 14]}}])",
      R"(, "obstacles": [{"polygon": [[18, 8], [22, 8], [22, 9], [18, 9]]}])")));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map));
  const Threat post = must(run.world().threat(run.threats()[0]));
  std::array<int, 2> frames_by_answer = {};
  while (!run.finished()) {
    must(run.advance());
    const json sightings = json::parse(run.trace_frame())["sightings"];
    for (std::uint32_t i = 0; i < 2; ++i) {
      const AgentState agent = must(run.world().agent(run.agents()[i]));
      const bool seen = must(opened.map.sees(post, run.time(), agent.position, agent.gait));
      const auto names_it = [&](const json& each) { return each["agent"] == i && each["threat"] == "post"; };
      EXPECT_EQ(std::count_if(sightings.begin(), sightings.end(), names_it), seen ? 1 : 0) << run.time();
      ++frames_by_answer[seen ? 1 : 0];
    }
  }
  EXPECT_GT(std::min(frames_by_answer[0], frames_by_answer[1]), 30);
}

}  // namespace
}  // namespace covey::test
