// Arithmetic on lanes, and the search for a batch's neighbours. Part of each kernels.cpp.
// No fused multiply-add or approximate reciprocal may be used: they differ between instruction sets.

namespace hn = hwy::HWY_NAMESPACE;

// One float for each body of a batch.
template <class D> struct Pack {
  hn::Vec<D> raw;

  HWY_INLINE Pack(hn::Vec<D> value) : raw(value) {}
  HWY_INLINE Pack(float value = 0) : raw(hn::Set(D(), value)) {}
  static HWY_INLINE Pack load(const float* from) { return hn::LoadU(D(), from); }
  HWY_INLINE void store(float* to) const { hn::StoreU(raw, D(), to); }
  // The lanes past a row's end are another thread's.
  HWY_INLINE void store(float* to, std::uint32_t count) const {
    if (count == hn::MaxLanes(D())) return store(to);
    Lanes spare;
    store(spare.data());
    std::copy_n(spare.data(), count, to);
  }

  HWY_INLINE Pack operator+(Pack b) const { return hn::Add(raw, b.raw); }
  HWY_INLINE Pack operator-(Pack b) const { return hn::Sub(raw, b.raw); }
  HWY_INLINE Pack operator*(Pack b) const { return hn::Mul(raw, b.raw); }
  HWY_INLINE Pack operator/(Pack b) const { return hn::Div(raw, b.raw); }
  HWY_INLINE Pack operator-() const { return hn::Neg(raw); }
  HWY_INLINE void operator+=(Pack b) { raw = hn::Add(raw, b.raw); }
  HWY_INLINE hn::Mask<D> operator<(Pack b) const { return hn::Lt(raw, b.raw); }
  HWY_INLINE hn::Mask<D> operator>(Pack b) const { return hn::Gt(raw, b.raw); }
  HWY_INLINE hn::Mask<D> equals(Pack b) const { return hn::Eq(raw, b.raw); }

  // Min and Max treat the two zeros differently from one instruction set to the next; adding 0 makes both positive.
  HWY_INLINE Pack at_most(Pack b) const { return Pack(hn::Min(raw, b.raw)) + 0.0F; }
  HWY_INLINE Pack at_least(Pack b) const { return Pack(hn::Max(raw, b.raw)) + 0.0F; }
  HWY_INLINE Pack within(Pack low, Pack high) const { return Pack(hn::Max(raw, low.raw)).at_most(high); }
  HWY_INLINE Pack abs() const { return hn::Abs(raw); }
  HWY_INLINE Pack sqrt() const { return hn::Sqrt(raw); }
  HWY_INLINE Pack where(hn::Mask<D> mask) const { return hn::IfThenElseZero(mask, raw); }
  HWY_INLINE Pack where(hn::Mask<D> mask, Pack otherwise) const { return hn::IfThenElse(mask, raw, otherwise.raw); }
};

