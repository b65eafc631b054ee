// The code of docs/integration.md: from a game's triangles to a squad that moves in its loop.
#include <covey/covey.hpp>
#include <cstdio>
#include <cstdlib>

namespace {

template <class Outcome> Outcome need(Outcome outcome) {
  if (outcome) return outcome;
  std::fprintf(stderr, "%s\n", outcome.error().message.c_str());
  std::exit(1);
}

// Stands in for the game's collision mesh: a floor of 60 by 30 metres, and a wall 3 metres high.
covey::TriangleMesh collision_mesh() {
  return {
      .vertices = {{0, 0, 0}, {0, 0, 30}, {60, 0, 30}, {60, 0, 0}, {12, 0, 16}, {12, 3, 16}, {48, 3, 16}, {48, 0, 16}},
      .triangles = {{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}}};
}

covey::Vector<std::uint8_t> bake_level() {
  covey::Level level;
  level.solid = collision_mesh();  // metres, Y up; ground is anticlockwise seen from above
  const covey::Map baked = *need(covey::bake_with_recast(level));
  return baked.save();
}

void play(const covey::Map& map) {
  covey::ThreadPool pool(2);  // or the game's own TaskHook
  const covey::WorldDef def = {.seed = 1, .tasks = pool.hook(), .planning_work = 10'000};
  covey::World world(map, def);

  covey::Threat guard = {.position = {30, 0, 1}, .facing = {0, 1}, .view = {90, 60}};
  const covey::ThreatId guard_id = *need(world.add_threat(guard));

  const covey::Vec3 members[] = {{3, 0, 10}, {3, 0, 12}, {3, 0, 14}};
  const covey::GroupId squad = *need(world.add_group({.kind = covey::GroupKind::squad}, members));
  (void)need(world.set_order(squad, {.type = covey::OrderType::move, .goal = {57, 0, 12}, .within = 4}));

  std::vector<covey::AgentPose> poses(world.agent_slots());
  int arrived = 0;
  while (arrived < 3 && world.time() < 90) {
    guard.position.x += 0.001;  // the game moves its guard
    (void)need(world.set_threat(guard_id, guard));
    (void)need(world.step(1.0 / 60));
    world.copy_poses(poses);  // position, heading and gait, to draw
    for (const covey::Event& event : world.events()) {
      if (event.type == covey::EventType::arrived) ++arrived;
    }
  }

  const covey::Vector<std::uint8_t> snapshot = world.save();
  const covey::World restored = *need(covey::World::restore(map, snapshot, def));
  const bool same = restored.state_hash() == world.state_hash();

  std::printf("%d of 3 arrived, and the restored world is %s\n", arrived, same ? "the same" : "different");
}

void ask(const covey::Map& map) {
  covey::RequestQueue queue(map);
  const covey::RequestId id = queue.add_path({.start = {30, 0, 10}, .goal = {30, 0, 22}}, /*priority=*/1);
  while (!*queue.has_ended(id)) queue.advance(5'000);  // once a frame
  const covey::Path path = *need(queue.take_path(id));

  std::printf("the way round the wall is %.0f m\n", path.length);
}

void draw(const covey::Map& map) {
  int lines = 0;
  const auto line = [](covey::Vec3 /*from*/, covey::Vec3 /*to*/, covey::DrawStyle /*style*/, void* user) {
    ++*static_cast<int*>(user);  // a game draws it in colour_of(style)
  };
  (void)need(covey::draw_mesh(map, {.line = line, .user = &lines}));

  std::printf("the mesh has %d edges\n", lines);
}

}  // namespace

int main() {
  const covey::Vector<std::uint8_t> bytes = bake_level();
  const covey::Map map = *need(covey::Map::load(bytes));
  ask(map);
  draw(map);
  play(map);
}
