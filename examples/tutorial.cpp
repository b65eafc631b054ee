// The game that docs/tutorial.md builds: steal past a guard, in a terminal. Each key that is read is one second of
// play.
#include <covey/covey.hpp>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

template <class Outcome> Outcome need(Outcome outcome) {
  if (outcome) return outcome;
  std::fprintf(stderr, "%s\n", outcome.error().message.c_str());
  std::exit(1);
}

// clang-format off
const std::vector<std::string> kPlan = {
    "                              ",
    "                              ",
    "                              ",
    "                              ",
    "                              ",
    "  =========      #####        ",
    "                              ",
    "                              ",
};
// clang-format on

covey::Vector<covey::Obstacle> walls_marked(char mark, double height) {
  std::vector<std::uint8_t> cells;
  for (const std::string& row : kPlan) {
    for (const char cell : row) cells.push_back(cell == mark ? 1 : 0);
  }
  return covey::obstacles_from_cells(cells, 30, {0, 0}, {1, 1}, covey::ObstacleKind::wall, height);
}

covey::Map bake_yard() {
  covey::Level level = {.bounds = {{0, 0}, {30, 8}}, .obstacles = walls_marked('#', 3)};
  for (const covey::Obstacle& low_wall : walls_marked('=', 1.3)) level.obstacles.push_back(low_wall);
  return *need(covey::Map::bake(level));
}

struct Player {
  covey::AgentId id;
  covey::Vec3 position = {3.5, 0, 6.5};
  covey::Vec2 direction = {};
  covey::Posture posture = covey::Posture::crouch;
};

Player add_player(covey::World& world) {
  Player player;
  const covey::GroupId thieves = *need(world.add_group({.team = 1}));
  player.id = *need(world.add_agent(thieves, player.position));
  return player;
}

covey::AgentId add_guard(covey::World& world) {
  const covey::GroupDef def = {.kind = covey::GroupKind::squad, .team = 2, .weapon = {.view = {120, 15}}};
  const covey::GroupId watch = *need(world.add_group(def));
  const covey::AgentId guard = *need(world.add_agent(watch, {14.5, 0, 0.5}));
  (void)need(world.set_order(watch, {.type = covey::OrderType::guard, .facing = {0, 1}}));
  return guard;
}

void read_key(char key, Player& player) {
  player.direction = {};
  if (key == 'a' || key == 'd') player.direction.x = key == 'd' ? 1 : -1;
  if (key == 'w' || key == 's') player.direction.z = key == 's' ? 1 : -1;
  if (key == 'c') player.posture = covey::Posture::crouch;
  if (key == 'u') player.posture = covey::Posture::stand;
}

void move_player(covey::World& world, Player& player, double seconds) {
  const double speed = player.posture == covey::Posture::crouch ? 1 : 3;
  const covey::Vec2 velocity = {player.direction.x * speed, player.direction.z * speed};
  const covey::Vec3 wanted = {player.position.x + velocity.x * seconds, 0, player.position.z + velocity.z * seconds};
  player.position = *need(world.map().walk(player.position, wanted));
  (void)need(world.move_agent(player.id, player.position, velocity));
  (void)need(world.set_stance(player.id, {.posture = player.posture}));
}

// Returns false once the player has been caught.
bool play_second(covey::World& world, Player& player) {
  for (int frame = 0; frame < 20; ++frame) {
    move_player(world, player, 0.05);
    (void)need(world.step(0.05));
    for (const covey::Event& event : world.events()) {
      if (event.type == covey::EventType::suspicious) std::puts("Guard: What was that?");
      if (event.type == covey::EventType::alarm) std::puts("Guard: Stop, thief!");
      if (event.type == covey::EventType::caught) return false;
    }
  }
  return true;
}

void throw_bottle(covey::World& world) { (void)need(world.make_noise({.position = {1, 0, 1}, .radius = 20})); }

void draw(const covey::World& world, const Player& player, covey::AgentId guard) {
  std::vector<std::string> picture = kPlan;
  const auto put = [&](covey::Vec3 at, char mark) {
    picture[static_cast<std::size_t>(at.z)][static_cast<std::size_t>(at.x)] = mark;
  };
  put(need(world.agent(guard))->position, 'G');
  put(player.position, '@');
  for (const std::string& row : picture) std::printf("|%s|\n", row.c_str());
  std::printf("Awareness: %.0f%%\n", 100 * need(world.guard(guard))->awareness);
}

}  // namespace

int main() {
  covey::World world(bake_yard());
  Player player = add_player(world);
  const covey::AgentId guard = add_guard(world);
  draw(world, player, guard);
  for (char key = 0; player.position.x < 28 && std::scanf(" %c", &key) == 1;) {
    read_key(key, player);
    if (key == 't') throw_bottle(world);
    if (!play_second(world, player)) {
      std::puts("You were caught.");
      return 0;
    }
    draw(world, player, guard);
  }
  std::puts(player.position.x < 28 ? "You gave up." : "You got away.");
}
