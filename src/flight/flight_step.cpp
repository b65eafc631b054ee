#include "flight/flight_step.hpp"

#include "base/errors.hpp"
#include "flight/air_motion.hpp"
#include "flock/settings.hpp"

namespace covey {
namespace {

constexpr double kAirTickSeconds = 0.201;  // between two looks of one flyer
constexpr double kGravity = 9.81;
constexpr float kBankingSeconds = 0.2F;
constexpr float kSteepestLean = 3.7F;                                // 75 degrees
constexpr double kKeptSpeedShare = 0.5, kLeastPressingSpeed = 0.05;  // metres a second, for the second
constexpr double kTallyParts = 16;                                   // in a metre
constexpr std::size_t kUsualFaces = 256, kUsualNotable = 256;

bool is_held(const Flyer& flyer, const FlyerProgress& progress) {
  return flyer.body.is(MovingBody::placed) || (flyer.body.clearance <= 0 && progress.trapped);
}

bool is_at_goal(const GroupState& group, const AirFlock& flock, const Flyer& flyer) {
  constexpr double kLeastWithin = 0.01;  // metres
  if (group.order.type != OrderType::move || group.order.land) return false;
  const Vec3 goal = destination_of(group, flock, flyer.body)->point;
  return distance(flyer.position(), goal) <= std::max(group.order.within, kLeastWithin);
}

}  // namespace

void FlightStep::set_group(std::uint32_t group) {
  parameters_.resize(bodies_.group_limit());
  parameters_[group] = parameters_of(bodies_.group(group), true);
}

RowLayout FlightStep::size_columns() {
  RowLayout layout;
  std::uint32_t groups_aloft = 0;
  std::uint32_t most_flyers = 0;
  double contact_reach = 0;
  float least_mass = std::numeric_limits<float>::infinity();
  float greatest_mass = 0;
  columns_.avoiding = false;
  walls_block_sensors_ = false;
  for (std::uint32_t index = 0; index < count_of(flocks_); ++index) {
    const GroupState& group = bodies_.group(index);
    if (group.flyers == 0) continue;
    ++groups_aloft;
    if (group.flyers > most_flyers) {
      most_flyers = group.flyers;
      layout = {group.sensor_reach * 1.001, group.def.flight->high - group.def.flight->low};
    }
    columns_.avoiding = columns_.avoiding || group.def.steering.avoidance;
    walls_block_sensors_ = walls_block_sensors_ || group.def.steering.walls_block_sensors;
    least_mass = std::min(least_mass, group.mass());
    greatest_mass = std::max(greatest_mass, group.mass());
    contact_reach = std::max(contact_reach, 2 * (group.def.body.radius + group.air_speed() * clock_.seconds));
  }
  columns_.masses_differ = greatest_mass >= kImmovableRatio * least_mass;
  columns_.mixed = groups_aloft > 1;
  columns_.contact_reach = static_cast<float>(contact_reach * 1.001 + 0.02);
  for (std::size_t i = 0; i < Columns::kAirColumns; ++i) {
    const bool steers = i <= Columns::y || (i >= Columns::kColumns && i < Columns::kAirSteeringEnd);
    if (steers || columns_.avoiding) columns_.columns[i].resize(bodies_.flyers().size() + kColumnSlack);
  }
  layout.least_height = std::max({layout.least_height, columns_.avoiding ? columns_.contact_reach * 1.001 : 0, 1.0});
  return layout;
}

// Keeps its clearance up to date, and returns the wall that it should turn from.
Face FlightStep::look_round(Flyer& flyer, bool looks_ahead, Worker& worker) {
  const AirFlock& flock = flocks_[flyer.body.group];
  const double stride = bodies_.group(flyer.body.group).air_speed() * clock_.seconds;
  const bool has_shallows = flock.space.ceiling() < kUnlimited;
  Face seen = {{}, kNoWallGap};
  if (flyer.body.clearance <= flock.sight_metres + stride || has_shallows) {
    FlyerProgress& progress = progress_[flyer.body.agent];
    const bool is_due = is_at_tick(clock_, flyer.body);
    if ((is_due || flyer.body.clearance <= stride) && !progress.trapped) measure_clearance(flock, flyer, stride);
    if (!looks_ahead || (flyer.body.clearance > flock.sight_metres && !has_shallows)) {
      progress.wall_gap = kNoWallGap;
    } else if (is_due) {
      look_for_wall(flock, flyer, progress, worker.faces);
    } else if (progress.wall_gap < kNoWallGap) {
      progress.wall_gap += static_cast<float>(dot(flyer.velocity(), progress.wall_normal()) * clock_.seconds);
    }
    seen = {progress.wall_normal(), progress.wall_gap};
  }
  return looks_ahead ? wall_to_avoid(flock, flyer, seen) : seen;
}

void FlightStep::prepare(std::uint32_t index, Worker& worker) {
  Flyer& flyer = bodies_.flyers()[index];
  const MovingBody& body = flyer.body;
  const GroupState& group = bodies_.group(body.group);
  const AirFlock& flock = flocks_[body.group];
  FlyerProgress& progress = progress_[body.agent];
  const bool only_roams = group.order.type == OrderType::roam && !group.order.land && !body.is(MovingBody::fresh);
  if (body.is(MovingBody::fresh) && !progress.trapped)
    measure_clearance(flock, flyer, group.air_speed() * clock_.seconds);
  AirIntent intent = is_held(flyer, progress) ? AirIntent{flyer.velocity(), Intent::kDriven, 0, 0}
                     : only_roams             ? roaming_intent(clock_, group, flock, flyer)
                                              : flyer_intent(clock_, group, flock, flyer, progress);
  Face wall = look_round(flyer, intent.looks_ahead(), worker);
  if (wall.gap < flock.sight_metres) {
    // A wish that leads into the wall is turned along it, and a fast flyer takes the wall to be nearer than it is.
    const double into_wall = std::min(dot(intent.way, wall.normal), 0.0);
    intent.way = intent.way - wall.normal * (into_wall * std::min(1 - wall.gap / flock.sight_metres, 1.0));
    wall.gap *= group.sensor_reach / flock.sight_metres;
  } else {
    wall.gap = kNoWallGap;
  }

  const auto put = [&](Columns::Column column, double value) { columns_[column][index] = static_cast<float>(value); };
  const RowGrid& grid = bodies_.flyer_sorter().grid();
  const Float2 spot = grid.spot_of(body);
  const Vec3 heading = flyer.heading();
  const RiseLimits rises = rise_limits(flock, flyer);
  put(Columns::x, spot.x);
  put(Columns::y, grid.height_of(flyer));
  put(Columns::z, spot.z);
  put(Columns::heading_x, heading.x);
  put(Columns::heading_y, heading.y);
  put(Columns::heading_z, heading.z);
  put(Columns::speed, std::min<double>(body.speed, group.air_speed()));
  put(Columns::group, body.group);
  put(Columns::way_x, intent.way.x);
  put(Columns::way_y, intent.way.y);
  put(Columns::way_z, intent.way.z);
  put(Columns::wanted_speed, intent.speed);
  put(Columns::flocking, intent.flocking);
  put(Columns::wall_x, wall.normal.x);
  put(Columns::wall_y, wall.normal.y);
  put(Columns::wall_z, wall.normal.z);
  put(Columns::wall_gap, std::max(wall.gap, 0.0));
  put(Columns::least_rise, rises.least);
  put(Columns::most_rise, rises.most);
  if (columns_.avoiding) prepare_avoidance(index, intent, worker);
}

void FlightStep::prepare_avoidance(std::uint32_t index, const AirIntent& intent, Worker& worker) {
  const Flyer& flyer = bodies_.flyers()[index];
  const GroupState& group = bodies_.group(flyer.body.group);
  const AirFlock& flock = flocks_[flyer.body.group];
  const auto put = [&](Columns::Column column, double value) { columns_[column][index] = static_cast<float>(value); };
  const bool is_firm = intent.speed == 0 && group.def.steering.holds_ground;
  put(Columns::radius, group.def.steering.avoidance ? group.def.body.radius : -1);
  put(Columns::give, is_firm ? 0 : intent.give / group.def.steering.priority);
  put(Columns::mass, group.mass());
  put(Columns::top_speed, group.air_speed());
  put(Columns::steepest, flock.tan_climb);
  put(Columns::lift, lift_speed(group, flock, flyer));

  // The nearest face, and the next that faces another way.
  std::array<Face, 2> nearest = {Face{{}, kNoWallGap}, Face{{}, kNoWallGap}};
  const double stride = group.air_speed() * clock_.seconds;
  if (!is_in_open_air(flock, flyer, stride)) {
    list_faces(flock, flyer, wide(flyer.body.heading), stride, worker.faces);
    if (!worker.faces.empty()) nearest[0] = worker.faces[0];
    const auto differs = [&](const Face& face) { return dot(face.normal, nearest[0].normal) < 0.7; };
    const auto next = std::find_if(worker.faces.begin(), worker.faces.end(), differs);
    if (next != worker.faces.end()) nearest[1] = *next;
  }
  const auto put_face = [&](Columns::Column x, Columns::Column y, const Face& face) {
    put(x, face.normal.x);
    put(y, face.normal.y);
    put(Columns::Column(x + 1), face.normal.z);
    put(Columns::Column(x + 2), std::max(face.gap, 0.0));
  };
  put_face(Columns::near_x, Columns::near_y, nearest[0]);
  put_face(Columns::next_x, Columns::next_y, nearest[1]);
}

Vec3 FlightStep::steered_velocity(std::uint32_t index) const {
  const Flyer& flyer = bodies_.flyers()[index];
  if (columns_[Columns::wanted_speed][index] >= 0) return flyer.heading() * flyer.body.speed;
  return {columns_[Columns::way_x][index], columns_[Columns::way_y][index], columns_[Columns::way_z][index]};
}

void FlightStep::take(std::uint32_t first, std::uint32_t count, const Steered& steered) {
  const auto seconds = static_cast<float>(clock_.seconds);
  const float blend = seconds / (seconds + kBankingSeconds);
  const float lean_of_turn = 1 / (seconds * static_cast<float>(kGravity));
  for (std::uint32_t lane = 0; lane < count; ++lane) {
    const std::uint32_t index = first + lane;
    Flyer& flyer = bodies_.flyers()[index];
    MovingBody& body = flyer.body;
    const GroupState& group = bodies_.group(body.group);
    const float wanted_speed = columns_[Columns::wanted_speed][index];
    const Float2 old = body.heading;
    if (wanted_speed >= 0) {
      body.heading = {steered.heading_x[lane], steered.heading_z[lane]};
      body.speed = steered.speed[lane];
      flyer.rise = wanted_speed > 0 ? steered.rise[lane] : steered.rise[lane] * (1 - blend);
      if (group.def.steering.force.force != nullptr) apply_force(group, body, group.air_speed(), clock_.seconds);
    } else if (!body.is(MovingBody::placed)) {
      body.speed = static_cast<float>(std::max(dot(flat(steered_velocity(index)), wide(body.heading)), 0.0));
      flyer.rise *= 1 - blend;
    }
    const float lean = (old.x * body.heading.z - old.z * body.heading.x) * body.speed * lean_of_turn;
    flyer.lean += (std::max(-kSteepestLean, std::min(lean, kSteepestLean)) - flyer.lean) * blend;
    body.set(MovingBody::leader, steered.sensed[lane] == 0 && (wanted_speed != 0 || body.speed > 0));
    if (columns_.avoiding) choose_velocity(index, steered_velocity(index));
  }
}

Vec3 FlightStep::chosen_velocity(std::uint32_t index) const {
  return {columns_[Columns::chosen_x][index], columns_[Columns::chosen_y][index], columns_[Columns::chosen_z][index]};
}

void FlightStep::choose_velocity(std::uint32_t index, Vec3 velocity) {
  columns_[Columns::chosen_x][index] = static_cast<float>(velocity.x);
  columns_[Columns::chosen_y][index] = static_cast<float>(velocity.y);
  columns_[Columns::chosen_z][index] = static_cast<float>(velocity.z);
}

// What is left of a velocity that must keep to the flyer's space and its climb.
Vec3 FlightStep::slid(std::uint32_t index, Vec3 velocity, Worker& worker) const {
  const Flyer& flyer = bodies_.flyers()[index];
  const GroupState& group = bodies_.group(flyer.body.group);
  const AirFlock& flock = flocks_[flyer.body.group];
  const double stride = group.air_speed() * clock_.seconds;
  const bool is_open = is_in_open_air(flock, flyer, stride);
  if ((is_open && columns_[Columns::wanted_speed][index] >= 0) || is_held(flyer, progress_[flyer.body.agent]))
    return velocity;
  worker.faces.clear();
  if (!is_open) list_faces(flock, flyer, unit(flat(velocity)), stride, worker.faces);
  const double lift = lift_speed(group, flock, flyer) * clock_.seconds;
  return slide(velocity * clock_.seconds, worker.faces, flock.tan_climb, lift) * (1 / clock_.seconds);
}

void FlightStep::move(std::uint32_t index, Worker& worker) {
  Flyer& flyer = bodies_.flyers()[index];
  MovingBody& body = flyer.body;
  if (is_held(flyer, progress_[body.agent])) return body.set(MovingBody::placed, false);
  const Vec3 velocity = columns_.avoiding ? chosen_velocity(index) : slid(index, steered_velocity(index), worker);
  if (body.is(MovingBody::game_moved)) {
    bodies_.set_wanted_velocity(body.agent, flat(velocity));
    progress_[body.agent].wanted_y = static_cast<float>(velocity.y);
    return;
  }
  body.place += flat(velocity) * clock_.seconds;
  body.y += static_cast<float>(velocity.y * clock_.seconds);
  body.velocity = narrow(flat(velocity));
  flyer.velocity_y = static_cast<float>(velocity.y);
  // One that is held up loses its way on.
  const double held_speed = kKeptSpeedShare * body.speed;
  if (square_of(velocity) < held_speed * held_speed)
    body.speed =
        static_cast<float>(std::max({held_speed, flocks_[body.group].flight.least_speed, kLeastPressingSpeed}));
  const double moved = (std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.z)) * clock_.seconds;
  body.clearance = std::max(body.clearance - static_cast<float>(moved), 0.0F);
}

