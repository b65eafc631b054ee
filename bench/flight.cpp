// The time of a roaming flock in the air for each flyer, beside a plain scalar boids loop on a sorted grid, and the
// time of a way through the air.
#include <numeric>

#include "covey/thread_pool.hpp"
#include "support.hpp"

namespace covey::bench {
namespace {

constexpr float kSensorMetres = 6, kFlightSpeed = 8, kBandMetres = 120;
constexpr double kFlyersInRange = 20;

double side_for(std::uint32_t count) {
  const double sensed_volume = 4.19 * kSensorMetres * kSensorMetres * kSensorMetres;
  return std::sqrt(count * sensed_volume / kFlyersInRange / kBandMetres);
}

Vector<Vec3> scatter_aloft(std::uint32_t count) {
  Dice dice;
  Vector<Vec3> places(count);
  const double side = side_for(count);
  for (Vec3& place : places) place = {dice(1, side - 1), dice(1, kBandMetres - 1), dice(1, side - 1)};
  return places;
}

// The peer: one cone of 270 degrees, three rules, no walls, no limits on turning and no leaders.
class PlainBoids {
 public:
  explicit PlainBoids(std::uint32_t count)
      : size_({static_cast<float>(side_for(count)), kBandMetres, static_cast<float>(side_for(count))}),
        columns_(static_cast<int>(size_[0] / kSensorMetres) + 3),
        sorted_(count),
        starts_(static_cast<std::size_t>(columns_ * columns_ * (static_cast<int>(kBandMetres / kSensorMetres) + 3)) +
                1) {
    Dice dice;
    for (const Vec3 place : scatter_aloft(count)) {
      const auto angle = static_cast<float>(dice(0, 6.28));
      boids_.push_back({{static_cast<float>(place.x), static_cast<float>(place.y), static_cast<float>(place.z)},
                        {std::cos(angle), 0, std::sin(angle)}});
    }
  }

  void step() {
    std::fill(starts_.begin(), starts_.end(), 0);
    for (const Boid& boid : boids_) ++starts_[cell_of(boid)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Boid& boid : boids_) sorted_[--starts_[cell_of(boid)]] = boid;
    std::transform(sorted_.begin(), sorted_.end(), boids_.begin(), [&](const Boid& boid) { return steered(boid); });
  }

 private:
  using Floats = std::array<float, 3>;
  struct Boid {
    Floats place, heading;
  };

  static float dot(Floats a, Floats b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
  int cell_of(const Boid& boid) const {
    const auto along = [&](std::size_t axis) { return static_cast<int>(boid.place[axis] / kSensorMetres) + 1; };
    return (along(1) * columns_ + along(2)) * columns_ + along(0);
  }

  Boid steered(Boid self) const {
    Floats wish = {};
    float count = 0;
    for (int row = 0; row < 9; ++row) {
      const int middle = cell_of(self) + ((row / 3 - 1) * columns_ + row % 3 - 1) * columns_;
      for (std::uint32_t i = starts_[middle - 1]; i < starts_[middle + 2]; ++i) {
        const Boid& other = sorted_[i];
        const Floats way = {other.place[0] - self.place[0], other.place[1] - self.place[1],
                            other.place[2] - self.place[2]};
        const float squared = dot(way, way), ahead = dot(way, self.heading);
        // With no branch to mispredict.
        const auto sensed = static_cast<float>(static_cast<int>(squared < kSensorMetres * kSensorMetres) &
                                               static_cast<int>(ahead * std::abs(ahead) > -0.5F * squared));
        const float pull = 0.01F - 0.3F / (squared + 1e-9F);
        for (std::size_t axis = 0; axis < 3; ++axis)
          wish[axis] += sensed * (pull * way[axis] + 0.05F * other.heading[axis]);
        count += sensed;
      }
    }
    for (std::size_t axis = 0; axis < 3; ++axis) wish[axis] = self.heading[axis] + wish[axis] / std::max(count, 1.0F);
    const float scale = 1 / std::sqrt(dot(wish, wish) + 1e-12F);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const float next = self.place[axis] + wish[axis] * scale * kFlightSpeed * static_cast<float>(kStep);
      const bool is_inside = next >= 0 && next < size_[axis];
      self.heading[axis] = wish[axis] * (is_inside ? scale : -scale);
      if (is_inside) self.place[axis] = next;
    }
    return self;
  }

  Floats size_;
  int columns_;
  std::vector<Boid> boids_, sorted_;
  std::vector<std::uint32_t> starts_;
};

World flying_world(std::uint32_t count, const WorldDef& def, bool avoidance) {
  const Body body = {.radius = 0.25, .run_speed = kFlightSpeed};
  World world(must(Map::bake({.bounds = {{0, 0}, {side_for(count), side_for(count)}}}, {.bodies = {body}})), def);
  const GroupDef birds = {.body = body, .steering = {.avoidance = avoidance}, .flight = Flight{0, kBandMetres}};
  must(world.add_group(birds, scatter_aloft(count), {.type = OrderType::roam}));
  return world;
}

// By turns, so that a slow spell of the machine falls on both.
void compare_flocks(const char* label, std::uint32_t count, const WorldDef& def = {}, bool avoidance = false) {
  PlainBoids peer(count);
  World world = flying_world(count, def, avoidance);
  double own = kUnlimited, theirs = kUnlimited;
  for (int round = 0; round < 4; ++round) {
    theirs = std::min(theirs, best_time(2, [&] { peer.step(); }));
    own = std::min(own, best_time(2, [&] { must(world.step(kStep)); }));
  }
  fmt::print("{:<18}{:>9}{:>8.0f}{:>8.0f}{:>8.2f}\n", label, count, own * 1e9 / count, theirs * 1e9 / count,
             theirs / own);
}

void time_ways() {
  const Map map = town(400, 400);
  Dice dice;
  constexpr int kQueries = 100;
  std::uint64_t work = 0;
  AirPathSearch search;
  const double seconds = processor_seconds([&] {
    for (int i = 0; i < kQueries; ++i) {
      must(search.start(map, {{5, 2, dice(5, 395)}, {395, 2, dice(5, 395)}, {}, {.low = 1, .high = 3.5}}));
      search.advance();
      must(search.status());
      work += search.work_done();
    }
  });
  fmt::print("\nAcross a town of 400 m, under its roofs: {:.2f} ms a way, {:.2f} microseconds a unit of work\n",
             seconds * 1e3 / kQueries, seconds * 1e6 / static_cast<double>(work));
}

}  // namespace
}  // namespace covey::bench

int main() {
  using namespace covey;
  using namespace covey::bench;
  ThreadPool pool(2);
  fmt::print("{:<18}{:>9}{:>8}{:>8}{:>8}\n", "For each flyer", "flyers", "ns", "peer", "ratio");
  compare_flocks("one thread", 100'000);
  compare_flocks("one thread", 1'000'000);
  compare_flocks("two threads", 100'000, {.tasks = pool.hook()});
  compare_flocks("with avoidance", 100'000, {}, true);
  time_ways();
}
