// GeoJSON, and what OpenStreetMap's tags mean. North is -z.
#include "levels/samples.hpp"

namespace covey::test {
namespace {

const std::string kSquare = R"("Polygon", "coordinates": [[[0, 0], [20, 0], [20, 20], [0, 20], [0, 0]]])";
const std::string kLoop = R"("LineString", "coordinates": [[0, 0], [20, 0], [20, 20], [0, 20], [0, 0]])";
const std::string kLine = R"("LineString", "coordinates": [[0, 10], [20, 10]])";

// One feature, in metres, and a hut far from it so that the map is never empty.
Level street_map(const std::string& tags, const std::string& geometry = kSquare, const LevelOptions& options = {}) {
  const std::string hut = R"({"type": "Polygon", "coordinates": [[[90, 90], [91, 90], [91, 91]]]})";
  const std::string feature =
      R"({"type": "Feature", "properties": {)" + tags + R"(}, "geometry": {"type": )" + geometry;
  Level level = must(parsed(R"({"type": "FeatureCollection", "crs": {"properties": {"name": "local"}}, "features": [)" +
                                feature + "}}, " + hut + "]}",
                            options));
  std::erase_if(level.obstacles, [](const Obstacle& each) { return each.polygon[0].x >= 90; });
  return level;
}

TEST(GeoJson, TurnsDegreesIntoMetresWithNorthUp) {
  const Level level = must(parsed(sample("town.geojson")));
  ASSERT_EQ(level.obstacles.size(), 4U);
  const Obstacle& hall = level.obstacles[0];
  // At latitude 60, a degree is 55,800 m east and 111,412 m north.
  EXPECT_NEAR(hall.polygon[1].x - hall.polygon[0].x, 55.800, 0.01);
  EXPECT_NEAR(hall.polygon[3].z - hall.polygon[0].z, -111.412, 0.01);
  EXPECT_EQ(hall.height, 12);
  EXPECT_EQ(hall.holes.size(), 1U);
  EXPECT_EQ(level.obstacles[2].kind, ObstacleKind::water);
  EXPECT_EQ(level.areas.at(0).speed, 0.5);
  EXPECT_EQ(must(baked(level).stats()).islands, 2U);
}

TEST(GeoJson, ReadsMetresOtherDatumsAndTheDateLine) {
  const auto width_of = [](const std::string& head, const std::string& west, const std::string& east) {
    const Level level = must(parsed("{" + head + R"("type": "Polygon", "coordinates": [[[)" + west + ", 0], [" + east +
                                    ", 0], [" + east + ", 0.001]]]}"));
    return level.bounds.max.x - level.bounds.min.x - 20;
  };
  EXPECT_NEAR(width_of("", "500000", "500030"), 30, 1e-6);
  EXPECT_NEAR(width_of(R"("crs": {"properties": {"name": "local"}},)", "0", "30"), 30, 1e-6);
  EXPECT_NEAR(width_of("", "179.999", "-179.999"), 222.64, 0.01);
  for (const std::string name : {"EPSG:4283", "urn:ogc:def:crs:EPSG::7844", "urn:ogc:def:crs:OGC:1.3:CRS84"})
    EXPECT_NEAR(width_of(R"("crs": {"properties": {"name": ")" + name + "\"}},", "150", "150.002"), 222.64, 0.01);
  EXPECT_TRUE(refused(parsed(R"({"type": "Polygon", "coordinates": [[[0, 0], [30, 0], [0, 30]]]})"), "\"crs\""));
}

TEST(GeoJson, NamesWhatIsWrong) {
  EXPECT_TRUE(refused(parsed(edited(sample("town.geojson"), "[10.003, 60]", "[10.003]")), "features[1].coordinates"));
}

TEST(StreetMaps, ZonesAndWhatIsAboveOrBelowStopNobody) {
  for (const char* tags :
       {R"("landuse": "residential")", R"("boundary": "administrative")", R"("leisure": "park")",
        R"("amenity": "parking")", R"("place": "square")", R"("building": "roof")", R"("building": "no")",
        R"("barrier": "kerb")", R"("building": "yes", "layer": "-1")", R"("building": "yes", "min_height": 5)",
        R"("building": "yes", "location": "underground")", R"("natural": "water", "tunnel": "culvert")",
        R"("tags": {"leisure": "park"})", R"("other_tags": "\"leisure\"=>\"park\"")", R"("Landuse": "Grass")",
        R"("building": null, "landuse": "grass")"}) {
    EXPECT_TRUE(street_map(tags).obstacles.empty()) << tags;
  }
}

TEST(StreetMaps, BuildingsAndPolygonsWithNoKnownTagAreWalls) {
  for (const char* tags : {"", R"("name": "Keep")", R"("building": "school", "amenity": "school")",
                           R"("building": "yes", "layer": -1, "building:levels": 2)", R"("man_made": "silo")"}) {
    const Level level = street_map(tags);
    EXPECT_TRUE(blocked(level, 10, -10) && level.obstacles[0].kind == ObstacleKind::wall) << tags;
  }
  EXPECT_TRUE(blocked(street_map(R"("building": "yes")", kLoop), 10, -10));
  EXPECT_TRUE(blocked(street_map(R"("leisure": "park")", kSquare, {.old_reading = true}), 10, -10));
}

