// 50 squads of 6 against 50 patrols: the cost of a step beside the cost of one route on the same level.
#include <vector>

#include "support.hpp"

int main() {
  using namespace covey;
  using namespace covey::bench;
  const Map map = town(400, 400);
  World world(map);
  Dice dice;
  Vector<Threat> threats;
  for (int i = 0; i < 50; ++i) {
    const Vec3 post = ground_near(map, dice(80, 320), dice(20, 380));
    threats.push_back({.position = post,
                       .view = {100, 30},
                       .patrol = {{ground_near(map, post.x + dice(-20, 20), post.z + dice(-20, 20))}}});
    must(world.add_threat(threats.back()));
  }
  std::vector<double> routes;
  for (int i = 0; i < 50; ++i) {
    Vector<Vec3> members;
    const double x = i % 2 == 0 ? 40 : 360, z = 25 + 7 * i;
    for (const double ahead : {0.0, 2.5}) {
      for (const double aside : {-2.5, 0.0, 2.5}) members.push_back(ground_near(map, x + ahead, z + aside));
    }
    const Vec3 goal = ground_near(map, 200 + dice(-30, 30), z + dice(-20, 20));
    must(world.add_group({.kind = GroupKind::squad}, members, {.type = OrderType::move, .goal = goal, .within = 5}));
    routes.push_back(best_time(2, [&] { must(plan_route(map, {members[0], goal, threats})); }));
  }
  std::vector<double> steps;
  double served = 0;
  std::size_t arrived = 0;
  while (world.time() < 180 && arrived < 300) {
    steps.push_back(best_time(1, [&] { must(world.step(kStep)); }));
    if (served == 0 && world.planning().waiting == 0) served = world.time();
    for (const Event& event : world.events()) arrived += event.type == EventType::arrived ? 1 : 0;
  }
  std::sort(routes.begin(), routes.end());
  std::sort(steps.begin(), steps.end());
  const double route = routes[routes.size() / 2], slow = steps[steps.size() * 99 / 100];
  fmt::print(
      "Median route {:.2f} ms. Step: median {:.2f} ms, 99th percentile {:.2f} ms ({:.2f} routes), worst {:.2f} ms\n",
      route * 1e3, steps[steps.size() / 2] * 1e3, slow * 1e3, slow / route, steps.back() * 1e3);
  fmt::print("No squad was left waiting after {:.1f} s, and {} of 300 had arrived after {:.0f} s\n", served, arrived,
             world.time());
}