void FlightStep::tally(std::uint32_t index, Worker& worker) {
  const Flyer& flyer = bodies_.flyers()[index];
  const MovingBody& body = flyer.body;
  const AirFlock& flock = flocks_[body.group];
  const Vec2 place = body.place - bodies_.flyer_sorter().grid().origin;
  Tally& tally = worker.tallies[body.group];
  tally.flags |= body.flags;
  tally.course_x += static_cast<int>(body.heading.x * 1024);
  tally.course_z += static_cast<int>(body.heading.z * 1024);
  tally.x += static_cast<std::int64_t>(place.x * kTallyParts);
  tally.y += static_cast<std::int64_t>(body.y * kTallyParts);
  tally.z += static_cast<std::int64_t>(place.z * kTallyParts);
  const auto lead = static_cast<float>(dot(place, flock.course));
  if (lead >= tally.foremost.first) tally.foremost = std::max(tally.foremost, {lead, index});
  const GroupState& group = bodies_.group(body.group);
  if (group.order.type != OrderType::move || body.is(MovingBody::arrived)) return;
  if (body.is(MovingBody::has_halted) || is_at_goal(group, flock, flyer)) worker.notable.push_back(index);
}

void FlightStep::note_arrivals(Vector<FlockEvent>& events) {
  Vector<std::uint32_t>& notable = workers_[0].notable;
  for (Worker& worker : std::span(workers_).subspan(1)) {
    notable.insert(notable.end(), worker.notable.begin(), worker.notable.end());
    worker.notable.clear();
  }
  std::sort(notable.begin(), notable.end());
  for (const std::uint32_t index : notable) {
    Flyer& flyer = bodies_.flyers()[index];
    MovingBody& body = flyer.body;
    const bool arrives = is_at_goal(bodies_.group(body.group), flocks_[body.group], flyer);
    events.push_back({arrives ? EventType::arrived : EventType::halted, body.group, body.agent});
    body.set(MovingBody::has_halted, false);
    if (!arrives) continue;
    body.set(MovingBody::arrived, true);
    body.set(MovingBody::stranded, false);
    body.set(MovingBody::needs_way, false);
  }
  notable.clear();
}