// A vector on the ground for each body of a batch.
template <class D> struct Pair {
  static constexpr bool kInAir = false;
  static constexpr std::size_t kParts = 2;

  // Where the columns of one vector are.
  struct Source {
    const float *xs, *zs;

    HWY_INLINE Source(const Columns& all, Columns::Column first)
        : xs(all[first]), zs(all[Columns::Column(first + 1)]) {}
    // One body's, in every lane.
    HWY_INLINE Pair of(std::uint32_t index) const { return {xs[index], zs[index]}; }
  };

  Pack<D> x, z;

  // Written out, as the compiler's own would not be compiled for this instruction set.
  HWY_INLINE Pair() : x(0.0F), z(0.0F) {}
  HWY_INLINE Pair(Pack<D> across, Pack<D> along) : x(across), z(along) {}
  static HWY_INLINE Pair load(const Columns& all, Columns::Column first, std::uint32_t index) {
    return {Pack<D>::load(all[first] + index), Pack<D>::load(all[Columns::Column(first + 1)] + index)};
  }
  static HWY_INLINE Pair of(const Columns& all, Columns::Column first, std::uint32_t index) {
    return Source(all, first).of(index);
  }
  // From and to vectors that lie one after another.
  static HWY_INLINE Pair unpack(const float* from) {
    return {Pack<D>::load(from), Pack<D>::load(from + hn::MaxLanes(D()))};
  }
  HWY_INLINE void pack(float* to) const {
    x.store(to);
    z.store(to + hn::MaxLanes(D()));
  }
  HWY_INLINE void store(Columns& all, Columns::Column first, std::uint32_t index, std::uint32_t count) const {
    x.store(all[first] + index, count);
    z.store(all[Columns::Column(first + 1)] + index, count);
  }
  HWY_INLINE Pair operator+(Pair b) const { return {x + b.x, z + b.z}; }
  HWY_INLINE Pair operator-(Pair b) const { return {x - b.x, z - b.z}; }
  HWY_INLINE Pair operator*(Pack<D> scale) const { return {x * scale, z * scale}; }
  HWY_INLINE void operator+=(Pair b) { *this = *this + b; }
  HWY_INLINE Pack<D> dot(Pair b) const { return x * b.x + z * b.z; }
  HWY_INLINE Pack<D> cross(Pair b) const { return x * b.z - z * b.x; }
  HWY_INLINE Pack<D> length() const { return dot(*this).sqrt(); }
  HWY_INLINE Pair turned() const { return {-z, x}; }
  HWY_INLINE Pair where(hn::Mask<D> mask) const { return {x.where(mask), z.where(mask)}; }
  HWY_INLINE Pair where(hn::Mask<D> mask, Pair otherwise) const {
    return {x.where(mask, otherwise.x), z.where(mask, otherwise.z)};
  }

  // The signed angle from this direction to another, to within 0.005 radians. 0 for a vector of no length.
  HWY_INLINE Pack<D> angle_to(Pair b) const {
    const Pack<D> along = dot(b), across = cross(b);
    const Pack<D> ratio = along.abs().at_most(across.abs()) / along.abs().at_least(across.abs()).at_least(1e-20F);
    Pack<D> angle = ratio * (Pack<D>(1.0584F) - ratio * 0.273F);
    angle = (Pack<D>(1.5707964F) - angle).where(across.abs() > along.abs(), angle);
    angle = (Pack<D>(3.1415927F) - angle).where(along < 0.0F, angle);
    return (-angle).where(across < 0.0F, angle);
  }
};

// Likewise in space.
template <class D> struct Triple {
  static constexpr bool kInAir = true;
  static constexpr std::size_t kParts = 3;

  struct Source {
    typename Pair<D>::Source flat;
    const float* ys;

    HWY_INLINE Source(const Columns& all, Columns::Column first) : flat(all, first), ys(all[Columns::y_of(first)]) {}
    HWY_INLINE Triple of(std::uint32_t index) const { return {flat.of(index), ys[index]}; }
  };

  Pair<D> flat;
  Pack<D> y;

  HWY_INLINE Triple() : flat(), y(0.0F) {}
  HWY_INLINE Triple(Pair<D> level, Pack<D> up) : flat(level), y(up) {}
  static HWY_INLINE Triple load(const Columns& all, Columns::Column first, std::uint32_t index) {
    return {Pair<D>::load(all, first, index), Pack<D>::load(all[Columns::y_of(first)] + index)};
  }
  static HWY_INLINE Triple unpack(const float* from) {
    return {Pair<D>::unpack(from), Pack<D>::load(from + 2 * hn::MaxLanes(D()))};
  }
  HWY_INLINE void pack(float* to) const {
    flat.pack(to);
    y.store(to + 2 * hn::MaxLanes(D()));
  }
  HWY_INLINE void store(Columns& all, Columns::Column first, std::uint32_t index, std::uint32_t count) const {
    flat.store(all, first, index, count);
    y.store(all[Columns::y_of(first)] + index, count);
  }
  HWY_INLINE Triple operator+(Triple b) const { return {flat + b.flat, y + b.y}; }
  HWY_INLINE Triple operator-(Triple b) const { return {flat - b.flat, y - b.y}; }
  HWY_INLINE Triple operator*(Pack<D> scale) const { return {flat * scale, y * scale}; }
  HWY_INLINE void operator+=(Triple b) { *this = *this + b; }
  HWY_INLINE Pack<D> dot(Triple b) const { return flat.dot(b.flat) + y * b.y; }
  HWY_INLINE Pack<D> length() const { return dot(*this).sqrt(); }
  HWY_INLINE Triple where(hn::Mask<D> mask) const { return {flat.where(mask), y.where(mask)}; }
  HWY_INLINE Triple where(hn::Mask<D> mask, Triple otherwise) const {
    return {flat.where(mask, otherwise.flat), y.where(mask, otherwise.y)};
  }
};

constexpr float kFloorGap = 1.5F;  // metres of height, and as much again for each metre apart, between two floors

template <class D> HWY_INLINE hn::Mask<D> on_one_floor(Pack<D> rise, Pack<D> squared) {
  return rise * rise < squared * 0.5F + kFloorGap * kFloorGap;
}

