#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "io/scenes.hpp"

namespace covey::test {
namespace {

using nlohmann::json;

std::string rest_of_trace(SceneRun& run) {
  std::string text;
  while (!run.finished()) {
    must(run.advance());
    text += run.trace_frame();
  }
  return text;
}

std::vector<json> lines_of(const std::string& text) {
  std::vector<json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(json::parse(line));
  return lines;
}

// Each key path with the kinds of value that it takes, and each type of event with its keys.
std::set<std::string> shapes_in(const std::vector<json>& lines) {
  std::set<std::string> shapes;
  for (const json& line : lines) {
    for (const auto& [key, value] : line.items()) shapes.insert(key + ' ' + value.type_name());
    for (const json& position : line.value("positions", json::array()))
      shapes.insert("position of " + std::to_string(position.size()));
    for (const json& event : line.value("events", json::array())) {
      for (const auto& [key, value] : event.items())
        shapes.insert(event["type"].get<std::string>() + '.' + key + ' ' + value.type_name());
    }
  }
  return shapes;
}

TEST(SceneRun, WritesAllThatTheStoredTraceOfFormat1Has) {
  const BakedScene opened = must(open_scene(sample_path("errand.json")));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map));
  const std::string start = run.trace_header() + run.trace_frame();
  const std::vector<json> lines = lines_of(start + rest_of_trace(run));
  const std::vector<json> stored = lines_of(sample("errand.jsonl"));
  EXPECT_EQ(lines[0], stored[0]);
  EXPECT_EQ(lines[1]["positions"], json::parse("[[2, 0, 2], [2, 0, 8]]"));
  const std::set<std::string> shapes = shapes_in(lines);
  for (const std::string& shape : shapes_in(stored)) EXPECT_TRUE(shapes.contains(shape)) << shape;
  for (std::size_t i = 1; i < lines.size(); ++i) EXPECT_EQ(lines[i]["time"], static_cast<double>(i - 1) / 10);
  EXPECT_TRUE(lines.back()["positions"][0].is_null());
}

TEST(SceneRun, EndsOnceEveryMoverHasArrived) {
  const BakedScene opened = must(open_scene(sample_path("errand.json")));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map, {.seconds = 50}));
  rest_of_trace(run);
  const RunSummary summary = run.summary();
  EXPECT_EQ(summary.groups[0].arrived + summary.groups[1].arrived, 2U);
  EXPECT_GT(summary.groups[1].last_arrival, 3.0 / 4);  // 3 m at a run
  EXPECT_NEAR(summary.seconds, summary.groups[1].last_arrival, 0.101);
}

TEST(SceneRun, ShortensTheStepToFitAFrameAndStopsOnTime) {
  const BakedScene opened =
      must(baked(on_field(R"("step": 0.03, "seconds": 0.25, "groups": [{"members": [[5, 5]]}])")));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map));
  EXPECT_EQ(lines_of(rest_of_trace(run)).back()["time"], 0.25);
  EXPECT_EQ(run.summary().steps, 10U);
  EXPECT_TRUE(must(SceneRun::start(opened.scene, opened.map, {.seconds = 0})).finished());
  EXPECT_TRUE(refused(SceneRun::start(opened.scene, opened.map, {.seconds = std::nan("")}), "seconds"));
}

TEST(SceneRun, ReportsTheHazardOfStandingInPlainSight) {
  const BakedScene opened =
      must(baked(on_field(R"("seconds": 5, "step": 0.01, "threats": [{"position": [5, 10], "range": 40}],
    "groups": [{"kind": "squad", "members": [[25, 10]], "speed": 0.001}])")));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map));
  rest_of_trace(run);
  const double hazard = 0.5 * (1 - 20.0 / 40) * (0.6 * 3 + 2);  // aim rises for 3 s, and is full for 2 s
  EXPECT_NEAR(run.summary().groups[0].hazard, hazard, 0.01);
  EXPECT_NEAR(run.summary().groups[0].hit_chance, 1 - std::exp(-hazard), 0.01);
}

TEST(SceneRun, ResumesToTheSameTraceAndSummary) {
  const BakedScene opened = must(open_scene(sample_path("every-key.json")));
  SceneRun whole = must(SceneRun::start(opened.scene, opened.map));
  SceneRun first = must(SceneRun::start(opened.scene, opened.map, {.seconds = 1.2}));
  const std::string before = rest_of_trace(first);
  SceneRun second = must(SceneRun::resume(opened.scene, opened.map, first.save()));
  EXPECT_EQ(before + rest_of_trace(second), rest_of_trace(whole));
  EXPECT_EQ(second.save(), whole.save());
}

TEST(SceneRun, ResumesTheStoredSaveOfVersion1) {
  const BakedScene opened = must(open_scene(sample_path("errand.json")));
  const std::string stored = sample("errand-1.save");
  SceneRun run = must(
      SceneRun::resume(opened.scene, opened.map, Vector<std::uint8_t>(stored.begin(), stored.end()), {.seconds = 50}));
  EXPECT_NEAR(run.time(), 0.3, 1e-9);
  rest_of_trace(run);
  EXPECT_EQ(run.summary().groups[0].arrived + run.summary().groups[1].arrived, 2U);
}

TEST(SceneRun, RefusesASaveThatIsDamagedOrOfAnotherScene) {
  const BakedScene opened = must(open_scene(sample_path("errand.json")));
  Vector<std::uint8_t> saved = must(SceneRun::start(opened.scene, opened.map)).save();
  Scene other = opened.scene;
  other.groups.pop_back();
  EXPECT_TRUE(refused(SceneRun::resume(other, opened.map, saved), "other groups"));
  EXPECT_TRUE(refused(SceneRun::resume(opened.scene, must(Map::bake(field(30, 10))), saved), "another level"));
  saved[saved.size() / 2] ^= 1U;
  EXPECT_TRUE(refused(SceneRun::resume(opened.scene, opened.map, saved), "saved run"));
}

TEST(SceneRun, LeavesOutAnAgentThatTheGameAdds) {
  const BakedScene opened = must(open_scene(sample_path("errand.json")));
  SceneRun run = must(SceneRun::start(opened.scene, opened.map));
  must(run.world().remove_agent(run.agents()[0]));
  must(run.world().add_agent(run.groups()[0], on_ground(15, 5)));
  must(run.advance());
  const json positions = json::parse(run.trace_frame())["positions"];
  EXPECT_EQ(positions.size(), 2U);
  EXPECT_TRUE(positions[0].is_null());
}

}  // namespace
}  // namespace covey::test
