#include "flock/intents.hpp"

#include <hwy/base.h>

#include <bit>

#include "base/random.hpp"
#include "body/danger_zones.hpp"
#include "body/displacement.hpp"
#include "flock/fleeing.hpp"
#include "flock/settings.hpp"
#include "flock/way_following.hpp"

namespace covey {
namespace {

// Ticks between two looks at the way ahead: near the point that it heads for or in pursuit, and otherwise.
constexpr std::uint64_t kTicksBetweenNearLooks = 4, kTicksBetweenFarLooks = 12;
constexpr double kNearLookMetres = 3;
// On hills a ray takes time for each metre, so a member looks half as often for each doubling of this distance.
constexpr double kHillLookMetres = 6;
constexpr double kNearBend = 1;           // metres within which it looks at every tick
constexpr float kGuidedFlocking = 0.25F;  // the share of the flocking weights while it follows a way
constexpr double kHerdPull = 0.5;         // the share of the goal's weight with which a stray turns back
constexpr double kWidestHerd = 10;        // metres, at a corner
constexpr double kRouteSlack = 1.5;       // metres at which a point of a route counts as passed
// Milliseconds without progress, near the goal, after which it halts.
constexpr std::uint16_t kPatience = 4000, kPatienceBehindSettled = 1000, kPatienceOnceArrived = 500;
constexpr double kStalledShare = 0.2, kWalkingSpeed = 1.5;  // less than this share of a walk is no progress
// A crowd piles up on the side that it comes from, so it aims past its goal by up to this share of its radius.
constexpr double kPileLead = 0.8;
constexpr double kPileSlack = 1.1;  // a crowd at rest may be this many times as wide as a packed one
// Seconds from a way's making to the search that replaces it, so that what moves in every step takes no search in each.
constexpr double kLeastAgeIfBlocked = 0.25, kLeastAgeIfBettered = 1;
// A goal may drift this far from the one that was searched for: metres, plus a share of the distance to it.
constexpr double kGoalDriftMetres = 2, kGoalDriftShare = 0.1;
constexpr double kUnreachedGoalDriftMetres = 0.5;
// A member is crowded off its way when it is this far from its leg, and has less than this share of its speed.
constexpr double kStrayMetres = 1.5, kCrowdedSpeedShare = 0.5;
constexpr double kLeastAgeIfCrowded = 2e-4;  // seconds for each unit of work that the way took to find
// Metres of the straight line to its goal that a member goes while it waits for a way. It stops short of a wall.
constexpr double kLeastStartMetres = 3, kMostStartMetres = 10, kStartMargin = 1;
constexpr double kFarOverHills = 50;  // metres; it needs a way to such a goal, and does not trace the whole line
constexpr double kSlowerStart = 1.5;  // it does not start over ground that costs this many times its own

// It runs for every member in every step, so its usual path is inlined whole and the rare ones are kept out of it.
class MemberIntent {
 public:
  MemberIntent(const FlockClock& clock, const GroupState& group, const Flock& flock, Ways& ways, MovingBody& body,
               Vector<Crossing>& crossings)
      : clock_(clock),
        group_(group),
        flock_(flock),
        mesh_(*group.view.mesh),
        ways_(ways),
        body_(body),
        crossings_(crossings) {}

  HWY_INLINE Intent choose() {
    const bool leads = body_.is(MovingBody::leader);
    switch (group_.order.type) {
      case OrderType::roam:
        return {(leads ? wandering_way(clock_, body_) : Vec2{}) + toward_herd(), group_.top_speed(), 1};
      case OrderType::wander:
        return {wandering_way(clock_, body_), std::min(group_.top_speed(), group_.def.body.walk_speed)};
      case OrderType::move:
        return move();
      case OrderType::follow:
        return follow();
      case OrderType::seek:
      case OrderType::chase:
      case OrderType::intercept: {
        // Leaders pursue. The rest flock behind them, and know the way only so that no wall can trap them.
        Intent intent = head_for({flock_.aim});
        intent.flocking = leads ? 0 : 2 * kGuidedFlocking;
        return intent;
      }
      case OrderType::flee:
      case OrderType::evade: {
        if (distance(body_.place, flat(flock_.aim)) >= group_.order.reach) return {};
        const std::optional<Vec2> away = fleeing_direction(group_, body_, flat(flock_.aim));
        return away ? Intent{*away, group_.top_speed(), kGuidedFlocking} : Intent();
      }
      default:
        return {};
    }
  }

