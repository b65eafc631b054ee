// Baked files.
#include <fstream>
#include <iterator>

#include "base/bytes.hpp"
#include "covey/cover.hpp"
#include "support/walks.hpp"

namespace covey::test {
namespace {

// What tests/fuzz/seeds/baked/version_1.covey was saved from, with an index.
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

TEST(Baked, AFileOfVersion1StillLoads) {
  std::ifstream file(COVEY_SOURCE_DIR "/tests/fuzz/seeds/baked/version_1.covey", std::ios::binary);
  const Vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  check_sample(must(Map::load(bytes)));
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
  for (const std::string name : {"repeated_corner", "no_island"}) {
    std::ifstream file(COVEY_SOURCE_DIR "/tests/fuzz/seeds/baked/" + name + ".covey", std::ios::binary);
    ByteWriter writer;
    writer.bytes().assign(std::istreambuf_iterator<char>(file), {});
    ASSERT_GT(writer.bytes().size(), sizeof(std::uint64_t));
    writer.bytes().resize(writer.bytes().size() - sizeof(std::uint64_t));
    EXPECT_TRUE(refused(Map::load(Envelope::seal(std::move(writer))), "does not hold together")) << name;
  }
}

TEST(Baked, ANewerVersionIsRefusedByName) {
  const Vector<std::uint8_t> bytes = Envelope::seal(Envelope{"COVEYMAP", "", 99}.begin());
  EXPECT_TRUE(refused(Map::load(bytes), "version 99"));
}

}  // namespace
}  // namespace covey::test
