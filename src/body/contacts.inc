// Corrects velocities so that no two bodies overlap after the step, by Jacobi rounds as in position-based crowds
// (Weiss, Litteneker, Jiang and Terzopoulos, 2017). Part of kernels.cpp.

constexpr float kRelaxation = 0.8F;  // of each correction, as a body has several at once
constexpr float kRecovery = 0.9F;    // the share of an overlap that one step undoes
// A heavy body is slowed by this share of what light ones have left of a correction after these rounds.
constexpr float kBraking = 0.5F;
constexpr std::uint32_t kRoundsBeforeBraking = 2;
constexpr float kGreatChange = 0.04F;  // metres a second; a larger correction shows that a jam needs more rounds
// Metres a second. A smaller correction is not made, so that rounds can end early.
constexpr float kLeastChange = 1e-3F;

// Each neighbour has these vectors, which no round changes: the parts of the way from it,
// the speed at which the two may close, and the lane's share of the correction. A share below 0 can only slow the lane.
template <class D, class V>
void find_contacts(const Columns& all, std::uint32_t row, float seconds, Contacts& contacts) {
  using F = Pack<D>;
  constexpr auto kWidth = static_cast<std::uint32_t>(hn::MaxLanes(D()));
  constexpr std::size_t kTerms = (V::kParts + 2) * kWidth;
  Neighbours<D, V::kInAir> neighbours(all, row);
  const typename V::Source places(all, Columns::x);
  const float *radii = all[Columns::radius], *top_speeds = all[Columns::top_speed];
  for (std::uint32_t first = all.row_starts[row], stop = all.row_starts[row + 1]; first < stop; first += kWidth) {
    const std::uint32_t count = std::min(kWidth, stop - first);
    const V place = V::load(all, Columns::x, first);
    const F give = F::load(all[Columns::give] + first), radius = F::load(all[Columns::radius] + first);
    const F top_speed = F::load(all[Columns::top_speed] + first);
    const auto takes_part = hn::And(radius > -0.5F, hn::FirstN(D(), count));
    const std::size_t known = contacts.others.size();
    neighbours.around(first, count, all.contact_reach, [&](std::uint32_t begin, std::uint32_t end) HWY_ATTR {
      for (std::uint32_t other = begin; other < end; ++other) {
        const V way = place - places.of(other);
        const F squared = way.dot(way);
        const F reach = radius + radii[other] + (top_speed + top_speeds[other]) * seconds;
        auto near = hn::And(hn::And((squared < reach * reach), (squared > 0.0F)), takes_part);
        if (hn::AllFalse(D(), near) || radii[other] < 0) continue;
        if (all.layered) {
          near = hn::And(near, on_one_floor(F::load(all[Columns::y] + first) - all[Columns::y][other], squared));
          if (hn::AllFalse(D(), near)) continue;
        }
        const F metres = way.length(), gap = metres - radius - all[Columns::radius][other];
        const V normal = way * (F(1.0F) / (metres + 1e-9F));
        const std::size_t at = contacts.others.size() * kTerms;
        contacts.others.push_back(other);
        if (contacts.terms.size() < at + kTerms) contacts.terms.resize(2 * (at + kTerms));
        normal.pack(&contacts.terms[at]);
        ((gap * kRecovery).where(gap < 0.0F, gap) / seconds).store(&contacts.terms[at + V::kParts * kWidth]);
        F share = share_of_way<D>(all, first, other) * kRelaxation;
        if (all.masses_differ) share = F(-kBraking).where(hn::And(share.equals(0.0F), give > 0.0F), share);
        share.where(near).store(&contacts.terms[at + (V::kParts + 1) * kWidth]);
      }
    });
    contacts.batches.push_back({first, count, static_cast<std::uint32_t>(contacts.others.size() - known)});
  }
}