 private:
  WayProgress& progress() { return ways_.progress(body_.agent); }
  Vec2 target() const { return mesh_.origin() + wide(body_.target); }
  bool sees(Vec3 point) const { return mesh_.joins(body_.point(), {point}, group_.def.filter); }
  bool must_go_round(Vec3 point) {
    if (progress().way != kNone && ways_[progress().way].meets_barrier(body_.place, flat(point), mesh_.radius()))
      return true;
    return group_.order.type != OrderType::follow &&
           find_zone_entry(group_.ground, body_.point(), flat(point), crossings_);
  }
  std::uint64_t turn() const { return clock_.steps + body_.agent; }
  bool is_at_tick() const { return clock_.steps_in_tick == 1 || turn() % clock_.steps_in_tick == 0; }
  HWY_INLINE bool look_is_due() const {
    if (!is_at_tick()) return false;
    const std::uint64_t phase = clock_.steps_in_tick == 1 ? turn() : turn() / clock_.steps_in_tick;
    if (phase % kTicksBetweenNearLooks != 0) return false;
    const double squared = length_squared(target() - body_.place);
    if (group_.has_target_group() || squared < kNearLookMetres * kNearLookMetres) return true;
    if (phase % kTicksBetweenFarLooks != 0) return false;
    if (!group_.ground.has_dense_seams()) return true;
    const auto lengths = static_cast<std::uint64_t>(std::sqrt(squared) / kHillLookMetres);
    return phase / kTicksBetweenFarLooks % std::bit_floor(lengths + 1) == 0;
  }
  double near_bend() const { return std::max(kNearBend, 3 * group_.def.body.radius); }

  // One that is in a queue has none.
  Lane lane() {
    if (const double radius = group_.def.steering.turning_radius; radius > 0) return {2 * radius, 0.5, true};
    if (!shares_one_goal(group_) || progress().slow_seconds > kJammedSeconds) return {};
    return {std::min(packed_radius(group_, group_.members), kWidestHerd), Random{scramble(body_.agent)}.unit()};
  }

  // One that has strayed turns back to the middle of its flock, which so gathers again after a scare.
  Vec2 toward_herd() const {
    if (clock_.time >= flock_.scattered_until) return {};
    const Vec2 way = flock_.middle - body_.place;
    return unit(way) * (kHerdPull * std::clamp(2 * length(way) / straying_metres(group_) - 1, 0.0, 1.0));
  }

  // From where it is now, another street may be quicker. So a large flock spreads over several.
  bool is_crowded_off(const Way& way) {
    const std::uint32_t next = progress().next;
    if (next == 0 || next + 1 >= way.points.size() || body_.is(MovingBody::queued) || body_.is(MovingBody::waits_turn))
      return false;
    if (clock_.time - way.made_at < kLeastAgeIfCrowded * static_cast<double>(way.search_work)) return false;
    const Vec2 leg_start = flat(way.points[next - 1].position);
    return progress().slow_seconds >= kJammedSeconds && !body_.is(MovingBody::resting) &&
           segment_distance(body_.place, leg_start, flat(way.points[next].position)) > kStrayMetres;
  }

  bool way_is_out_of_date(const Destination& destination) {
    const Way& way = ways_[progress().way];
    const double age = clock_.time - way.made_at;
    if (age < kLeastAgeIfBlocked) return false;
    const double drift = distance(destination.point, way.goal);
    const double allowed_drift = kGoalDriftMetres + kGoalDriftShare * distance(body_.place, flat(destination.point));
    if (progress().next < way.blocked_before || drift > allowed_drift) return true;
    const bool may_now_reach = !way.reaches_goal && drift > kUnreachedGoalDriftMetres;
    return age >= kLeastAgeIfBettered && (way.may_be_bettered || may_now_reach || is_crowded_off(way));
  }

  // Those at the front of a queue stay in it.
  bool gains_by_detour(const Way& way) {
    if (way.barriers.empty() || body_.is(MovingBody::resting)) return false;
    const Barrier& barrier = way.barriers.back();
    if (barrier.is_firm) return way.meets_barrier(body_.place, target(), 1.5 * mesh_.radius());
    const Vec2 middle = flat(lerp(barrier.from, barrier.to, 0.5));
    const bool is_on_detour = progress().way != kNone && clock_.time <= ways_[progress().way].barriers_until;
    return progress().slow_seconds > 0 && !is_on_detour &&
           distance(body_.place, middle) >= distance(flat(way.points.front().position), middle);
  }

