// One step of a crowd: sort, guide, steer, correct and move. The order in memory depends only on positions and agents'
// indices, and each stage reads only what the one before wrote, so the share-out among threads changes nothing.
#include <hwy/cache_control.h>

#include <bit>
#include <tuple>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "base/parallel.hpp"
#include "flock/crowd.hpp"
#include "level/polygon.hpp"
#include "map/map_state.hpp"

namespace covey {
namespace {

constexpr std::uint32_t kRounds = 10;  // even, so that the last writes `other_x`
constexpr double kMostRows = 16'384;
constexpr float kSmoothingSeconds = 0.15F;
constexpr float kRestingGive = 6;  // how much more readily one that is idle gives way
constexpr float kStill = 0.02F;    // metres a second; a slower wish is none, so that a crowd comes to rest
constexpr double kNoWall = 1e6;    // metres
constexpr float kWallHorizon = 4;  // how many times farther than it needs to it looks for walls, to look less often

struct Walls {
  Wall ahead = {kNoWall}, nearest = {kNoWall}, next = {kNoWall};
};

// `stride` is how far it can go in this step, and `horizon` how far it must look.
Walls find_walls(const Herd& herd, Walker& walker, double stride, double horizon, bool roves) {
  const NavMesh& mesh = *herd.view.mesh;
  Walls walls = {.nearest = mesh.nearest_wall(walker.point(), horizon * kWallHorizon + 0.1, herd.def.filter)};
  walker.clearance = static_cast<float>(walls.nearest.distance);
  if (walls.nearest.distance < stride)
    walls.next = mesh.nearest_wall(walker.point(), stride, herd.def.filter, walls.nearest.normal);
  if (!roves || walls.nearest.distance > horizon) return walls;
  const Vec2 heading = wide(walker.heading);
  const MeshHit hit = mesh.ray(walker.point(), walker.place + heading * horizon, herd.def.filter);
  if (!hit.blocked()) return walls;
  // In a corner both walls count, so that it turns out of it and not from one to the other.
  const Vec2 normal = unit(
      perpendicular(flat(mesh.corner(hit.end.triangle, after(hit.edge)) - mesh.corner(hit.end.triangle, hit.edge))));
  const Vec2 along = heading - normal * dot(heading, normal);
  const MeshHit slid =
      mesh.ray(hit.end, flat(hit.end.position) + normal * 0.01 + unit(along) * (horizon / 2), herd.def.filter);
  const Vec2 away = slid.blocked() ? unit(normal - unit(along) * (1 - slid.fraction), normal) : normal;
  walls.ahead = {hit.fraction * horizon * std::max(0.0, -dot(heading, away)), away};
  return walls;
}

bool reaches_goal(const Herd& herd, const Walker& walker) {
  const Vector<Vec3>& goals = herd.order.goals;
  const Vec3 goal = goals.empty() ? herd.order.goal : goals[std::min<std::size_t>(walker.leg, goals.size() - 1)];
  const double within = std::max(herd.order.within, 0.01), gap = length_squared(flat(goal) - walker.place);
  return gap <= within * within &&
         (!herd.view.mesh->layered() || std::abs(goal.y - walker.y) < 1 + 0.5 * std::sqrt(gap));
}

}  // namespace

void Crowd::size_columns(const CrowdStep& step) {
  const Box2 bounds = grown(map_->level->bounds, 2);
  origin_ = origin_of(*map_->level);
  seconds_ = static_cast<float>(step.seconds);
  // Parts bodies that stand on one spot. It must outlast rounding to a float.
  jitter_ = static_cast<float>(std::max(1e-3, distance(bounds.min, bounds.max) * 2e-7));
  columns_.layered = columns_.avoiding = false;
  double reach = 0, contact = 0;
  std::uint32_t peopled = 0, largest = 0;
  for (std::uint32_t group = 0; group < count_of(herds_); ++group) {
    const Herd& herd = herds_[group];
    if (herd.members == 0) continue;
    ++peopled;
    if (herd.members > largest) std::tie(largest, reach) = std::pair(herd.members, breeds_[group].traits[Breed::reach]);
    columns_.layered = herd.view.mesh->layered();
    columns_.avoiding = columns_.avoiding || herd.def.steering.avoidance;
    const Body& body = herd.def.body;
    const double fastest =
        std::max({body.run_speed, body.walk_speed, body.crouch_speed}) * herd.view.mesh->greatest_speed();
    contact = std::max(contact, 2 * (body.radius + fastest * step.seconds));
  }
  columns_.mixed = peopled > 1;
  columns_.contact_reach = static_cast<float>(contact * 1.001 + 0.02);
  const double height =
      std::max({reach * 1.001, columns_.avoiding ? contact + 2.6 : 1.0, (bounds.max.z - bounds.min.z) / kMostRows});
  filed_ = filed_ && columns_.row_height == static_cast<float>(height);
  columns_.row_height = static_cast<float>(height);
  rows_a_metre_ = 1 / columns_.row_height;
  least_z_ = static_cast<float>(bounds.min.z - origin_.z);
  columns_.row_starts.assign(static_cast<std::size_t>((bounds.max.z - bounds.min.z) / height) + 2, 0);
  const std::size_t used =
      columns_.avoiding ? Columns::kColumns : Columns::kSteeringColumns + (columns_.layered ? 1 : 0);
  for (std::size_t i = 0; i < used; ++i) columns_.columns[i].resize(walkers_.size() + kMostLanes);
  while (workers_.size() < worker_count(step.tasks)) workers_.push_back(make_owned<Worker>());
  for (const Owned<Worker>& worker : workers_) worker->tallies.assign(herds_.size(), {});
}

// Fills in one agent's columns.
void Crowd::prepare(std::uint32_t index, const Guide& guide, Block& block) {
  Walker& walker = walkers_[index];
  Herd& herd = herds_[walker.group];
  const bool held = (walker.flags & (Walker::placed | Walker::on_link)) != 0 || walker.triangle == kNone;
  Guidance guidance = held           ? Guidance{wide(walker.velocity), -1}
                      : herd.flock() ? guide(walker, herd)
                                     : Guidance{wide(walker.wish), -1};
  if (!guidance.known) block.unguided.push_back(index);
  if (guidance.link != kNone) block.leaping.emplace_back(walker.agent, guidance.link);
  const bool driven = guidance.speed < 0;
  if (guidance.way != Vec2{} && guidance.known &&
      (driven || (walker.is(Walker::fresh) && herd.order.type != OrderType::roam))) {
    walker.heading = narrow(unit(guidance.way, wide(walker.heading)));
  }
  const float ground_speed = held ? 1 : herd.ground.speed(walker.triangle);
  const float top_speed = (herd.flock() ? static_cast<float>(herd.top_speed()) : walker.speed) * ground_speed;
  // Only one that is not shown the way needs to see a wall coming.
  const bool roves = !driven && guidance.speed > 0 && length_squared(guidance.way) < 0.9;
  const float horizon = std::max(top_speed * seconds_, roves ? breeds_[walker.group].traits[Breed::reach] : 0);
  const Walls walls =
      !held && walker.clearance <= horizon ? find_walls(herd, walker, top_speed * seconds_, horizon, roves) : Walls{};
  const Float2 spot = spot_of(walker);
  const auto put = [&](Columns::Column column, double value) { columns_[column][index] = static_cast<float>(value); };
  put(Columns::x, spot.x);
  put(Columns::z, spot.z);
  put(Columns::heading_x, walker.heading.x);
  put(Columns::heading_z, walker.heading.z);
  put(Columns::speed, driven ? length(guidance.way) : std::min(walker.speed, top_speed));
  put(Columns::group, walker.group);
  put(Columns::goal_x, guidance.way.x);
  put(Columns::goal_z, guidance.way.z);
  put(Columns::wanted_speed, guidance.speed * ground_speed);
  put(Columns::flocking, guidance.flocking);
  const auto put_wall = [&](Columns::Column first, const Wall& wall) {
    put(first, wall.normal.x);
    put(Columns::Column(first + 1), wall.normal.z);
    put(Columns::Column(first + 2), wall.distance);
  };
  put_wall(Columns::wall_x, walls.ahead);
  if (columns_.layered) put(Columns::y, walker.y);
  if (!columns_.avoiding) return;
  const bool idle = guidance.way == Vec2{} && guidance.speed <= 0;
  const bool firm = held || walker.is(Walker::anchored) || (driven && herd.flock());
  put(Columns::radius, herd.def.steering.avoidance && !walker.is(Walker::on_link) ? herd.def.body.radius : -1);
  put(Columns::give, firm ? 0 : (idle ? kRestingGive : 1) / herd.def.steering.priority);
  put(Columns::top_speed, top_speed);
  put_wall(Columns::near_x, walls.nearest);
  put_wall(Columns::next_x, walls.next);
  put(Columns::velocity_x, walker.velocity.x);
  put(Columns::velocity_z, walker.velocity.z);
}

// Most of a large flock only follows its flockmates, far from any wall, and then most of its columns are constants.
void Crowd::prepare_row(std::uint32_t row, const Guide& guide, Block& block) {
  const std::uint32_t begin = columns_.row_starts[row], end = columns_.row_starts[row + 1],
                      group = walkers_[begin].group;
  const Herd& herd = herds_[group];
  const NavMesh& mesh = *herd.view.mesh;
  if (columns_.mixed || columns_.avoiding || herd.order.type != OrderType::roam || mesh.layered() ||
      !mesh.one_speed()) {
    for (std::uint32_t i = begin; i < end; ++i) prepare(i, guide, block);
    return;
  }
  const float top_speed = static_cast<float>(herd.top_speed()) * mesh.least_speed();
  const float horizon = std::max(top_speed * seconds_, breeds_[group].traits[Breed::reach]);
  const auto fill = [&](Columns::Column column, double value) {
    std::fill(columns_[column] + begin, columns_[column] + end, static_cast<float>(value));
  };
  for (const Columns::Column column : {Columns::goal_x, Columns::goal_z, Columns::wall_x, Columns::wall_z})
    fill(column, 0);
  fill(Columns::group, group);
  fill(Columns::wanted_speed, herd.top_speed() * mesh.least_speed());
  fill(Columns::flocking, 1);
  fill(Columns::wall_gap, kNoWall);
  float *xs = columns_[Columns::x], *zs = columns_[Columns::z], *speeds = columns_[Columns::speed];
  float *heading_xs = columns_[Columns::heading_x], *heading_zs = columns_[Columns::heading_z];
  for (std::uint32_t i = begin; i < end; ++i) {
    const Walker& walker = walkers_[i];
    if (walker.flags != 0 || walker.clearance <= horizon) {
      prepare(i, guide, block);
      continue;
    }
    const Float2 spot = spot_of(walker), heading = walker.heading;
    speeds[i] = std::min(walker.speed, top_speed);
    xs[i] = spot.x;
    zs[i] = spot.z;
    heading_xs[i] = heading.x;
    heading_zs[i] = heading.z;
  }
}

void Crowd::take(std::uint32_t first, std::uint32_t count, const Steered& steered) {
  const float blend = seconds_ / (seconds_ + kSmoothingSeconds);
  const Herd& only = herds_[walkers_[first].group];
  const bool plain = !columns_.mixed && !columns_.avoiding && only.order.type == OrderType::roam &&
                     only.def.steering.force.force == nullptr;
  Walker* const walkers = &walkers_[first];
  // The kernel is busy long enough between two batches to fetch a later one's walkers from memory.
  for (std::size_t i = first + 2 * count; i < std::min<std::size_t>(first + 3 * count, walkers_.size()); ++i) {
    hwy::Prefetch(&walkers_[i].place);
    hwy::Prefetch(&walkers_[i].flags);
  }
  for (std::uint32_t lane = 0; lane < count; ++lane) {
    Walker& walker = walkers[lane];
    if (plain && walker.flags == 0 && walker.triangle != kNone) {
      walker.heading = {steered.heading_x[lane], steered.heading_z[lane]};
      walker.velocity = walker.wish = {steered.wish_x[lane], steered.wish_z[lane]};
      walker.speed = steered.speed[lane];
      walker.flags = steered.sensed[lane] == 0 ? Walker::leader : 0;
      continue;
    }
    const Herd& herd = herds_[walker.group];
    const float wanted = columns_[Columns::wanted_speed][first + lane];
    Float2 wish = {steered.wish_x[lane], steered.wish_z[lane]};
    if (wanted >= 0) {
      walker.heading = {steered.heading_x[lane], steered.heading_z[lane]};
      walker.speed = steered.speed[lane];
      if (const ForceHook& hook = herd.def.steering.force; hook.force != nullptr) wish = pushed(walker, wish);
      if (herd.def.steering.avoidance) {
        wish = {walker.wish.x + (wish.x - walker.wish.x) * blend, walker.wish.z + (wish.z - walker.wish.z) * blend};
      }
      walker.wish = wish;
    }
    walker.set(Walker::leader, herd.flock() && steered.sensed[lane] == 0 && (wanted != 0 || walker.speed > 0));
    if (!columns_.avoiding) {
      walker.velocity = wish;
      continue;
    }
    const bool still = wanted == 0 && std::abs(wish.x) + std::abs(wish.z) < kStill;
    columns_[Columns::other_x][first + lane] = still ? 0 : wish.x;
    columns_[Columns::other_z][first + lane] = still ? 0 : wish.z;
  }
}

// The game's force changes the heading and the speed, up to the top speed.
Float2 Crowd::pushed(Walker& walker, Float2 wish) const {
  const Herd& herd = herds_[walker.group];
  const ForceHook& hook = herd.def.steering.force;
  const Vec2 force = hook.force(walker.agent, walker.point().position, wide(walker.velocity), hook.user);
  if (!check_point("", force) || force == Vec2{}) return wish;
  const Vec2 before = wide(walker.heading) * walker.speed, after = before + force * seconds_;
  walker.heading = narrow(unit(after, wide(walker.heading)));
  walker.speed = static_cast<float>(std::min(length(after), herd.top_speed() * herd.ground.speed(walker.triangle)));
  return narrow(wide(wish) + wide(walker.heading) * walker.speed - before);
}

// Leaves the velocities in `other_x` and `other_z`.
void Crowd::correct(const CrowdStep& step, const Kernels& kernels) {
  for (std::uint32_t round = 0; round < kRounds; ++round) {
    parallel_for(step.tasks, block_count_, [&](std::uint32_t index, std::uint32_t) {
      Block& block = blocks_[index];
      if (round == 0) {
        // Room for a jam, so that a crowd that only shifts about allocates nothing.
        const std::size_t room =
            std::bit_ceil(columns_.row_starts[block.end_row] - columns_.row_starts[block.first_row] + kMostLanes);
        block.contacts.batches.reserve(room);
        block.contacts.others.reserve(2 * room);
        block.contacts.terms.reserve(16 * kMostLanes * room);
        block.contacts.batches.clear();
        block.contacts.others.clear();
        for (std::uint32_t row = block.first_row; row < block.end_row; ++row)
          kernels.find_contacts(columns_, row, seconds_, block.contacts);
      }
      block.changed = kernels.correct(columns_, block.contacts, round, seconds_);
    });
    if (std::none_of(blocks_.begin(), blocks_.begin() + block_count_, [](const Block& block) { return block.changed; }))
      return;
  }
}

void Crowd::move_block(Block& block, Worker& worker) {
  const double seconds = seconds_;
  const bool avoiding = columns_.avoiding;
  const float *xs = columns_[Columns::x], *zs = columns_[Columns::z];
  // Runs of one group are taken whole, so that what they share stays in registers.
  for (std::uint32_t i = columns_.row_starts[block.first_row], end = columns_.row_starts[block.end_row]; i < end;) {
    const std::uint32_t group = walkers_[i].group;
    const Herd& herd = herds_[group];
    const NavMesh& mesh = *herd.view.mesh;
    const bool level = mesh.flat(), has_goal = herd.order.type == OrderType::move && herd.flock();
    const Float2 course = herd.course;
    Tally tally = worker.tallies[group];
    for (; i < end && walkers_[i].group == group; ++i) {
      Walker& walker = walkers_[i];
      if ((walker.flags & (Walker::placed | Walker::on_link)) == 0 && walker.triangle != kNone) {
        if (avoiding) walker.velocity = {columns_[Columns::other_x][i], columns_[Columns::other_z][i]};
        const Vec2 from = walker.place, to = from + wide(walker.velocity) * seconds;
        walker.clearance -= (std::abs(walker.velocity.x) + std::abs(walker.velocity.z)) * static_cast<float>(seconds);
        if (level && mesh.holds(walker.triangle, to)) {
          walker.place = to;
        } else {
          walker.put(mesh.walk(walker.point(), to, herd.def.filter));
          walker.velocity = narrow((walker.place - from) / seconds);
        }
      }
      walker.flags &= static_cast<std::uint16_t>(~(Walker::placed | Walker::fresh));
      tally.flags |= walker.flags;
      tally.course_x += static_cast<int>(walker.heading.x * 1024);
      tally.course_z += static_cast<int>(walker.heading.z * 1024);
      const float lead = xs[i] * course.x + zs[i] * course.z;
      if (lead >= tally.foremost.first) tally.foremost = std::max(tally.foremost, {lead, i});
      if (has_goal && !walker.is(Walker::arrived) && reaches_goal(herd, walker)) block.arrived.push_back(i);
      file(i);
    }
    worker.tallies[group] = tally;
  }
}

void Crowd::finish(const CrowdStep& step) {
  for (Block& block : std::span(blocks_).first(block_count_)) {
    for (const std::uint32_t index : block.arrived) {
      Walker& walker = walkers_[index];
      Herd& herd = herds_[walker.group];
      walker.set(Walker::arrived, true);
      // With one goal for all, `leg` is free to hold how many came before it.
      if (herd.order.goals.empty()) walker.leg = herd.arrivals;
      ++herd.arrivals;
      events_.push_back({CrowdEvent::Type::arrived, walker.group, walker.agent});
    }
    // Those that waited for the field come last, and which did is no part of the state.
    std::sort(block.leaping.begin(), block.leaping.end());
    for (const auto& [agent, index] : block.leaping) {
      const Herd& herd = herds_[walker_of(agent).group];
      const MeshLink& link = herd.ground.links[index];
      leap(agent, link.to.position,
           std::max(link.seconds, distance(walker_of(agent).point().position, link.to.position) / herd.top_speed()));
    }
    block.arrived.clear();
    block.leaping.clear();
  }
  std::erase_if(leaps_, [&](Leap& leap) {
    Walker& walker = walker_of(leap.agent);
    filed_ = false;
    const double before = std::exchange(leap.elapsed, leap.elapsed + step.seconds);
    walker.put({lerp(leap.from, leap.to, before < leap.seconds ? before / leap.seconds : 1), walker.triangle});
    walker.velocity = narrow(flat(leap.to - leap.from) / std::max(leap.seconds, step.seconds));
    if (before < leap.seconds) return false;
    walker.set(Walker::on_link, false);
    settle_walker(walker);
    return true;
  });
  for (std::uint32_t group = 0; group < count_of(herds_); ++group) {
    if (herds_[group].members != 0 && herds_[group].flock()) sum_up(group);
  }
}

bool Crowd::in_view(std::uint32_t viewer, std::uint32_t other) const {
  const double height = herds_[walkers_[viewer].group].def.body.stand_height;
  return map_->sight.clear(raised(walkers_[viewer].point().position, height),
                           raised(walkers_[other].point().position, height));
}

void Crowd::step(const CrowdStep& step) {
  events_.clear();
  events_.reserve(256);
  follow_map();
  old_starts_.swap(columns_.row_starts);
  size_columns(step);
  aim_herds(step);
  sort_into_rows(step.tasks);
  parallel_for(step.tasks, block_count_, [&](std::uint32_t index, std::uint32_t worker) {
    Block& block = blocks_[index];
    const Guide guide = {workers_[worker]->paths, seed_, steps_, step.time, step.seconds, false};
    for (std::uint32_t row = block.first_row; row < block.end_row; ++row) {
      if (columns_.row_starts[row] == columns_.row_starts[row + 1]) continue;
      sort_row(row, *workers_[worker]);
      prepare_row(row, guide, block);
    }
  });
  for (Block& block : std::span(blocks_).first(block_count_)) {
    for (const std::uint32_t index : block.unguided)
      prepare(index, {workers_[0]->paths, seed_, steps_, step.time, step.seconds, true}, block);
    block.unguided.clear();
  }

  const Kernels kernels = kernels_for(step.simd);
  const SteerJob job = {&columns_,
                        breeds_,
                        seconds_,
                        [](std::uint32_t first, std::uint32_t count, const Steered& steered, void* crowd) {
                          static_cast<Crowd*>(crowd)->take(first, count, steered);
                        },
                        [](std::uint32_t viewer, std::uint32_t other, void* crowd) {
                          return static_cast<Crowd*>(crowd)->in_view(viewer, other);
                        },
                        this};
  // Walls that block sensors are tested from the walkers, which must then stay put until all have steered.
  const bool at_once = !columns_.avoiding && std::none_of(breeds_.begin(), breeds_.end(),
                                                          [](const Breed& breed) { return breed.walls_block; });
  parallel_for(step.tasks, block_count_, [&](std::uint32_t index, std::uint32_t worker) {
    for (std::uint32_t row = blocks_[index].first_row; row < blocks_[index].end_row; ++row) {
      if (columns_.row_starts[row] != columns_.row_starts[row + 1]) kernels.steer(job, row);
    }
    if (at_once) move_block(blocks_[index], *workers_[worker]);
  });
  if (columns_.avoiding) correct(step, kernels);
  if (!at_once)
    parallel_for(step.tasks, block_count_,
                 [&](std::uint32_t index, std::uint32_t worker) { move_block(blocks_[index], *workers_[worker]); });
  finish(step);
  ++steps_;
}

// Steers the agent's row again from the last step's columns, so that a step need store nothing for this.
SteeringReport Crowd::steering(std::uint32_t agent) const {
  struct Inquiry {
    const Crowd& crowd;
    std::uint32_t index;
    SteeringReport report;
  } inquiry = {*this, place_of(agent), {}};
  const Vector<std::uint32_t>& starts = columns_.row_starts;
  if (starts.empty() || inquiry.index >= starts.back()) return {};
  const auto take = [](std::uint32_t first, std::uint32_t count, const Steered& steered, void* context) {
    Inquiry& asked = *static_cast<Inquiry*>(context);
    const std::uint32_t lane = asked.index - first;
    if (lane >= count || asked.crowd.columns_[Columns::wanted_speed][asked.index] < 0) return;
    const auto rate = [&](Breed::Trait trait) { return maths::degrees(steered.turns[trait][lane]); };
    asked.report = {rate(Breed::cohesion),  rate(Breed::alignment), rate(Breed::separation),
                    rate(Breed::obstacles), rate(Breed::goal),      static_cast<std::uint32_t>(steered.sensed[lane])};
  };
  const auto in_view = [](std::uint32_t viewer, std::uint32_t other, void* context) {
    const Inquiry& asked = *static_cast<Inquiry*>(context);
    return viewer == asked.index && asked.crowd.in_view(viewer, other);
  };
  const auto row =
      static_cast<std::uint32_t>(std::upper_bound(starts.begin(), starts.end(), inquiry.index) - starts.begin() - 1);
  kernels_for(Simd::best).steer({&columns_, breeds_, seconds_, take, in_view, &inquiry}, row);
  return inquiry.report;
}

}  // namespace covey
