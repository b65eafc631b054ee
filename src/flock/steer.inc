// Boids (Reynolds, 1987) that steer by deflection. Part of kernels.cpp.

constexpr float kWallMargin = 0.4F;  // of its sensor's radius, within which it turns from a wall that it runs along

// A heading on the ground, from which each wish is one angle.
template <class D> struct GroundAttitude {
  using Turn = Pack<D>;
  Pair<D> heading;

  HWY_INLINE explicit GroundAttitude(Pair<D> own) : heading(own) {}
  HWY_INLINE Turn turn_to(Pair<D> wish) const { return heading.angle_to(wish); }
  static HWY_INLINE Pack<D> yaw_of(Turn turn) { return turn; }
};

// A heading in space, from which each wish is a yaw and a pitch: the x and z of a turn.
template <class D> struct AirAttitude {
  using Turn = Pair<D>;
  Pair<D> slope;    // the cosine and sine of its pitch, which is never straight up or down
  Pair<D> heading;  // as seen from above

  HWY_INLINE explicit AirAttitude(Triple<D> own)
      : slope(own.flat.length(), own.y), heading(own.flat * (Pack<D>(1.0F) / slope.x)) {}
  // A wish that is nearly straight up or down has hardly any side.
  HWY_INLINE Turn turn_to(Triple<D> wish) const {
    const Pair<D> upright = {wish.flat.length(), wish.y};
    const Pack<D> level_share = upright.x / (upright.x + wish.y.abs() * 0.5F + 1e-20F);
    return {heading.angle_to(wish.flat) * level_share, slope.angle_to(upright)};
  }
  static HWY_INLINE Pack<D> yaw_of(Turn turn) { return turn.x; }
};

// Turned by a small angle, and of length 1.
template <class D> HWY_INLINE Pair<D> turned_by(Pair<D> heading, Pack<D> angle) {
  const Pair<D> turned = heading + heading.turned() * (angle + angle * angle * angle * (1 / 3.0F));
  return turned * (Pack<D>(1.0F) / turned.length());
}