  // Takes a way that has just been found for a member nearby, if it could do with one.
  HWY_NOINLINE void join_new_way(const Destination& destination) {
    const bool needs_one =
        body_.is(MovingBody::needs_way) || (progress().way != kNone && way_is_out_of_date(destination));
    for (const std::uint32_t index : flock_.new_ways) {
      const Way& way = ways_[index];
      const Vec3 start = way.points.front().position;
      const double reach = joining_reach(group_, way.cost);
      if (way.stop != destination.stop || length_squared(flat(start) - body_.place) > reach * reach) continue;
      if (!(needs_one || gains_by_detour(way)) || (progress().way != index && !sees(start))) continue;
      // On hills, those who have set out already look at their first way in turn, so that no step carries them all.
      const bool keeps_target =
          group_.ground.has_dense_seams() && progress().way == kNone && !body_.is(MovingBody::last_leg);
      progress() = {index, 0};
      body_.set(MovingBody::needs_way, false);
      if (!keeps_target) body_.set(MovingBody::has_target, false);
      return;
    }
  }

  // Whether the destination only stands in for a goal that has no ground near enough.
  bool falls_short(const Destination& destination) const {
    const Order& order = group_.order;
    if (order.type != OrderType::move && order.type != OrderType::seek) return false;
    if (order.goals.empty()) return !is_near_enough(mesh_, flock_.aim, order.goal, order.within);
    return !is_near_enough(mesh_, destination.point, order.goals[destination.stop], order.within);
  }

  // Nothing while it has no way, and cannot see where it is going. Asks for a search where one is needed.
  std::optional<Bend> look_ahead(const Destination& destination) {
    if (progress().way != kNone && ways_[progress().way].stop != destination.stop) progress() = {};
    // Pursuit, the legs of a route and those that a player runs are meant to be straight whatever the ground.
    const bool is_meant_straight =
        group_.has_target_group() || (destination.stop != kNone && group_.order.goals.empty());
    const bool is_far_over_hills =
        group_.ground.has_dense_seams() && distance(body_.place, flat(destination.point)) > kFarOverHills;
    const bool may_go_straight = is_meant_straight || (progress().way == kNone && !is_far_over_hills);
    if (may_go_straight && sees(destination.point) && !must_go_round(destination.point)) {
      const bool straight_is_quickest =
          group_.ground.is_uniform() && group_.ground.least_weight() * mesh_.least_speed() >= 1 - 1e-9;
      progress() = {.slow_seconds = progress().slow_seconds};
      body_.set(MovingBody::needs_way, !is_meant_straight && !straight_is_quickest);
      body_.set(MovingBody::stranded, falls_short(destination));
      return Bend{.point = flat(destination.point), .target = flat(destination.point), .is_end = true};
    }
    if (progress().way == kNone) {
      body_.set(MovingBody::needs_way, true);
      return std::nullopt;
    }
    const Way& way = ways_[progress().way];
    const Bend bend =
        next_bend(group_.ground, way, destination.point, body_.point(), lane(), progress().next, crossings_);
    progress().is_lost = bend.is_lost && clock_.time - way.made_at >= kLeastAgeIfBlocked;
    body_.set(MovingBody::needs_way, progress().is_lost || way_is_out_of_date(destination));
    body_.set(MovingBody::stranded, !way.reaches_goal || falls_short(destination));
    return bend;
  }

  // Where it can set out for while it waits for a way. The legs of a route, and those that a player runs, allow none.
  std::optional<Vec2> start_toward(const Destination& destination) {
    if (destination.stop != kNone && group_.order.goals.empty()) return std::nullopt;
    const Vec2 way = flat(destination.point) - body_.place;
    const double rise = mesh_.layered() ? std::abs(destination.point.y - body_.y) : 0;
    // A goal that is near but out of sight, or mostly above or below, may lie any way.
    if (length(way) < 2 * kMostStartMetres + 4 * rise) return std::nullopt;
    const MeshPoint end = mesh_.ray(body_.point(), body_.place + unit(way) * kMostStartMetres, group_.def.filter).end;
    const double metres = distance(body_.place, flat(end.position));
    if (metres < kLeastStartMetres + kStartMargin || must_go_round(end.position)) return std::nullopt;
    const double cost = group_.ground.straight_cost(body_.point(), end, crossings_);
    if (cost < kUnlimited && cost * group_.ground.rated_speed(body_.triangle) > kSlowerStart * metres)
      return std::nullopt;
    return body_.place + unit(way) * (metres - kStartMargin);
  }

