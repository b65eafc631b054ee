// Loads a level, plans a route past a guard, and steps a flock: covey_first examples/yard.map
#include <covey/covey.hpp>
#include <cstdio>

template <class Outcome> Outcome need(Outcome outcome) {
  if (outcome) return outcome;
  std::fprintf(stderr, "%s\n", outcome.error().message.c_str());
  std::exit(1);
}

int main(int argc, char** argv) {
  const covey::Map map = *need(covey::open_level(argc > 1 ? argv[1] : "examples/yard.map", {.scale = 2}));
  const covey::Vec3 start = {3, 0, 11}, goal = {45, 0, 11};
  const covey::Threat guard = {.position = {24, 0, 1}, .facing = {0, 1}};
  const covey::Route route = *need(covey::plan_route(map, {.start = start, .goal = goal, .threats = {guard}}));
  std::printf("route: %.1f s, %.1f s of it seen\n", route.score.seconds, route.score.exposed_seconds);

  covey::World world(map);
  const covey::Vec3 members[] = {{3, 0, 9}, {3, 0, 11}, {3, 0, 13}, {5, 0, 11}};
  const auto flock = *need(world.add_group({}, members, {.type = covey::OrderType::move, .goal = goal, .within = 3}));
  while (world.time() < 30) (void)need(world.step(0.05));
  int arrived = 0;
  for (const covey::AgentId id : *need(world.members(flock))) arrived += world.agent(id)->arrived ? 1 : 0;
  std::printf("flock: %d of 4 arrived\n", arrived);
}