TEST(StreetMaps, WaterComesUnderManyTags) {
  for (const char* tags : {R"("natural": "water")", R"("water": "lake")", R"("waterway": "riverbank")",
                           R"("landuse": "basin")", R"("leisure": "swimming_pool")"})
    EXPECT_EQ(street_map(tags).obstacles.at(0).kind, ObstacleKind::water) << tags;
  const Level river = street_map(R"("waterway": "river", "width": "6", "layer": "-1")", kLine);
  EXPECT_TRUE(blocked(river, 10, -12.9) && !blocked(river, 10, -13.1));
  // The land lies to the left of a coastline.
  const Level coast = street_map(R"("natural": "coastline")", kLine);
  EXPECT_TRUE(blocked(coast, 10, -5) && !blocked(coast, 10, -15));
}

TEST(StreetMaps, AClosedBarrierIsAnOutline) {
  for (const std::string& geometry : {kSquare, kLoop}) {
    const Level level = street_map(R"("barrier": "wall")", geometry);
    EXPECT_TRUE(blocked(level, 0, -10) && blocked(level, 10, -20) && !blocked(level, 10, -10));
    EXPECT_EQ(level.obstacles[0].height, 2);
  }
  EXPECT_TRUE(blocked(street_map(R"("barrier": "hedge", "area": "yes")"), 10, -10));
}

TEST(StreetMaps, FencesAndHedgesStopBodiesAndOnlyHedgesHide) {
  const auto kinds_of = [](const char* tags) {
    std::vector<ObstacleKind> kinds;
    for (const Obstacle& each : street_map(tags, kLine).obstacles) kinds.push_back(each.kind);
    return kinds;
  };
  using enum ObstacleKind;
  EXPECT_EQ(kinds_of(R"("barrier": "fence")"), std::vector{water});
  EXPECT_EQ(kinds_of(R"("barrier": "fence", "fence_type": "wood")"), std::vector{wall});
  EXPECT_EQ(kinds_of(R"("barrier": "hedge")"), (std::vector{water, foliage}));
}

TEST(StreetMaps, AWalkGoesThroughAPassageOverABridgeAndInAtAGate) {
  const std::string streets = sample("streets.geojson");
  const auto walk = [](const std::string& text) {
    return cost_of(baked(must(parsed(text))), on_ground(5, -30), on_ground(75, -30));
  };
  EXPECT_NEAR(walk(streets), 70, 0.01);
  EXPECT_GT(walk(edited(streets, "building_passage", "yes")), 90);
  EXPECT_GT(walk(edited(streets, "\"bridge\"", "\"lit\"")), 90);
  EXPECT_EQ(walk(edited(streets, "\"gate\"", R"("gate", "locked": "yes")")), kUnlimited);
}

TEST(StreetMaps, RoadsAreAreasWithATag) {
  const Area road = street_map(R"("highway": "secondary", "lanes": "2")", kLine).areas.at(0);
  EXPECT_EQ(road.tags, kRoadTag | kTrafficTag);
  EXPECT_NEAR(bounds_of(road.polygon).max.z - bounds_of(road.polygon).min.z, 6.5, 1e-9);
  const Level square = street_map(R"("highway": "pedestrian", "area": "yes")");
  EXPECT_TRUE(square.obstacles.empty() && square.areas.at(0).tags == kRoadTag);
}

TEST(StreetMaps, HeightsComeInManyForms) {
  std::string log;
  const auto height_of = [&](const std::string& text) {
    return street_map(R"("building": "yes", "height": ")" + text + "\"", kSquare, {.log = log_to(log)})
        .obstacles[0]
        .height;
  };
  EXPECT_DOUBLE_EQ(height_of("7'4\\\""), 88 * 0.0254);
  EXPECT_DOUBLE_EQ(height_of("10 ft"), 3.048);
  EXPECT_EQ(height_of("12 m"), 12);
  EXPECT_EQ(height_of("4,5"), 4.5);
  EXPECT_EQ(height_of("2;5"), 5);
  EXPECT_EQ(log.find("cannot be read"), std::string::npos);
  EXPECT_EQ(height_of("tall"), 3);
  EXPECT_NE(log.find("features[0].properties.height: \"tall\" cannot be read"), std::string::npos);
}

TEST(StreetMaps, WhatWasReadIsCountedByRule) {
  ReadCounts counts;
  must(parsed(sample("streets.geojson"), {.counts = &counts}));
  const ReadCounts wanted = {{"area", {{"bridge", 1}, {"highway", 1}}},
                             {"fence", {{"barrier=fence", 1}}},
                             {"gap", {{"barrier=gate", 1}, {"building passage", 1}}},
                             {"nothing", {{"landuse", 1}, {"leisure", 1}}},
                             {"wall", {{"building", 1}}},
                             {"water", {{"waterway=river", 1}}}};
  EXPECT_EQ(counts, wanted);
}

}  // namespace
}  // namespace covey::test
