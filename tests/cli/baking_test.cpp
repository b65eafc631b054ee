// Baking on threads, with found links, and into regions.
#include "cli/program.hpp"

namespace covey::test {
namespace {

class Baking : public Program {
 protected:
  // A street 200 m long, with a low wall across it and a platform at its far end.
  void SetUp() override {
    Program::SetUp();
    write("street.json", R"({"format": 1, "level": {"solid": [{"box": [[0, -1, 0], [200, 0, 8]]},
      {"box": [[20, 0, 0], [20.4, 1, 8]]}, {"box": [[194, 0, 0], [200, 2, 8]]}]}})");
  }
};

TEST_F(Baking, GivesTheSameFileOnAnyNumberOfThreads) {
  answer("bake street.json --max-vault 1.2 --threads 1 -o one.covey");
  answer("bake street.json --max-vault 1.2 --threads 3 -o three.covey");
  EXPECT_TRUE(read("one.covey") == read("three.covey"));
}

TEST_F(Baking, SaysWhatWasReadAndWarnsWhenLittleGroundIsLeft) {
  write("park.geojson", R"({"type": "Feature", "properties": {"leisure": "park"},
    "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [0.04, 0], [0.04, 0.04], [0, 0.04]]]}})");
  EXPECT_EQ(answer("bake park.geojson")["read"], json::parse(R"({"nothing": {"leisure": 1}})"));
  EXPECT_FALSE(holds(covey("bake park.geojson").err, "warning"));
  EXPECT_TRUE(holds(covey("bake park.geojson --old-reading").err, "only 0.8% of the level is ground"));
}

TEST_F(Baking, QueriesForAMapOfAnotherSizeAreScaled) {
  write("open.map", "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
  write("open.scen", "version 1\n0 open.map 8 4 0 0 7 0 7\n");
  EXPECT_NEAR(answer("path open.map --queries open.scen --radius 0")["length"], 3.5, 1e-6);
  write("none.scen", "version 1\n");
  EXPECT_TRUE(holds(covey("path open.map --queries none.scen").err, "none.scen"));
}

TEST_F(Baking, ScalesQueriesToAGridMapWhateverItsName) {
  write("twice.scen", "version 1\n0\tx.map\t8\t4\t0\t0\t6\t0\t6\n");
  for (const std::string name : {"small.Map", "small.txt"}) {
    write(name, "type octile\nheight 2\nwidth 4\nmap\n....\n....\n");
    EXPECT_NEAR(answer("path " + name + " --queries twice.scen --radius 0")["length"], 3, 1e-6) << name;
  }
  answer("bake small.txt --radius 0 -o small.covey");
  EXPECT_TRUE(holds(covey("path small.covey --queries twice.scen --radius 0").err, "not this level's size"));
}

TEST_F(Baking, FindsOnlyTheKindsOfLinkThatAreAskedFor) {
  EXPECT_EQ(answer("bake street.json")["found_links"],
            json::parse(R"({"drop": 0, "jump": 0, "vault": 0, "climb": 0})"));
  EXPECT_EQ(covey("path street.json --from 5,4 --to 30,4").code, 1);
  const json found = answer("bake street.json --max-vault 1.2 --max-drop 2.5 -o street.covey")["found_links"];
  EXPECT_TRUE(found["vault"] > 0 && found["drop"] > 0 && found["climb"] == 0) << found;
  EXPECT_LT(answer("path street.covey --from 197,2,4 --to 5,0,4")["length"], 200);
  EXPECT_TRUE(holds(covey("bake street.json --max-drop -1").err, "--max-drop: must be from 0"));
}

TEST_F(Baking, WritesAFileForEachRegionAndLoadsThoseThatAreAskedFor) {
  const int regions = answer("bake street.json --region-size 64 -o street.covey")["regions"];
  ASSERT_GE(regions, 3);
  EXPECT_TRUE(holds(covey("bake street.covey --index -o street.covey").err, "cannot be stored with regions"));
  EXPECT_NEAR(answer("path street.covey --from 30,4 --to 190,4")["length"], 160, 0.01);
  EXPECT_NEAR(answer("path street.covey --regions 0,0,40,8 --from 30,4 --to 40,4")["length"], 10, 0.01);
  const Outcome beyond = covey("path street.covey --regions 0,0,40,8 --from 30,4 --to 190,4 --json");
  EXPECT_EQ(beyond.code, 2);
  EXPECT_EQ(beyond.lines().at(0)["status"], "not_loaded");

  write("more.json", R"({"format": 1, "level": {"file": "street.covey", "links": [{"from": [5, 4], "to": [30, 4]}]}})");
  EXPECT_TRUE(holds(covey("bake more.json").err, "street.covey: is divided into regions"));
  write("street.covey.region-1", read("street.covey.region-0"));
  EXPECT_TRUE(holds(covey("bake street.covey").err, "street.covey.region-1"));
  std::filesystem::remove(folder_ / "street.covey.region-1");
  EXPECT_TRUE(holds(covey("path street.covey --from 30,4 --to 40,4").err, "has no file for 1 of its regions"));
}

TEST_F(Baking, LeavesEveryOldFileWholeIfOneRegionCannotBeWritten) {
  answer("bake street.json --region-size 64 -o street.covey");
  const std::string before = read("street.covey") + read("street.covey.region-0");
  std::filesystem::remove(folder_ / "street.covey.region-2");
  std::filesystem::create_directory(folder_ / "street.covey.region-2");
  const std::set<std::string> names = folder_.names();
  const Outcome failed = covey("bake street.json --radius 0.3 --region-size 64 -o street.covey");
  EXPECT_EQ(failed.code, 2);
  EXPECT_TRUE(holds(failed.err, "street.covey.region-2: cannot write")) << failed.err;
  EXPECT_TRUE(read("street.covey") + read("street.covey.region-0") == before);
  EXPECT_EQ(folder_.names(), names);
}

TEST_F(Baking, ARouteThroughAShutDoorNamesItAndCanBeScored) {
  write("door.json",
        on_field(R"("groups": [{"kind": "squad", "members": [[5, 10]], "order": {"type": "move", "goal": [35, 10]}}])",
                 R"(, "doors": [{"from": [20, -1], "to": [20, 21], "seconds": 3}])"));
  const json planned = answer("plan door.json");
  EXPECT_TRUE(holds(planned.dump(), R"("door":0)")) << planned;
  write("route.json", planned.dump());
  EXPECT_NEAR(answer("score door.json --route route.json")["seconds"], 30.0 / 4 + 3, 0.01);
}

TEST_F(Baking, AScriptChangesTheTrianglesOfABakedFile) {
  answer("bake street.json -o street.covey");
  write("run.json", R"({"format": 1, "level": {"file": "street.covey"},
    "script": [{"time": 1, "change": {"box": [[19, -0.5, -1], [21, 2, 9]]}}],
    "groups": [{"members": [[15, 4]], "order": {"type": "move", "goal": [25, 4]}}]})");
  const json summary = answer("run run.json");
  EXPECT_EQ(summary["level_changes"], 1);
  EXPECT_EQ(summary["groups"][0]["arrived"], 1);
}

}  // namespace
}  // namespace covey::test
