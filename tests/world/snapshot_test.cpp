#include <fstream>
#include <iterator>

#include "base/bytes.hpp"
#include "base/random.hpp"
#include "support/worlds.hpp"
#include "world/every_part.hpp"

namespace covey::test {
namespace {

TEST(Snapshot, RestoresTheSameFutureWithSearchesUnderWay) {
  const Map map = every_part_map();
  World world = every_part_world({});
  std::optional<World> copy;
  int planning = 0;
  for (int step = 0; step < 150; ++step) {
    if (step % 13 == 0) {
      copy = must(World::restore(map, world.save(), {.simd = Simd::bits128}));
      planning += world.planning().waiting > 0 ? 1 : 0;
    }
    step_every_part(world, step);
    step_every_part(*copy, step);
    ASSERT_EQ(copy->state_hash(), world.state_hash()) << "at step " << step;
    ASSERT_EQ(copy->events().size(), world.events().size());
    ASSERT_LE(world.planning().work, 6000U);
  }
  EXPECT_GT(planning, 2);
}

TEST(Snapshot, KeepsAChangeMadeJustBeforeIt) {
  World world = every_part_world({});
  run(world, 1);
  must(world.map().add_obstacle(block(8, 44, 11, 47)));
  World copy = must(World::restore(every_part_map(), world.save()));
  run(world, 1);
  run(copy, 1);
  EXPECT_EQ(copy.state_hash(), world.state_hash());
}

TEST(Snapshot, RefusesDamageAndAnotherLevel) {
  const Map map = every_part_map();
  World world = every_part_world({});
  run(world, 0.3);
  const Vector<std::uint8_t> bytes = world.save();
  EXPECT_TRUE(refused(World::restore(baked(field(90, 60)), bytes), "another level"));
  EXPECT_TRUE(refused(World::restore(map, std::span(bytes).first(bytes.size() / 2)), "checksum"));
  // With the checksum made good, a snapshot is either refused or safe to step.
  Random random;
  int refusals = 0;
  for (int trial = 0; trial < 60; ++trial) {
    ByteWriter forged;
    forged.bytes().assign(bytes.begin(), bytes.end() - 8);
    for (int i = 0; i < 3; ++i)
      forged.bytes()[12 + random.below(static_cast<std::uint32_t>(bytes.size()) - 20)] ^=
          static_cast<std::uint8_t>(1U << random.below(8));
    Result<World> restored = World::restore(map, Envelope::seal(forged));
    restored ? must(restored->step(kStep)) : void(++refusals);
  }
  EXPECT_GT(refusals, 10);
}

TEST(Snapshot, WithAnyOneByteClearedBehindARightChecksumIsRefusedOrSteps) {
  const Map map = baked(field(20, 20));
  World world(map);
  const ThreatId id = must(world.add_threat(guard(15, 15, {-1, 0})));
  must(world.add_group({.kind = GroupKind::squad}, ranks({5, 5}, 1, 1, 1)));
  const Vector<std::uint8_t> bytes = world.save();
  for (std::size_t i = 0; i + sizeof(std::uint64_t) < bytes.size(); ++i) {
    if (bytes[i] == 0) continue;
    ByteWriter writer;
    writer.bytes().assign(bytes.begin(), bytes.end() - sizeof(std::uint64_t));
    writer.bytes()[i] = 0;
    Result<World> copy = World::restore(map, Envelope::seal(std::move(writer)));
    if (!copy) continue;
    EXPECT_TRUE(copy->step(kStep) && copy->threat(id)) << i;
  }
}

TEST(Snapshot, TheStoredSampleOfVersion1Opens) {
  std::ifstream file(COVEY_SOURCE_DIR "/tests/world/samples/snapshot-1.bin", std::ios::binary);
  const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  World world = must(World::restore(every_part_map(), bytes));
  EXPECT_NEAR(world.time(), 2, 1e-9);
  EXPECT_EQ(world.groups().size(), 8U);
  EXPECT_EQ(world.map().obstacles().size(), 1U);
  EXPECT_GT(run(world, 8).count(EventType::left), 10U);
}

}  // namespace
}  // namespace covey::test