// One batch: who its bodies are, and what they have sensed so far.
template <class D, class V> struct Batch {
  using F = Pack<D>;
  using Attitude = std::conditional_t<V::kInAir, AirAttitude<D>, GroundAttitude<D>>;
  using Turn = typename Attitude::Turn;

  const SteerJob& job;
  const Columns& all;
  std::uint32_t first, count;
  std::array<const GroupParameters*, kMostLanes>& groups_of_lanes;
  bool one_group = true, walls_block = false;
  std::size_t sensor_count = 0;
  float reach = 0;

  V place, heading;
  F sensed;
  V offsets, headings, crowding;

  // Written out, so that the members are set one by one and not first cleared as a block, which is slow.
  HWY_INLINE Batch(const SteerJob& own_job, std::uint32_t from, std::uint32_t bodies,
                   std::array<const GroupParameters*, kMostLanes>& scratch)
      : job(own_job), all(*own_job.columns), first(from), count(bodies), groups_of_lanes(scratch) {}

  HWY_INLINE void begin() {
    place = V::load(all, Columns::x, first);
    heading = V::load(all, Columns::heading_x, first);
    for (std::uint32_t lane = 0; lane < (all.mixed ? count : 1); ++lane) {
      const GroupParameters& group = job.parameters[static_cast<std::size_t>(all[Columns::group][first + lane])];
      groups_of_lanes[lane] = &group;
      one_group = one_group && &group == groups_of_lanes[0];
      walls_block = walls_block || group.walls_block;
      sensor_count = std::max(sensor_count, group.sensors.size());
      reach = std::max(reach, group.terms[GroupParameters::reach]);
    }
  }

  template <class Read> HWY_INLINE F of_groups(Read read) const {
    if (one_group) return read(*groups_of_lanes[0]);
    Lanes values = {};
    for (std::uint32_t lane = 0; lane < count; ++lane) values[lane] = read(*groups_of_lanes[lane]);
    return F::load(values.data());
  }
  HWY_INLINE F term(GroupParameters::Term which) const {
    return of_groups([&](const GroupParameters& group) { return group.terms[which]; });
  }
  HWY_INLINE Pair<D> sensor(std::size_t index) const {
    const auto at = [&](const GroupParameters& group) {
      return index < group.sensors.size() ? group.sensors[index] : GroupParameters::Sensor{};
    };
    return {of_groups([&](const GroupParameters& group) { return at(group).cos_half_signed_square; }),
            of_groups([&](const GroupParameters& group) { return at(group).radius_squared; })};
  }
  HWY_INLINE F column(Columns::Column which) const { return F::load(all[which] + first); }

  HWY_NOINLINE hn::Mask<D> unblocked(hn::Mask<D> seen, std::uint32_t other) const {
    Lanes is_seen = {};
    F(1.0F).where(seen).store(is_seen.data());
    for (std::uint32_t lane = 0; lane < count; ++lane) {
      if (is_seen[lane] > 0 && groups_of_lanes[one_group ? 0 : lane]->walls_block &&
          !job.in_view(first + lane, other, job.context))
        is_seen[lane] = 0;
    }
    return F::load(is_seen.data()) > 0.0F;
  }

  // `Mixed`: there are several groups. `General`: there are several sensors or floors, or walls block sensors.
  template <bool Mixed, bool General>
  HWY_INLINE void sense(std::uint32_t begin, std::uint32_t end, Pair<D> cone, F space_squared) {
    const typename V::Source places(all, Columns::x), facings(all, Columns::heading_x);
    // A true mask is -1 in every lane.
    using Whole = hn::RebindToSigned<D>;
    auto found = hn::Zero(Whole());
    V offset_sum = offsets, heading_sum = headings, crowding_sum = crowding;
    const V self = place, facing = heading;
    const F own_group = column(Columns::group);
    const float* groups = all[Columns::group];

    for (std::uint32_t other = begin; other < end; ++other) {
      const V way = places.of(other) - self;
      const F squared = way.dot(way), ahead = way.dot(facing), signed_square = ahead * ahead.abs();
      auto seen = hn::And(squared<cone.z, signed_square> cone.x * squared);
      if constexpr (Mixed && !General) seen = hn::And(seen, own_group.equals(groups[other]));
      if constexpr (General) {
        for (std::size_t i = 1; i < sensor_count; ++i)
          seen = hn::Or(seen, hn::And(squared<sensor(i).z, signed_square> sensor(i).x * squared));
        seen = hn::And(seen, own_group.equals(groups[other]));
        if (all.layered) seen = hn::And(seen, on_one_floor(column(Columns::y) - all[Columns::y][other], squared));
        if (walls_block) seen = unblocked(seen, other);
      }
      const V shown = way.where(seen);
      found = hn::Sub(found, hn::BitCast(Whole(), hn::VecFromMask(D(), seen)));
      offset_sum += shown;
      heading_sum += facings.of(other).where(seen);
      // The push grows as the gap shrinks.
      const F depth = hn::Max((space_squared - squared).raw, hn::Zero(D()));
      crowding_sum += shown * (depth * depth);
    }
    sensed += F(hn::ConvertTo(D(), found));
    offsets = offset_sum;
    headings = heading_sum;
    crowding = crowding_sum;
  }

  // `rates` and `limit` are in radians a second. One that is `driven` keeps its heading.
  HWY_INLINE void turn(const Attitude& attitude, Turn rates, F limit, hn::Mask<D> driven, Steered& out) const {
    F yaw;
    if constexpr (V::kInAir) {
      const F level = attitude.slope.x, rise = attitude.slope.z;
      const F pitch =
          (rates.z * job.seconds)
              .within((column(Columns::least_rise) - rise) / level, (column(Columns::most_rise) - rise) / level);
      const F most = (limit * job.seconds).at_most(1.0F);
      Pair<D> angles = {(rates.x * job.seconds).within(-most, most), pitch.within(-most, most)};
      angles = angles * (most / angles.length().at_least(most).at_least(1e-9F));
      (rise + level * angles.z).store(out.rise.data());
      yaw = angles.x;
    } else {
      yaw = (rates.within(-limit, limit) * job.seconds).within(-1.0F, 1.0F);
    }
    const Pair<D> turned = attitude.heading.where(driven, turned_by(attitude.heading, yaw));
    turned.x.store(out.heading_x.data());
    turned.z.store(out.heading_z.data());
  }

  HWY_INLINE void decide(Steered& out) {
    const Attitude attitude(heading);
    const V goal = V::load(all, Columns::way_x, first), wall = V::load(all, Columns::wall_x, first);
    const F flocking = column(Columns::flocking), wanted = column(Columns::wanted_speed), pull = goal.length();
    const Turn to_goal = hn::AllFalse(D(), pull > 0.0F) ? Turn() : attitude.turn_to(goal).where(pull > 0.0F);
    const F per_crowding = term(GroupParameters::crowding), crowded = (crowding.length() * per_crowding).at_most(1.0F);
    // In the midst of its flockmates, it has nothing to turn toward.
    const F stray = (offsets.length() / (sensed * sensor(0).z.sqrt() + 1e-6F)).at_most(1.0F);
    // A wall counts when the heading meets it within the sensor, and more the sooner that is. So does one close beside.
    const F closing = -heading.dot(wall), room = (closing + kWallMargin) * sensor(0).z.sqrt();
    const F wall_nearness = (F(1.0F) - column(Columns::wall_gap) / room.at_least(1e-6F)).within(0.0F, 1.0F);
    const Turn off_wall = hn::AllFalse(D(), wall_nearness > 0.0F)
                              ? Turn()
                              : attitude.turn_to(heading + wall * (closing + 0.5F)).where(wall_nearness > 0.0F);
    const std::array<Turn, 5> turns = {
        attitude.turn_to(offsets) * (term(GroupParameters::cohesion) * flocking * stray),
        attitude.turn_to(headings) * (term(GroupParameters::alignment) * flocking),
        attitude.turn_to(V{} - crowding) * (term(GroupParameters::separation) * flocking * crowded),
        off_wall * (term(GroupParameters::obstacles) * (F(1.0F) - pull).at_least(0.0F) * wall_nearness),
        to_goal * (term(GroupParameters::goal) * pull)};
    const F curvature = term(GroupParameters::curvature);
    const F turn_rate = term(GroupParameters::turn_rate);
    const F limit = turn_rate.at_most(column(Columns::speed) * curvature).where(curvature > 0.0F, turn_rate);
    turn(attitude, turns[0] + turns[1] + turns[2] + turns[3] + turns[4], limit, wanted < 0.0F, out);

    // It slows for a sharp turn, so that it cannot circle its goal.
    // It also drops back from flockmates that crowd it ahead, which draws a flock with a narrow sensor into a file.
    const F hemmed = (crowding.dot(heading) * per_crowding * 3.0F).within(0.0F, 1.0F) * flocking * flocking;
    F eased =
        wanted *
        (F(1.3F) - Attitude::yaw_of(to_goal).abs() * pull * 0.8F).within(F(0.5F).where(curvature > 0.0F, 0.1F), 1.0F) *
        (F(1.0F) - hemmed * term(GroupParameters::drop_back));
    if constexpr (V::kInAir) eased = eased.at_least(wanted.at_most(term(GroupParameters::least_speed)));
    const F change = term(GroupParameters::acceleration) * job.seconds;
    const F speed = column(Columns::speed) + (eased - column(Columns::speed)).within(-change, change);
    speed.store(out.speed.data());
    sensed.store(out.sensed.data());
    for (std::size_t i = 0; i < turns.size(); ++i) Attitude::yaw_of(turns[i]).store(out.turns[i].data());
  }
};

