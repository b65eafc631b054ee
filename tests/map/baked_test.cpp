// Baked files.
#include <iterator>

#include "base/stored_file.hpp"
#include "base/version_1.hpp"
#include "covey/cover.hpp"
#include "support/walks.hpp"

namespace covey::test {
namespace {

// What version_1.covey and version_2.covey in tests/fuzz/seeds/baked were saved from, with an index.
Level sample() {
  Level level = two_floors();
  level.obstacles = {block(8, -1, 9, 15)};
  level.links.push_back({{2, 0, 2}, {2, 4, 2}, true, 100, LinkKind::ladder, 0, false});
  level.areas.push_back({.polygon = rectangle(30, 2, 34, 6), .tags = 1});
  add_box(level.solid, {25, 0, 2}, {26, 2, 3});
  return level;
}

Vector<std::uint8_t> sample_bytes() {
  Map map = baked(sample(), kPoint);
  must(map.build_path_index(kPoint));
  return map.save();
}

Bytes seed_file(const std::string& name) { return stored_sample("fuzz/seeds/baked/" + name + ".covey"); }

// Overwrites the first bytes of a field, found by its path, and puts a right checksum on the file.
template <class T> Bytes forged(Bytes bytes, std::initializer_list<const char*> path, T value) {
  ByteSpan field = must(StoredFormat{"COVEYMAP", "", 2}.open(bytes)).payload;
  for (const char* name : path) field = RecordReader(field).bytes(name);
  if (field.size() < sizeof value) throw std::runtime_error("no such field");
  std::memcpy(bytes.data() + (field.data() - bytes.data()), &value, sizeof value);
  RecordWriter writer;
  writer.bytes().assign(bytes.begin(), bytes.end() - sizeof(std::uint64_t));
  return StoredFormat::seal(std::move(writer));
}

void check_sample(const Map& map) {
  EXPECT_TRUE(must(map.stats(kPoint)).indexed);
  EXPECT_NEAR(must(map.stats(kPoint)).area, 800 + 480 + 48 + 16 - 15, 1e-6);
  EXPECT_NEAR(cost_of(map, {5, 0, 11}, {12, 0, 11}, kPoint), 11, 1e-4);
  EXPECT_NEAR(cost_of(map, {5, 4, 11}, {12, 4, 11}, kPoint), 7, 1e-4);
  EXPECT_FALSE(must(map.line_of_sight({24, 1, 2.5}, {27, 1, 2.5})));
  EXPECT_TRUE(must(map.ray({28, 0, 4}, {36, 0, 4}, kPoint, {1})).blocked);
  EXPECT_FALSE(must(cover_edges(map, kPoint)).empty());
  EXPECT_EQ(must(map.link(map.links().at(0))).kind, LinkKind::ladder);
}

TEST(Baked, LoadsAsItWasSaved) {
  const Vector<std::uint8_t> bytes = sample_bytes();
  Map map = must(Map::load(bytes));
  check_sample(map);
  must(map.add_obstacle(block(1, 1, 2, 2)));
  EXPECT_EQ(map.save(), bytes);
}

TEST(Baked, AFileOfEachVersionStillLoads) {
  for (const char* name : {"version_1", "version_2"}) check_sample(must(Map::load(seed_file(name))));
}

TEST(Baked, ATruncatedOrDamagedFileIsRefused) {
  const Vector<std::uint8_t> bytes = sample_bytes();
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    ASSERT_FALSE(Map::load(std::span(bytes).first(i))) << i;
    Vector<std::uint8_t> damaged = bytes;
    damaged[i] ^= static_cast<std::uint8_t>(1U << (i % 8));
    ASSERT_FALSE(Map::load(damaged)) << i;
  }
}

TEST(Baked, AMeshThatDoesNotHoldTogetherIsRefusedBehindARightChecksum) {
  using Three = std::array<std::uint32_t, 3>;
  const Bytes bytes = sample_bytes();
  const auto refuses = [&](const char* field, auto value) {
    return refused(Map::load(forged(bytes, {"size_0", "mesh", field}, value)), "does not hold together");
  };
  EXPECT_TRUE(refuses("corners", Three{0, 0, 1}));
  EXPECT_TRUE(refuses("corners", Three{0, 1, 100'000}));
  EXPECT_TRUE(refuses("across", Three{0, 0, 0}));
  EXPECT_TRUE(refuses("across", Three{100'000, 1, 2}));
  EXPECT_TRUE(refuses("points", std::int32_t{1'000'000'000}));
  EXPECT_TRUE(refuses("heights", std::nan("")));
  EXPECT_TRUE(refuses("material", std::uint32_t{99}));
}

TEST(Baked, TheDamagedMeshOfAVersion1FileIsNeverUsed) {
  for (const char* name : {"repeated_corner", "no_island"}) {
    Bytes bytes = seed_file(name);
    const std::uint64_t sum = version_1::checksum_of(ByteSpan(bytes).first(bytes.size() - sizeof sum));
    std::memcpy(&bytes[bytes.size() - sizeof sum], &sum, sizeof sum);
    const Result<Map> map = Map::load(bytes);
    if (map) {
      const Body body = map->bodies().at(0);
      EXPECT_EQ(must(map->triangles(body)).triangles, must(baked(map->level(), body).triangles(body)).triangles)
          << name;
    } else {
      EXPECT_TRUE(refused(map, "outside the bounds")) << name << ": its level is damaged too";
    }
  }
}

TEST(Baked, CoverAndTheIndexAreBuiltAgainForAMeshThatIsNumberedOtherwise) {
  const Bytes renumbered = forged(sample_bytes(), {"size_0", "mesh_checksum"}, std::uint64_t{1});
  const Map map = must(Map::load(forged(renumbered, {"size_0", "index", "view_starts"}, std::uint32_t{9999})));
  EXPECT_EQ(map.save(), sample_bytes());
}

TEST(Baked, ANewerVersionIsRefusedByName) {
  const Vector<std::uint8_t> bytes = StoredFormat::seal(StoredFormat{"COVEYMAP", "", 99}.begin());
  EXPECT_TRUE(refused(Map::load(bytes), "version 99"));
}

TEST(Baked, ASurfaceFarOutsideTheBoundsIsRefused) {
  const Surface surface = {{{{0, 0, 0}, {0, 0, 9}, {9e7, 0, 0}}, {{0, 1, 2}}}};
  const Level level = {.bounds = {{0, 0}, {9, 9}}, .obstacles = {{{{1, 1}, {2, 1}, {1, 2}}}}, .surfaces = {surface}};
  EXPECT_TRUE(refused(Map::bake(level), "outside the bounds"));
}

}  // namespace
}  // namespace covey::test