// The share of the giving way that falls to each lane, against one other body.
template <class D> HWY_INLINE Pack<D> share_of_way(const Columns& all, std::uint32_t first, std::uint32_t other) {
  const Pack<D> give = Pack<D>::load(all[Columns::give] + first);
  const float other_give = all[Columns::give][other];
  const Pack<D> share = give / (give + (other_give + 1e-9F));
  if (!all.masses_differ || other_give == 0) return share;
  const Pack<D> mass = Pack<D>::load(all[Columns::mass] + first);
  const float other_mass = all[Columns::mass][other];
  const auto is_light = hn::And(mass * kImmovableRatio<other_mass, give> 0.0F);
  return Pack<D>(1.0F).where(is_light, share).where(mass < other_mass * kImmovableRatio);
}

// The bodies within reach of each batch of one row, which come in order of x.
template <class D, bool InAir = false> class Neighbours {
 public:
  Neighbours(const Columns& all, std::uint32_t row) : all_(all), row_(row) { known_.fill(kNone); }

  // Calls visit(begin, end) for each row in reach. The reach must exceed every distance that counts, by more than
  // rounding.
  template <class Visit> HWY_INLINE void around(std::uint32_t first, std::uint32_t count, float reach, Visit visit) {
    const float* xs = all_[Columns::x];
    const float low = xs[first] - reach, high = xs[first + count - 1] + reach;
    const auto span = static_cast<std::uint32_t>(std::min(reach / all_.row_height, 1e6F)) + 1;
    const std::uint32_t own_layer = InAir ? row_ / all_.rows_in_layer : 0;
    const std::uint32_t own_row = row_ - own_layer * all_.rows_in_layer;
    const std::uint32_t bottom = own_row - std::min(own_row, span);
    const std::uint32_t top = std::min(own_row + span, all_.rows_in_layer - 1);
    std::size_t slot = 0;
    // Layers are visited in rising order whatever the reach, so that the order of a sum never changes.
    for (std::uint32_t layer = InAir ? next_layer(0, own_layer, span) : 0; layer < (InAir ? all_.layers : 1);
         layer = InAir ? next_layer(layer + 1, own_layer, span) : 1) {
      for (std::uint32_t row = bottom; row <= top; ++row, ++slot) {
        const std::uint32_t* starts = &all_.row_starts[layer * all_.rows_in_layer + row];
        const std::uint32_t start = starts[0], stop = starts[1];
        std::uint32_t begin = slot < known_.size() ? known_[slot] : kNone;
        if (begin < start || begin > stop || (begin > start && xs[begin - 1] >= low)) {
          begin = static_cast<std::uint32_t>(std::lower_bound(xs + start, xs + stop, low) - xs);
        }
        begin = first_past(xs, begin, stop, low);
        const std::uint32_t end = first_past(xs, begin, stop, high);
        if (slot < known_.size()) known_[slot] = begin;
        visit(begin, end);
      }
    }
  }

 private:
  // The first layer from `from` on that is within `span` of its own, counting round.
  HWY_INLINE std::uint32_t next_layer(std::uint32_t from, std::uint32_t own, std::uint32_t span) const {
    if (from + all_.layers <= own + span) return from;
    if (from <= own + span) return std::max(from, own - std::min(own, span));
    return std::max(from, own + all_.layers - std::min(span, all_.layers));
  }

  // Looks at a fixed number at once, since a loop that stops at the first is mispredicted.
  static HWY_INLINE std::uint32_t first_past(const float* xs, std::uint32_t from, std::uint32_t stop, float limit) {
    constexpr auto kWidth = static_cast<std::uint32_t>(hn::MaxLanes(D())), kSpan = std::min(4 * kWidth, kColumnSlack);
    for (;; from += kSpan) {
      std::uint64_t past = std::uint64_t{1} << std::min(stop - from, kSpan);
      for (std::uint32_t at = 0; at < kSpan; at += kWidth) {
        std::array<std::uint8_t, 8> bits = {};
        hn::StoreMaskBits(D(), hn::Ge(Pack<D>::load(xs + from + at).raw, Pack<D>(limit).raw), bits.data());
        past |= (std::uint64_t{bits[0]} | std::uint64_t{bits[1]} << 8U) << at;
      }
      const auto count = static_cast<std::uint32_t>(std::countr_zero(past));
      if (count < kSpan) return from + count;
    }
  }

  const Columns& all_;
  std::uint32_t row_;
  std::array<std::uint32_t, InAir ? 9 : 3> known_;  // where the last batch began, in each row that it looked at
};