template <class D, class V> void steer_row(const SteerJob& job, std::uint32_t row) {
  constexpr auto kWidth = static_cast<std::uint32_t>(hn::MaxLanes(D()));
  const Columns& all = *job.columns;
  Neighbours<D, V::kInAir> sensing(all, row);
  // A batch is handed over after the next one has sensed, which hides the wait for its square roots.
  Steered steered;
  std::uint32_t ready = 0;
  std::array<const GroupParameters*, kMostLanes> groups_of_lanes = {};
  for (std::uint32_t first = all.row_starts[row], stop = all.row_starts[row + 1]; first < stop; first += kWidth) {
    Batch<D, V> batch(job, first, std::min(kWidth, stop - first), groups_of_lanes);
    batch.begin();
    const Pair<D> cone = batch.sensor(0);
    const Pack<D> space = batch.term(GroupParameters::personal_space), space_squared = space * space;
    const bool general = all.layered || batch.sensor_count > 1 || batch.walls_block;
    sensing.around(first, batch.count, batch.reach, [&](std::uint32_t begin, std::uint32_t end) HWY_ATTR {
      if (general) return batch.template sense<true, true>(begin, end, cone, space_squared);
      if (all.mixed) return batch.template sense<true, false>(begin, end, cone, space_squared);
      return batch.template sense<false, false>(begin, end, cone, space_squared);
    });
    if (ready != 0) job.take(first - ready, ready, steered, job.context);
    batch.decide(steered);
    ready = batch.count;
  }
  if (ready != 0) job.take(all.row_starts[row + 1] - ready, ready, steered, job.context);
}