  HWY_NOINLINE void choose_target(const Destination& destination) {
    const std::optional<Bend> bend = look_ahead(destination);
    body_.set(MovingBody::sees_link, bend && bend->is_link);
    if (!bend) {
      // It keeps going to where it last saw its destination.
      body_.set(MovingBody::last_leg, false);
      if (distance(target(), body_.place) < near_bend()) body_.set(MovingBody::has_target, false);
      const std::optional<Vec2> start = body_.is(MovingBody::has_target) ? std::nullopt : start_toward(destination);
      if (!start) return;
      body_.target = narrow(*start - mesh_.origin());
      body_.set(MovingBody::has_target, true);
      return;
    }
    body_.target = narrow(bend->target - mesh_.origin());
    body_.set(MovingBody::has_target, true);
    body_.set(MovingBody::last_leg, bend->is_end);
  }

  // The link whose start is its target, or kNone.
  std::uint32_t link_at_target() {
    if (!body_.is(MovingBody::sees_link) || progress().way == kNone) return kNone;
    const Vector<WayPoint>& points = ways_[progress().way].points;
    const std::size_t next = progress().next;
    return next + 1 < points.size() ? find_link(group_.ground, points[next], points[next + 1]) : kNone;
  }

  // A goal that is near when seen from above may still lie on another floor, or beyond a link.
  bool is_on_ground_of(Vec3 goal) {
    if (body_.is(MovingBody::last_leg)) return true;
    if (!group_.is_on_floor_of(body_.point(), goal)) return false;
    if (group_.ground.links.empty() || progress().way == kNone) return true;
    const Vector<WayPoint>& points = ways_[progress().way].points;
    const std::span<const WayPoint> ahead =
        std::span(points).subspan(std::min<std::size_t>(progress().next, points.size()));
    return std::none_of(ahead.begin(), ahead.end(),
                        [](const WayPoint& point) { return static_cast<bool>(point.link); });
  }

  // A goal inside its turning circle would be circled for ever, so it first drives on.
  bool must_loop_to_goal() const {
    const double radius = group_.def.steering.turning_radius;
    if (radius == 0 || !body_.is(MovingBody::last_leg) || body_.is(MovingBody::fresh)) return false;
    const Vec2 heading = wide(body_.heading);
    const Vec2 centre =
        body_.place + perpendicular(heading) * (cross(heading, target() - body_.place) > 0 ? radius : -radius);
    return distance(centre, target()) < radius - group_.order.within / 2;
  }

  // It stands while it has no target.
  HWY_INLINE Intent head_for(const Destination& destination) {
    if (!flock_.new_ways.empty()) join_new_way(destination);
    const bool is_at_bend =
        !body_.is(MovingBody::last_leg) && length_squared(target() - body_.place) < near_bend() * near_bend();
    Intent intent = {.speed = group_.top_speed()};
    if (!body_.is(MovingBody::has_target) || (is_at_bend && is_at_tick()) || look_is_due()) choose_target(destination);
    if (!body_.is(MovingBody::has_target)) return {};
    intent.way = unit(target() - body_.place, wide(body_.heading));
    if (must_loop_to_goal()) intent.way = wide(body_.heading);
    intent.link = link_at_target();
    return intent;
  }

  void take_next_stop() {
    ++body_.leg;
    body_.set(MovingBody::has_target, false);
  }

  // Members that made for the start of a link would crowd round it. They make for its far end instead, and so queue.
  bool stop_starts_link() const {
    if (group_.ground.links.empty() || body_.leg + 1 >= flock_.stops.size() || !look_is_due()) return false;
    const std::optional<MeshPoint> stop = ground_at(mesh_, flock_.stops[body_.leg], group_.def.filter);
    return stop && !mesh_.joins(*stop, {flock_.stops[body_.leg + 1]}, group_.def.filter);
  }

