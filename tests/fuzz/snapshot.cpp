// Damages a real snapshot behind a correct checksum. It must be refused, or give a world that steps and saves.
// Each 3 bytes of input are a place and a value to put there; one byte left over cuts that many from the end.
#include <cstdlib>

#include "base/bytes.hpp"
#include "covey/world.hpp"

using namespace covey;

namespace {

constexpr std::size_t kMaxEdits = 16;

Map bake_yard() {
  const Obstacle wall = {.polygon = {{11, 5}, {13, 5}, {13, 18}, {11, 18}}};
  return *Map::bake({.bounds = {{0, 0}, {24, 24}}, .obstacles = {wall}});
}

// With a cut, a link, a patrol, a flock, a squad on its way, and a search under way.
Vector<std::uint8_t> busy_snapshot(const Map& map) {
  World world(map, {.planning_work = 2'000});
  const Vec3 birds[] = {{2, 0, 2}, {3, 0, 3}, {4, 0, 2}}, men[] = {{2, 0, 12}, {2, 0, 14}}, scout[] = {{20, 0, 22}};
  const Order move = {.type = OrderType::move, .goal = {22, 0, 12}};
  bool built = world.map().add_obstacle({.polygon = {{5, 8}, {7, 8}, {7, 9}}, .height = 1.2}) &&
               world.map().add_link({.from = {10, 0, 12}, .to = {14, 0, 12}}) &&
               world.add_threat({.position = {18, 0, 2}, .patrol = {{{20, 0, 6}}}}) &&
               world.add_group({.team = 2}, birds, move) &&
               world.add_group({.kind = GroupKind::squad, .team = 1}, men, move);
  for (int step = 0; step < 60; ++step) built = built && world.step(0.05);
  if (!built || !world.add_group({.kind = GroupKind::squad}, scout, move) || !world.step(0.05)) std::abort();
  Vector<std::uint8_t> bytes = world.save();
  bytes.resize(bytes.size() - sizeof(std::uint64_t));  // the checksum
  return bytes;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Map map = bake_yard();
  static const Vector<std::uint8_t> original = busy_snapshot(map);
  ByteWriter writer;
  Vector<std::uint8_t>& bytes = writer.bytes() = original;
  for (std::size_t edit = 0; edit < std::min(size / 3, kMaxEdits); ++edit) {
    const std::uint8_t* at = data + 3 * edit;
    bytes[(at[0] + 256U * at[1]) % bytes.size()] = at[2];
  }
  if (size % 3 == 1) bytes.resize(bytes.size() - data[size - 1]);

  Result<World> world = World::restore(map, Envelope::seal(std::move(writer)));
  if (!world) {
    if (size == 0 || world.error().message.empty()) std::abort();
    return 0;
  }
  for (int step = 0; step < 3; ++step) (void)world->step(0.05);
  SquadReport report;
  for (const GroupId id : world->groups()) (void)world->squad(id, report);
  for (std::uint32_t index = 0; index < world->agent_slots(); ++index) (void)world->plan(world->agent_at(index));
  (void)world->save();
  return 0;
}