template <class D, class V>
Correction correct(Columns& all, const Contacts& contacts, std::uint32_t round, float seconds) {
  using F = Pack<D>;
  constexpr std::size_t kWidth = hn::MaxLanes(D());
  const Columns::Column source = round % 2 == 0 ? Columns::chosen_x : Columns::velocity_x;
  const Columns::Column target = round % 2 == 0 ? Columns::velocity_x : Columns::chosen_x;
  const typename V::Source velocities(all, source);
  const float* terms = contacts.terms.data();
  const std::uint32_t* others = contacts.others.data();
  bool changed = false, changed_greatly = false;
  for (const auto [first, count, touching] : contacts.batches) {
    const V old = V::load(all, source, first);
    V push, braking;
    for (std::uint32_t i = 0; i < touching; ++i, ++others, terms += (V::kParts + 2) * kWidth) {
      const V normal = V::unpack(terms);
      const F excess = (velocities.of(*others) - old).dot(normal) - F::load(terms + V::kParts * kWidth);
      const F amount = F(hn::Max(excess.raw, hn::Zero(D()))) * F::load(terms + (V::kParts + 1) * kWidth);
      if (all.masses_differ) {
        push += normal * amount.where(amount > 0.0F);
        braking += normal * amount.where(amount < 0.0F);
      } else {
        push += normal * amount;
      }
    }
    V velocity = old + push;
    if (all.masses_differ) {
      const F lost = (braking.dot(old) / old.dot(old).at_least(1e-9F)).within(0.0F, 1.0F).where(hn::FirstN(D(), count));
      if (round >= kRoundsBeforeBraking) velocity = velocity - old * lost;
      changed_greatly = changed_greatly || !hn::AllFalse(D(), lost * old.length() > kGreatChange);
    }
    const F top = F::load(all[Columns::top_speed] + first);
    velocity = velocity * (top / velocity.length().at_least(top).at_least(1e-9F));
    // Where no wall is near, those steps would only add zero.
    velocity += V();
    const bool walled = !hn::AllFalse(D(), F::load(all[Columns::near_gap] + first) < top * (2 * seconds));
    for (const Columns::Column side : {Columns::next_x, Columns::near_x}) {
      if (!walled) break;
      const V wall = V::load(all, side, first);
      const F allowed_closing = F::load(all[Columns::Column(side + 2)] + first) * (1 / seconds);
      velocity += wall * (-(velocity.dot(wall) + allowed_closing)).at_least(0.0F);
    }
    if constexpr (V::kInAir) {
      // Only what it gains along its heading counts, or one that is jostled from side to side would climb too steeply.
      const Pair<D> heading = Pair<D>::load(all, Columns::heading_x, first);
      const F most =
          (velocity.flat.dot(heading) / heading.length().at_least(1e-9F) * F::load(all[Columns::steepest] + first))
              .at_least(F::load(all[Columns::lift] + first));
      velocity.y = velocity.y.within(-most, most);
    }
    const F change = (velocity - old).dot(velocity - old);
    const auto moved = hn::And(hn::And(change > kLeastChange * kLeastChange, hn::FirstN(D(), count)),
                               F::load(all[Columns::give] + first) > 0.0F);
    changed = changed || !hn::AllFalse(D(), moved);
    changed_greatly = changed_greatly || !hn::AllFalse(D(), hn::And(moved, change > kGreatChange * kGreatChange));
    velocity.where(moved, old).store(all, target, first, count);
  }
  if (changed_greatly) return Correction::great;
  return changed ? Correction::slight : Correction::none;
}

// Slowing down keeps a velocity clear of every wall that it was clear of, so this may come after the walls have had the
// last word. It allows a slight overlap, so that bodies which only brush keep going.
template <class D, class V>
Correction brake(Columns& all, const Contacts& contacts, std::uint32_t round, float seconds) {
  using F = Pack<D>;
  constexpr std::size_t kWidth = hn::MaxLanes(D());
  constexpr float kOverlapShare = 0.08F;  // of its radius
  const Columns::Column source = round % 2 == 0 ? Columns::chosen_x : Columns::velocity_x;
  const Columns::Column target = round % 2 == 0 ? Columns::velocity_x : Columns::chosen_x;
  const typename V::Source velocities(all, source);
  const float* terms = contacts.terms.data();
  const std::uint32_t* others = contacts.others.data();
  bool changed = false;
  for (const auto [first, count, touching] : contacts.batches) {
    const V old = V::load(all, source, first);
    const F slack = F::load(all[Columns::radius] + first) * (kOverlapShare / seconds);
    F kept = 1.0F;
    for (std::uint32_t i = 0; i < touching; ++i, ++others, terms += (V::kParts + 2) * kWidth) {
      const V normal = V::unpack(terms);
      const F allowed = (F::load(terms + V::kParts * kWidth) + slack).at_least(0.0F);
      const F own = -old.dot(normal), theirs = velocities.of(*others).dot(normal);
      const auto counts = F::load(terms + (V::kParts + 1) * kWidth).abs() > 0.0F;
      const auto too_fast = hn::And(counts, hn::And(own > kLeastChange, own + theirs > allowed + kGreatChange));
      const F share = (allowed - theirs.at_most(0.0F)) / (own + theirs.at_least(0.0F)).at_least(kLeastChange);
      kept = kept.at_most(share.where(too_fast, 1.0F));
    }
    changed = changed || !hn::AllFalse(D(), hn::And(kept < 1.0F, hn::FirstN(D(), count)));
    (old * kept).store(all, target, first, count);
  }
  return changed ? Correction::great : Correction::none;
}
