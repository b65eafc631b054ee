// Records a game's own loop as a replay page: covey_record [PAGE.html]
#include <covey/covey.hpp>
#include <covey/files.hpp>
#include <covey/replay.hpp>
#include <cstdio>

using namespace covey;

namespace {

constexpr double kStep = 1.0 / 60;

Status play(const char* path) {
  Result<Map> map = Map::bake({.bounds = {{0, 0}, {60, 30}}});
  COVEY_TRY(map);
  World world(*map);
  const Result<ObstacleId> van = world.map().add_obstacle({.polygon = {{28, 2}, {30, 2}, {30, 8}, {28, 8}}});
  COVEY_TRY(van);
  const Vector<Vec3> posts = {{40, 0, 15}};
  COVEY_TRY(world.add_group({.name = "guards", .kind = GroupKind::squad, .team = 2}, posts,
                            {.type = OrderType::guard, .facing = {0, 1}}));
  const Result<GroupId> players = world.add_group({.name = "player", .team = 1});
  COVEY_TRY(players);

  ReplayRecorder recorder({.title = "A van, a guard and a player"});
  for (int frame = 0; frame < 600; ++frame) {
    COVEY_TRY(world.map().move_obstacle(*van, {0, 0, 1.5 * kStep}));
    if (frame == 60) COVEY_TRY(world.add_agent(*players, {15, 0, 18}));
    if (frame == 120) {
      COVEY_TRY(world.make_noise({.position = {15, 0, 18}, .radius = 40}));
      COVEY_TRY(world.report_shot({15, 1.5, 18}, {40, 1.5, 16}, 1));
    }
    COVEY_TRY(world.step(kStep));
    recorder.record(world);
  }
  const std::string page = recorder.page();
  std::printf("The replay has %zu kB.\n", page.size() / 1000);
  return path != nullptr ? write_file(path, page) : Status();
}

}  // namespace

int main(int argc, char** argv) {
  const Status status = play(argc > 1 ? argv[1] : nullptr);
  if (!status) std::puts(status.error().message.c_str());
  return status ? 0 : 1;
}
