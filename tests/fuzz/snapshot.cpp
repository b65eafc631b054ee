// Damages a real snapshot of each version behind a correct checksum. It must be refused, or give a world that steps and
// saves. Each 3 bytes of input are a place and a value to put there. One byte left over cuts that many from the end,
// and two ask for a restore as on a patched level.
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "covey/world.hpp"
#include "fuzz/resealed.hpp"

using namespace covey;

namespace {

constexpr std::size_t kMaxEdits = 16;

Map bake_yard() {
  const Obstacle wall = {.polygon = {{11, 5}, {13, 5}, {13, 18}, {11, 18}}};
  return *Map::bake({.bounds = {{0, 0}, {24, 24}}, .obstacles = {wall}});
}

// With a cut, a link, a patrol, a flock, a squad on its way, a guard that searches, a fighter, flyers, and a plan under
// way.
Vector<std::uint8_t> busy_snapshot(const Map& map) {
  World world(map, {.planning_work = 2'000});
  const Vec3 birds[] = {{2, 0, 2}, {3, 0, 3}, {4, 0, 2}}, men[] = {{2, 0, 12}, {2, 0, 14}}, scout[] = {{20, 0, 22}};
  const Order move = {.type = OrderType::move, .goal = {22, 0, 12}};
  bool built = world.map().add_obstacle({.polygon = {{5, 8}, {7, 8}, {7, 9}}, .height = 1.2}) &&
               world.map().add_link({.from = {10, 0, 12}, .to = {14, 0, 12}}) &&
               world.add_threat({.position = {18, 0, 2}, .patrol = {{{20, 0, 6}}}}) &&
               world.add_group({.team = 2}, birds, move) &&
               world.add_group({.kind = GroupKind::squad, .team = 1}, men, move);
  const Vec3 guard[] = {{22, 0, 20}}, fighter[] = {{9, 0, 22}};
  built = built &&
          world.add_group({.kind = GroupKind::squad, .team = 3, .guarding = {.search_range = 6}}, guard,
                          {.type = OrderType::guard}) &&
          world.set_guard_state(world.agent_at(5), GuardState::searching, {16, 0, 8}) &&
          world.add_group({.kind = GroupKind::squad, .team = 4}, fighter,
                          {.type = OrderType::engage, .target_group = world.groups()[0]});
  const Vec3 gulls[] = {{3, 2, 10}, {3, 2, 11}};
  built = built && world.add_group({.flight = Flight{1, 2.5}}, gulls, {.type = OrderType::move, .goal = {20, 2, 12}}) &&
          world.add_group({.flight = Flight{.scare_distance = 3}}, gulls, {.type = OrderType::wander, .land = true});
  for (int step = 0; step < 60; ++step) built = built && world.step(0.05);
  if (!built || !world.add_group({.kind = GroupKind::squad}, scout, move) || !world.step(0.05)) std::abort();
  return world.save();
}

// The same world without what came later, as release 0.1 saved it.
Bytes version_1_snapshot() {
  std::ifstream file(COVEY_SOURCE_DIR "/tests/fuzz/samples/yard-1.bin", std::ios::binary);
  if (!file) std::abort();
  return {std::istreambuf_iterator<char>(file), {}};
}

void damage_and_restore(const Map& map, Bytes bytes, ByteSpan input) {
  bytes.resize(bytes.size() - test::kChecksumSize);
  for (std::size_t edit = 0; edit < std::min(input.size() / 3, kMaxEdits); ++edit) {
    const ByteSpan at = input.subspan(3 * edit);
    bytes[(at[0] + 256U * at[1]) % bytes.size()] = at[2];
  }
  if (input.size() % 3 == 1) bytes.resize(bytes.size() - input.back());
  bytes = test::resealed(std::move(bytes));

  Vector<MovedAgent> moved;
  Result<World> world = input.size() % 3 == 2 ? World::restore_patched(map, bytes, moved) : World::restore(map, bytes);
  if (!world) {
    if (input.empty() || world.error().message.empty()) std::abort();
    return;
  }
  for (int step = 0; step < 3; ++step) (void)world->step(0.05);
  SquadReport report;
  for (const GroupId id : world->groups()) (void)world->squad(id, report);
  for (std::uint32_t index = 0; index < world->agent_slots(); ++index) (void)world->plan(world->agent_at(index));
  (void)world->save();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Map map = bake_yard();
  static const std::array<Bytes, 2> originals = {busy_snapshot(map), version_1_snapshot()};
  for (const Bytes& original : originals) damage_and_restore(map, original, {data, size});
  return 0;
}