void FlightStep::sum_up(std::uint32_t group, Vector<FlockEvent>& events) {
  const FlockTally all = sum_of_tallies(workers_, group);
  const GroupState& state = bodies_.group(group);
  AirFlock& flock = flocks_[group];
  // Where no sensor is empty, the foremost leads.
  if ((all.flags & (MovingBody::leader | MovingBody::arrived)) == 0 && state.order.type != OrderType::idle)
    bodies_.flyers()[all.foremost.second].body.set(MovingBody::leader, true);
  const Vec3 sum = {static_cast<double>(all.x), static_cast<double>(all.y), static_cast<double>(all.z)};
  flock.middle = at_height(bodies_.flyer_sorter().grid().origin, 0) + sum * (1 / (kTallyParts * state.flyers));
  flock.course = unit({static_cast<double>(all.course_x), static_cast<double>(all.course_z)});
  flock.may_need_ways = (all.flags & MovingBody::needs_way) != 0;
  const bool is_stranded = (all.flags & MovingBody::stranded) != 0;
  if (is_stranded && !flock.told_unreachable) events.push_back({EventType::unreachable, group});
  flock.told_unreachable = is_stranded;
}

// `context` is this step.
SteerJob FlightStep::steer_job(void* context) const {
  const auto take_batch = [](std::uint32_t first, std::uint32_t count, const Steered& steered, void* step) {
    static_cast<FlightStep*>(step)->take(first, count, steered);
  };
  const auto test_view = [](std::uint32_t viewer, std::uint32_t other, void* step) {
    const Bodies& bodies = static_cast<const FlightStep*>(step)->bodies_;
    return bodies.map()->sight.clear(bodies.flyers()[viewer].position(), bodies.flyers()[other].position());
  };
  return {&columns_, parameters_, static_cast<float>(clock_.seconds), take_batch, test_view, context};
}