  HWY_NOINLINE bool has_passed_stop_of_route() const {
    if (stop_starts_link()) return true;
    const Vec2 stop = flat(flock_.stops[body_.leg]);
    const Vec3 next = body_.leg + 1 < flock_.stops.size() ? flock_.stops[body_.leg + 1] : flock_.aim;
    const double gap = distance(stop, body_.place);
    if (gap < 2 * group_.def.body.radius + group_.top_speed() * clock_.seconds) return true;
    const bool is_abreast =
        gap < kRouteSlack + packed_radius(group_, group_.members) && dot(body_.place - stop, flat(next) - stop) > 0;
    // On the wrong side of a wall, the shortest way to the next point would not be the route.
    return (gap < kRouteSlack || is_abreast) && sees(next);
  }

  // One that has halted short of a goal that it cannot reach goes on if a new way gets it nearer.
  HWY_NOINLINE bool stays_at_rest() {
    if (!body_.is(MovingBody::stranded) || body_.is(MovingBody::arrived)) return true;
    const Destination destination = *destination_of(group_, flock_, body_);
    join_new_way(destination);
    const bool is_at_nearest =
        falls_short(destination) && distance(flat(destination.point), target()) < kUnreachedGoalDriftMetres;
    if (is_at_nearest || progress().way == kNone) return is_at_nearest;
    const Way& way = ways_[progress().way];
    if (look_is_due()) body_.set(MovingBody::needs_way, way_is_out_of_date(destination));
    return !way.reaches_goal && distance(flat(way.points.back().position), target()) < kUnreachedGoalDriftMetres;
  }

  // The first to arrive go deepest, to leave room. Whoever can get no nearer halts.
  void slow_down_near(Vec2 goal, const Destination& destination, Intent& intent) {
    const Order& order = group_.order;
    const bool has_own_goal = !order.goals.empty();
    const bool is_done = body_.is(MovingBody::arrived) || body_.is(MovingBody::stranded);
    const double crowd_radius = has_own_goal ? 2 * group_.def.body.radius : packed_radius(group_, group_.members);
    if (overflows_goal(group_) && body_.is(MovingBody::last_leg) && distance(goal, body_.place) < 2 * crowd_radius) {
      goal = goal + unit(goal - flock_.middle) * std::min(kPileLead * crowd_radius, 2 * distance(goal, flock_.middle));
      intent.way = unit(goal - body_.place, intent.way);
    }
    const double gap = distance(goal, body_.place);
    const double depth = body_.is(MovingBody::arrived) && !has_own_goal ? packed_radius(group_, body_.leg) : 0;
    const double left = gap - std::min(depth, order.within);
    const bool is_near = gap < 2 * crowd_radius + order.within;
    if (is_near && !is_done && !is_on_ground_of(destination.point)) {
      body_.stalled = 0;
      return;
    }

    const bool is_slow =
        dot(wide(body_.velocity), intent.way) < kStalledShare * std::min(intent.speed, kWalkingSpeed) &&
        !body_.is(MovingBody::waits_turn);
    const bool is_behind_settled = body_.is(MovingBody::behind_settled);
    const bool is_blocked =
        !order.exit && (is_behind_settled || (is_near && is_slow && (is_done || body_.is(MovingBody::last_leg))));
    const double stalled = std::max(body_.stalled + std::ceil(1000 * clock_.seconds) * (is_blocked ? 1 : -1), 0.0);
    const double pile_radius = overflows_goal(group_) ? packed_radius(group_, flock_.resting + 1) : 0;
    const bool is_at_pile = gap < kPileSlack * pile_radius;
    const double patience = is_behind_settled && gap < kPileSlack * crowd_radius ? kPatienceBehindSettled : kPatience;
    const bool gives_up = is_done || is_at_pile ? stalled > kPatienceOnceArrived : stalled > patience && !has_own_goal;
    body_.stalled = static_cast<std::uint16_t>(std::min<double>(stalled, kPatience));
    // One with a turning radius would circle for the last metres.
    const bool is_there =
        is_done && (left < 0.1 || (group_.def.steering.turning_radius > 0 && body_.is(MovingBody::arrived)));
    if (gives_up || is_there || (gap < pile_radius && is_behind_settled)) {
      body_.set(MovingBody::resting, true);
      body_.set(MovingBody::needs_way, false);
      body_.set(MovingBody::has_halted, !is_done);
    }

    const double braking_speed = std::sqrt(group_.def.steering.acceleration * std::max(left, 0.0));
    intent.speed = std::max(std::min({intent.speed, braking_speed, 3 * left + 0.05}), 0.0);
    if (gap < 2 * crowd_radius) intent.flocking = 0;
  }

