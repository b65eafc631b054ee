// One step of all bodies: sort, prepare, queue for links, steer, make way, correct and move. Each stage reads only what
// the one before wrote, so the share-out among threads changes nothing.
#include "base/parallel.hpp"
#include "body/bodies.hpp"

namespace covey {
namespace {

constexpr float kSmoothingSeconds = 0.15F;
constexpr float kLeastWish = 0.02F;     // metres a second; a slower wish is none, so that a crowd comes to rest
constexpr float kMostSidestep = 1.3F;   // as a share of speed
constexpr float kLeastPace = 0.12F;     // the share of its speed that a queue leaves it, so that none locks
constexpr float kPressingGap = 0.2F;    // of its radius; nearer to the one ahead, it presses less and less
constexpr float kJostlingSpeed = 1.5F;  // metres a second; in a queue, a faster body behaves as one of this speed
constexpr float kElbowPush = 14;        // metres a second for each metre of elbow room that is lost

// A squad's member keeps to its acceleration as it makes way too, unless the game or the queue of a link moves it.
Float2 within_acceleration(const Bodies& bodies, const MovingBody& body, Float2 wish) {
  constexpr std::uint32_t kExempt = MovingBody::queued | MovingBody::game_moved | MovingBody::anchored;
  const GroupState& group = bodies.group(body.group);
  if (group.flock() || body.is_held() || (body.flags & kExempt) != 0) return wish;
  const Vec2 change = wide(wish) - wide(body.velocity);
  const double most_change = group.def.steering.acceleration * bodies.step_seconds();
  if (length(change) <= most_change) return wish;
  const Vec2 velocity = wide(body.velocity) + unit(change) * most_change;
  return narrow(unit(velocity) * std::min(length(velocity), bodies.top_speed(body)));
}

}  // namespace

void Bodies::direct_passage_traffic() {
  if (!columns_.avoiding) return;
  narrow_places_.clear();
  narrow_places_.reserve(kBodiesInBlock);
  for (Block& block : std::span(blocks_).first(block_count_)) {
    narrow_places_.insert(narrow_places_.end(), block.narrow_places.begin(), block.narrow_places.end());
    block.narrow_places.clear();
    block.narrow_places.reserve(kBodiesInBlock);
  }
  passages_.direct(*this, narrow_places_);
}

// Puts the velocity that each body wants, once it has made way, in `chosen_x` and `chosen_z`.
void Bodies::yield(std::uint32_t first, std::uint32_t count, const Yielding& yielding) {
  const float blend = seconds_ / (seconds_ + kSmoothingSeconds);
  for (std::uint32_t lane = 0; lane < count; ++lane) {
    const std::uint32_t index = first + lane;
    const auto column = [&](Columns::Column which) { return columns_[which][index]; };
    MovingBody& body = sorted_[index];
    const bool is_driven = column(Columns::wanted_speed) < 0;
    const bool takes_part = column(Columns::radius) >= 0;
    body.set(MovingBody::behind_settled, takes_part && yielding.settled_ahead[lane] > 0);
    const float speed = is_driven ? column(Columns::speed) : body.speed;
    Float2 wish = {body.heading.x * speed, body.heading.z * speed};
    if (is_driven) wish = {column(Columns::way_x), column(Columns::way_z)};
    float pace = 1;
    if (takes_part && column(Columns::give) > 0) {
      // It does not press on one that it touches, or the pressure would add up through a deep crowd.
      const float room =
          std::clamp(yielding.gap_ahead[lane] / (kPressingGap * column(Columns::radius) + 1e-6F), 0.0F, 1.0F);
      const float queue_speed =
          room * std::max(yielding.queue_speed[lane], kLeastPace * std::min(speed, kJostlingSpeed));
      if (!is_driven) pace = std::min(queue_speed / std::max(speed, 1e-6F), 1.0F);
      const float sidestep = yielding.sidestep[lane] *
                             std::min(speed, std::max(queue_speed, kJostlingSpeed * (0.3F + 0.7F * room))) *
                             kMostSidestep;
      // A crowd that has settled would otherwise creep outward for a long time.
      const float push =
          column(Columns::settled_group) >= 0 ? 0 : kElbowPush * (body.is(MovingBody::waits_turn) ? 0.5F : 1);
      wish.x = wish.x * pace - body.heading.z * sidestep + yielding.elbow_x[lane] * push;
      wish.z = wish.z * pace + body.heading.x * sidestep + yielding.elbow_z[lane] * push;
    }
    if (is_driven && takes_part) wish = within_acceleration(*this, body, wish);
    if (!is_driven) {
      // What it gains by its own acceleration is gradual already, so that is not smoothed.
      const float gained = std::max(speed - column(Columns::speed), 0.0F) * pace;
      const Float2 old = {body.wish.x + body.heading.x * gained, body.wish.z + body.heading.z * gained};
      if (takes_part) wish = {old.x + (wish.x - old.x) * blend, old.z + (wish.z - old.z) * blend};
      body.wish = wish;
    }
    if (column(Columns::wanted_speed) == 0 && std::abs(wish.x) + std::abs(wish.z) < kLeastWish) wish = {};
    columns_[Columns::chosen_x][index] = wish.x;
    columns_[Columns::chosen_z][index] = wish.z;
  }
}

void Bodies::step(const BodyStep& step, Steerer& steerer) {
  seconds_ = static_cast<float>(step.seconds);
  spread_piles();
  const double row_height = size_columns();
  sorter_.divide(*map_->level, {row_height}, step.tasks, sorted_, columns_);
  indices_are_stale_ = true;
  block_count_ = divide_into_blocks(columns_, blocks_);
  reserve_for_links();
  sort_scratch_.resize(worker_count(step.tasks));
  const auto for_each_block = [&](auto work) {
    parallel_for(step.tasks, block_count_,
                 [&](std::uint32_t index, std::uint32_t worker) { work(blocks_[index], worker); });
  };
  for_each_block([&](Block& block, std::uint32_t worker) {
    block.for_each_row(columns_, [&](std::uint32_t row) {
      sorter_.sort_row(row, columns_, sort_scratch_[worker], sorted_);
      prepare_row(row, steerer, block, worker);
    });
  });
  rows_hold_ = true;
  direct_link_traffic();
  direct_passage_traffic();

  const AvoidanceKernels kernels = avoidance_kernels_for(step.simd);
  const TakeYielding take = [](std::uint32_t first, std::uint32_t count, const Yielding& yielding, void* bodies) {
    static_cast<Bodies*>(bodies)->yield(first, count, yielding);
  };
  const auto move_block = [&](const Block& block, std::uint32_t worker) {
    move(block.begin(columns_), block.end(columns_));
    steerer.after_move(block.begin(columns_), block.end(columns_), worker);
  };
  // Where nothing else reads them, bodies move while they are still in the cache.
  const bool moves_at_once = !columns_.avoiding && !steerer.reads_other_rows();
  for_each_block([&](const Block& block, std::uint32_t worker) {
    block.for_each_row(columns_, [&](std::uint32_t row) {
      steerer.steer_row(row, worker);
      if (columns_.avoiding) kernels.make_way(columns_, row, take, this);
    });
    if (moves_at_once) move_block(block, worker);
  });
  if (columns_.avoiding)
    correct_velocities(step.tasks, kernels.on_ground, seconds_, std::span(blocks_).first(block_count_), columns_);
  if (!moves_at_once) for_each_block(move_block);
  advance_crossings(step.seconds);
}

}  // namespace covey