void FlightStep::run(const FlockClock& clock, const BodyStep& step, Vector<FlockEvent>& events) {
  clock_ = clock;
  clock_.steps_in_tick = static_cast<std::uint64_t>(std::clamp(kAirTickSeconds / clock.seconds, 1.0, 100.0));
  kernels_ = steering_kernels_for(step.simd);
  workers_.resize(worker_count(step.tasks));
  for (Worker& worker : workers_) {
    worker.tallies.assign(flocks_.size(), {});
    worker.faces.reserve(kUsualFaces);
    worker.notable.reserve(kUsualNotable);
  }
  bodies_.divide_flyers(size_columns(), step.tasks, columns_);
  const std::uint32_t block_count = divide_into_blocks(columns_, blocks_);
  const std::span<RowBlock> blocks = std::span(blocks_).first(block_count);
  const auto for_each_block = [&](auto work) {
    parallel_for(step.tasks, block_count,
                 [&](std::uint32_t index, std::uint32_t worker) { work(blocks[index], workers_[worker]); });
  };
  for_each_block([&](const RowBlock& block, Worker& worker) {
    block.for_each_row(columns_, [&](std::uint32_t row) {
      bodies_.flyer_sorter().sort_row(row, columns_, worker.sorting, bodies_.flyers());
      for (std::uint32_t i = columns_.row_starts[row]; i < columns_.row_starts[row + 1]; ++i) prepare(i, worker);
    });
  });

  const RowRecorder places = bodies_.flyer_sorter().recorder();
  const auto move_block = [&](const RowBlock& block, Worker& worker) {
    for (std::uint32_t i = block.begin(columns_); i < block.end(columns_); ++i) {
      move(i, worker);
      tally(i, worker);
      places.record(i, bodies_.flyers()[i]);
    }
  };
  // Where nothing else reads them, flyers move while they are still in the cache.
  const bool moves_at_once = !columns_.avoiding && !walls_block_sensors_;
  const SteerJob job = steer_job(this);
  for_each_block([&](const RowBlock& block, Worker& worker) {
    block.for_each_row(columns_, [&](std::uint32_t row) { kernels_.steer_in_air(job, row); });
    if (moves_at_once) move_block(block, worker);
  });
  if (columns_.avoiding) {
    const AvoidanceKernels avoidance = avoidance_kernels_for(step.simd);
    correct_velocities(step.tasks, avoidance.in_air, job.seconds, blocks, columns_);
    for_each_block([&](const RowBlock& block, Worker& worker) {
      for (std::uint32_t i = block.begin(columns_); i < block.end(columns_); ++i)
        choose_velocity(i, slid(i, chosen_velocity(i), worker));
    });
    correct_velocities(step.tasks, avoidance.braking_in_air, job.seconds, blocks, columns_);
  }
  if (!moves_at_once) for_each_block(move_block);

  note_arrivals(events);
  for (std::uint32_t group = 0; group < count_of(flocks_); ++group) {
    if (bodies_.group(group).flyers > 0) sum_up(group, events);
  }
}

SteeringReport FlightStep::report(std::uint32_t agent) const {
  return report_steering(steer_job(const_cast<FlightStep*>(this)), kernels_.steer_in_air,
                         bodies_.flyer_index_of(agent));
}

}  // namespace covey