  HWY_INLINE void count_slowness(const Intent& intent) {
    const double crowded_speed = kCrowdedSpeedShare * intent.speed * group_.ground.speed(body_.triangle);
    const bool is_slow = dot(wide(body_.velocity), intent.way) < crowded_speed && !body_.is(MovingBody::arrived) &&
                         !body_.is(MovingBody::queued);
    float& slow_seconds = progress().slow_seconds;
    slow_seconds = std::clamp(slow_seconds + static_cast<float>(clock_.seconds) * (is_slow ? 1.0F : -2.0F), 0.0F,
                              2 * kJammedSeconds);
  }

  HWY_INLINE Intent move() {
    if (flock_.awaits_route) {
      join_new_way({flock_.aim});
      return {};
    }
    if (body_.is(MovingBody::resting) && stays_at_rest())
      return {.is_settled = overflows_goal(group_) || !body_.is(MovingBody::arrived)};
    body_.set(MovingBody::resting, false);
    const bool has_own_goal = !group_.order.goals.empty();
    if (!has_own_goal && !body_.is(MovingBody::arrived) && body_.leg < flock_.stops.size() &&
        has_passed_stop_of_route()) {
      take_next_stop();
    }
    const Destination destination = *destination_of(group_, flock_, body_);
    Intent intent = head_for(destination);
    count_slowness(intent);
    const bool is_on_route = destination.stop != kNone && !has_own_goal;
    if (!body_.is(MovingBody::has_target) || is_on_route) return intent;

    intent.flocking = has_own_goal || body_.is(MovingBody::arrived) ? 0 : kGuidedFlocking;
    const bool is_stranded = body_.is(MovingBody::stranded);
    if (body_.is(MovingBody::last_leg) || (!is_stranded && flock_.arrivals > 0) || body_.is(MovingBody::behind_settled))
      slow_down_near(is_stranded ? target() : flat(destination.point), destination, intent);
    return intent;
  }

  Intent follow() {
    const double stride = group_.top_speed() * clock_.seconds * group_.ground.speed(body_.triangle);
    while (body_.leg < flock_.stops.size()) {
      const double near_enough = body_.leg + 1 < flock_.stops.size() ? stride : 1e-3;
      if (distance(flat(flock_.stops[body_.leg]), body_.place) >= near_enough) break;
      take_next_stop();
    }
    const std::optional<Destination> destination = destination_of(group_, flock_, body_);
    if (!destination) {
      body_.set(MovingBody::needs_way, false);
      return {.speed = Intent::kDriven};
    }
    Intent intent = head_for(*destination);
    const double metres = body_.is(MovingBody::last_leg) ? std::min(stride, distance(target(), body_.place)) : stride;
    intent.way = intent.way * metres / clock_.seconds;
    intent.speed = Intent::kDriven;
    return intent;
  }

  const FlockClock& clock_;
  const GroupState& group_;
  const Flock& flock_;
  const NavMesh& mesh_;
  Ways& ways_;
  MovingBody& body_;
  Vector<Crossing>& crossings_;
};

}  // namespace

Vec2 wandering_way(const FlockClock& clock, const MovingBody& body) {
  const auto period = static_cast<std::uint64_t>(clock.time / kWanderSeconds + body.agent * 0.37);
  // Left and right by turns: a leader that kept turning one way would run into its own file.
  const double turn = Random{mix_seed(clock.seed + body.agent, period)}.unit() * (period % 2 == 0 ? 1 : -1);
  return (wide(body.heading) + perpendicular(wide(body.heading)) * turn) * 0.1;
}

Intent member_intent(const FlockClock& clock, const GroupState& group, const Flock& flock, Ways& ways, MovingBody& body,
                     Vector<Crossing>& crossings) {
  Intent intent = MemberIntent(clock, group, flock, ways, body, crossings).choose();
  // One that is still waiting for its first way may yet face any way.
  if (body.is(MovingBody::fresh) && (intent.way != Vec2{} || !(body.is(MovingBody::needs_way) || flock.awaits_route))) {
    if (intent.way != Vec2{} && group.order.type != OrderType::roam) body.heading = narrow(unit(intent.way));
    body.set(MovingBody::fresh, false);
  }
  return intent;
}

}  // namespace covey
