#include "flight/air_intents.hpp"

#include "base/maths.hpp"
#include "base/random.hpp"
#include "flight/air_way_following.hpp"

namespace covey {
namespace {

// Shares of the flocking weights, and of the goal's weight.
constexpr float kFlockingOnWay = 0.25F, kFlockingInPursuit = 0.5F;
constexpr double kStrayPull = 0.15, kFleeingPull = 0.9, kCirclingPull = 0.7;
constexpr float kRestingGive = 6, kLeavingGive = 0.2F, kFollowingGive = 1e-3F;
constexpr std::uint64_t kTicksOnLastLeg = 5;  // between two looks
constexpr double kSettlingMetres = 2;         // within which one that can hover goes straight to its place
constexpr double kAtSpotMetres = 0.05;
constexpr double kGuideMetres = 6;       // ahead on a leg that follows the ground
constexpr double kLandingMetres = 10;    // from the flock's landing, within which it picks its own spot
constexpr double kLandingSpacing = 2.5;  // body radii
constexpr double kTouchdownGap = 0.05;   // metres
// Milliseconds without progress after which it halts.
constexpr double kTurnMilliseconds = 1500;
constexpr double kPatienceAtGoal = 4000, kPatienceAtSpot = 1000;
constexpr double kSlowShare = 0.15;        // of the speed that it wants
constexpr double kCirclingSeconds = 0.75;  // of flight, as the least radius of a circle
constexpr double kScaredDistanceFactor = 2;

// It drifts toward a height in the middle half of its band, which changes as its turns do.
Vec3 wandering_way_in_air(const FlockClock& clock, const AirFlock& flock, const Flyer& flyer) {
  constexpr double kSteepest = 0.05;  // beside a level wish of about 0.1
  const auto period = static_cast<std::uint64_t>(clock.time / (3 * kWanderSeconds));
  const Box3& band = flock.space.limits();
  const double share = Random{mix_seed(clock.seed + flyer.body.group, period)}.between(0.25, 0.75);
  const double rise = band.min.y + (band.max.y - band.min.y) * share - flock.space.to_band(flyer.position()).y;
  return at_height(wandering_way(clock, flyer.body), std::clamp(rise * 0.01, -kSteepest, kSteepest));
}

class FlyerIntent {
 public:
  FlyerIntent(const FlockClock& clock, const GroupState& group, const AirFlock& flock, Flyer& flyer,
              FlyerProgress& progress)
      : clock_(clock),
        group_(group),
        flock_(flock),
        flyer_(flyer),
        body_(flyer.body),
        progress_(progress),
        follower_(clock, group, flock, flyer, progress),
        position_(flyer.position()) {}

  AirIntent choose() {
    if (flock_.is_scared) return scared();
    if (flock_.is_landing) return land();
    switch (group_.order.type) {
      case OrderType::roam:
        return roaming_intent(clock_, group_, flock_, flyer_);
      case OrderType::wander:
        return {wandering_way_in_air(clock_, flock_, flyer_), strolling_speed()};
      case OrderType::move:
        return move();
      case OrderType::follow:
        return follow();
      case OrderType::seek:
      case OrderType::chase:
      case OrderType::intercept:
        return pursue();
      case OrderType::flee:
      case OrderType::evade:
        return flee(group_.order.reach).value_or(roaming_intent(clock_, group_, flock_, flyer_));
      default:
        return stay();
    }
  }

 private:
  double least_speed() const { return std::min(flock_.flight.least_speed, group_.air_speed()); }
  bool hovers() const { return flock_.flight.least_speed == 0; }
  double strolling_speed() const {
    return std::max(least_speed(), std::min(group_.def.body.walk_speed, group_.air_speed()));
  }

  Vec3 way_to(Vec3 point) const {
    const Airspace& space = flock_.space;
    if (space.follows_ground()) {
      const double share = std::min(1.0, kGuideMetres / (distance(position_, point) + 1e-9));
      point = space.from_band(lerp(space.to_band(position_), space.to_band(point), share));
    }
    return direction_of(point - position_, flyer_.heading());
  }

  // A point inside its turning circle would be circled for ever, so it first flies on.
  bool must_loop_to(Vec3 point) const {
    const double radius = group_.def.steering.turning_radius;
    if (radius == 0 || body_.is(MovingBody::fresh)) return false;
    const Vec2 heading = wide(body_.heading);
    const double side = cross(heading, flat(point) - body_.place) > 0 ? radius : -radius;
    return distance(body_.place + perpendicular(heading) * side, flat(point)) < radius - group_.order.within / 2;
  }

  AirIntent circle(Vec3 centre, double radius) const {
    radius += std::max(kCirclingSeconds * least_speed(), 1.5 * group_.def.steering.turning_radius);
    const Vec2 outward = unit(body_.place - flat(centre), wide(body_.heading));
    const double excess = (distance(body_.place, flat(centre)) - radius) / std::max(radius, 1.0);
    const Vec2 level = perpendicular(outward) - outward * std::clamp(0.5 + 2 * excess, -1.0, 3.0);
    const double rise = std::clamp((centre.y - position_.y) / std::max(radius, 1.0), -1.0, 1.0);
    const double speed = hovers() ? group_.air_speed() : std::min(1.2 * least_speed(), group_.air_speed());
    return {direction_of(at_height(level, rise)) * kCirclingPull, speed, kFlockingInPursuit};
  }

  AirIntent stay() {
    if (hovers() && flock_.space.into_band(position_) == position_) return {.give = kRestingGive};
    if (!body_.is(MovingBody::has_target) || hovers()) follower_.set_target(flock_.space.into_band(position_));
    if (!hovers()) return circle(follower_.target(), 0);
    if (distance(follower_.target(), position_) < kAtSpotMetres) return {.give = kRestingGive};
    return settle_at(follower_.target());
  }

  bool look_is_due() const {
    if (!body_.is(MovingBody::has_target)) return !body_.is(MovingBody::needs_way) || is_at_tick(clock_, body_);
    if (body_.is(MovingBody::last_leg))
      return is_at_tick(clock_, body_, group_.has_target_group() ? 1 : kTicksOnLastLeg);
    return is_at_tick(clock_, body_) || distance(follower_.target(), position_) < follower_.near_corner();
  }

  bool flies_straight_at_destination() const {
    return body_.is(MovingBody::last_leg) && !body_.is(MovingBody::stranded);
  }

  // While it has no way it slows down, and keeps off walls.
  AirIntent head_for(const AirDestination& destination) {
    if (look_is_due()) follower_.look(destination);
    if (!body_.is(MovingBody::has_target)) return {way_to(destination.point) * 0.5, least_speed(), kFlockingOnWay};
    const Vec3 target = flies_straight_at_destination() ? destination.point : follower_.target();
    // A gap so narrow that the next corner cannot be seen from near this one must be entered exactly.
    const double metres = distance(target, position_);
    // So must one that is too steep to fly at, by one that can hover.
    const bool is_steep = hovers() && std::abs(target.y - position_.y) > flock_.sin_climb * metres;
    const bool is_tight = metres < follower_.near_corner() || (is_steep && metres < 2 * kSettlingMetres);
    if (is_tight && !body_.is(MovingBody::last_leg)) return take_turn_at(target);
    return {must_loop_to(target) ? flyer_.heading() : way_to(target), group_.air_speed(), kFlockingOnWay};
  }

  double braking_speed(double metres) const {
    return std::min({group_.air_speed(), std::sqrt(group_.def.steering.acceleration * metres), 3 * metres + 0.05});
  }

  // Comes to a stop at a point that it can see.
  AirIntent settle_at(Vec3 point) const {
    const double metres = distance(position_, point);
    const Vec3 way = way_to(point);
    if (flat_distance(position_, point) > kSettlingMetres) return {way, braking_speed(metres)};
    const Vec3 change = way * std::min(braking_speed(metres), metres / clock_.seconds) - flyer_.velocity();
    const double most_change = 2 * group_.def.steering.acceleration * clock_.seconds;
    return {flyer_.velocity() + direction_of(change) * std::min(length(change), most_change), Intent::kDriven};
  }

  // Returns true once it has made no headway toward the point for this long.
  bool loses_patience(Vec3 point, double milliseconds) {
    const double wanted = kSlowShare * std::min(braking_speed(distance(position_, point)), group_.def.body.walk_speed);
    const bool is_slow = dot(flyer_.velocity(), direction_of(point - position_)) < wanted;
    const double stalled = body_.stalled + std::ceil(1000 * clock_.seconds) * (is_slow ? 1 : -1);
    const bool gives_up = stalled >= milliseconds;
    body_.stalled = gives_up ? 0 : static_cast<std::uint16_t>(std::max(stalled, 0.0));
    return gives_up;
  }

  // Several that make for one point would hold each other off it for ever. Each backs away after a wait of its own.
  AirIntent take_turn_at(Vec3 point) {
    loses_patience(point, kTurnMilliseconds);
    const double wait = kTurnMilliseconds * Random{scramble(body_.agent)}.between(0.3, 1);
    return settle_at(body_.stalled < wait ? point : position_ + direction_of(position_ - point) * 0.5);
  }

  // Those that have come spread through a cloud, and so leave the goal itself free for the rest.
  void pick_resting_spot(Vec3 centre, double radius) {
    Random random = {mix_seed(clock_.seed, body_.agent)};
    const double rise = random.between(-1, 1);
    const Vec2 level = maths::direction(random.between(0, 2 * maths::kPi)) * std::sqrt(1 - rise * rise);
    const double metres = radius * (0.35 + 0.65 * std::sqrt(random.unit()));
    const Vec3 spot = flock_.space.into_band(centre + at_height(level, rise) * metres);
    Budget uncounted;
    follower_.set_target(lerp(position_, spot, flock_.space.free_share(position_, spot, 0, uncounted)));
    progress_.has_spot = true;
    body_.stalled = 0;
    body_.set(MovingBody::needs_way, false);
  }

  AirIntent rest_near(Vec3 centre) {
    if (!progress_.has_spot) pick_resting_spot(centre, group_.order.goals.empty() ? flock_.cloud_radius : 0);
    const Vec3 spot = follower_.target();
    if (!hovers()) return circle(at_height(flat(centre), spot.y), flat_distance(centre, spot));
    if (distance(spot, position_) < kAtSpotMetres || loses_patience(spot, kPatienceAtSpot))
      body_.set(MovingBody::resting, true);
    if (body_.is(MovingBody::resting)) return {.give = kRestingGive};
    AirIntent intent = settle_at(spot);
    intent.give = kLeavingGive;
    return intent;
  }

  void give_up_spot() {
    progress_.has_spot = false;
    body_.set(MovingBody::resting, false);
    body_.set(MovingBody::has_target, false);
  }

  // At the end of a way that falls short, it waits for the map to change.
  std::optional<AirIntent> wait_if_stranded(const AirDestination& destination) {
    if (!body_.is(MovingBody::stranded)) return std::nullopt;
    const AirWay* way = flock_.find_way(progress_.way);
    if (way == nullptr || (is_at_tick(clock_, body_) && follower_.way_is_stale(destination))) {
      if (progress_.has_spot) give_up_spot();
      return std::nullopt;
    }
    const Vec3 end = way->points.back();
    const bool is_there =
        body_.is(MovingBody::last_leg) && distance(position_, end) < kSettlingMetres + flock_.cloud_radius;
    return progress_.has_spot || is_there ? std::optional(rest_near(end)) : std::nullopt;
  }

  AirIntent move() {
    const AirDestination destination = *destination_of(group_, flock_, body_);
    if (body_.is(MovingBody::arrived)) return rest_near(destination.point);
    if (const std::optional<AirIntent> waiting = wait_if_stranded(destination)) return *waiting;
    if (body_.is(MovingBody::resting)) return {.give = kRestingGive};
    AirIntent intent = head_for(destination);
    if (!group_.order.goals.empty()) intent.flocking = 0;
    if (!flies_straight_at_destination()) return intent;

    const double metres = distance(position_, destination.point);
    if (metres < 2 * flock_.cloud_radius + kSettlingMetres) intent.flocking = 0;
    if (!hovers() || (group_.order.exit && group_.order.within > follower_.near_corner())) return intent;
    const bool may_halt = group_.order.goals.empty() && !group_.order.exit && metres < flock_.cloud_radius;
    if (may_halt && loses_patience(destination.point, kPatienceAtGoal)) {
      body_.set(MovingBody::resting, true);
      body_.set(MovingBody::has_halted, true);
    }
    if (metres < kSettlingMetres) return settle_at(destination.point);
    intent.speed = braking_speed(metres);
    return intent;
  }

  AirIntent follow() {
    const Vector<Vec3>& points = group_.order.points;
    const double near = follower_.near_corner() + group_.def.steering.turning_radius + flock_.cloud_radius / 2;
    while (body_.leg < points.size() && distance(position_, points[body_.leg]) < near) {
      ++body_.leg;
      give_up_spot();
    }
    if (body_.leg >= points.size()) return points.empty() ? stay() : rest_near(points.back());
    const AirDestination destination = *destination_of(group_, flock_, body_);
    if (const std::optional<AirIntent> waiting = wait_if_stranded(destination)) return *waiting;
    AirIntent intent = head_for(destination);
    if (hovers() && body_.leg + 1 == points.size())
      intent.speed = std::min(intent.speed, braking_speed(distance(position_, points.back())));
    intent.flocking = 0;
    intent.give = kFollowingGive;
    return intent;
  }

  // Leaders pursue, and the rest flock behind them.
  AirIntent pursue() {
    AirIntent intent = head_for({flock_.aim});
    if (!intent.is_driven()) intent.speed = group_.air_speed();
    intent.flocking = body_.is(MovingBody::leader) ? 0 : kFlockingInPursuit;
    return intent;
  }

  // Nothing while every danger is `reach` away. A flock opens round a danger, and closes behind it.
  std::optional<AirIntent> flee(double reach) const {
    Vec3 away;
    for (const Vec3 danger : flock_.dangers) {
      const double nearness = 1 - distance(position_, danger) / reach;
      if (nearness > 0) away = away + direction_of(position_ - danger, flyer_.heading()) * nearness;
    }
    if (away == Vec3{}) return std::nullopt;
    const double urgency = group_.order.type == OrderType::flee ? 1 : std::min(1.0, 2 * length(away));
    const auto flocking = static_cast<float>(1 - (1 - kFlockingOnWay) * urgency);
    return AirIntent{direction_of(away) * (kFleeingPull * urgency), group_.air_speed(), flocking};
  }

  AirIntent scared() const {
    const double reach = kScaredDistanceFactor * flock_.flight.scare_distance;
    if (const std::optional<AirIntent> fleeing = flee(reach)) return *fleeing;
    return circle(flock_.aim, reach + flock_.cloud_radius);
  }

  // Each try draws another spot.
  void pick_landing_spot(Vec3 landing) {
    const MeshPoint centre = group_.nearest_ground(landing);
    if (centre.triangle == kNone) return;
    Random random = {mix_seed(mix_seed(clock_.seed, body_.agent), clock_.steps)};
    const double others = group_.order.goals.empty() ? group_.members : 1;
    const double metres = kLandingSpacing * group_.def.body.radius * std::sqrt(others * random.unit());
    const Vec2 offset = maths::direction(random.between(0, 2 * maths::kPi)) * metres;
    const MeshPoint ground = group_.view.mesh->ray(centre, flat(centre.position) + offset, group_.def.filter).end;
    const std::optional<Vec3> spot =
        flock_.space.free_point_near(raised(ground.position, flock_.space.radius() + kTouchdownGap), 0);
    if (!spot || !flock_.space.is_clear(position_, *spot)) return;
    follower_.set_target(*spot);
    progress_.has_spot = true;
    body_.stalled = 0;
    body_.set(MovingBody::needs_way, false);
  }

  AirIntent land() {
    const AirDestination destination = *destination_of(group_, flock_, body_);
    if (const std::optional<AirIntent> waiting = wait_if_stranded(destination)) return *waiting;
    if (progress_.has_spot && loses_patience(follower_.target(), kPatienceAtGoal)) give_up_spot();
    const bool is_near = flies_straight_at_destination() &&
                         distance(position_, destination.point) < kLandingMetres + 2 * flock_.cloud_radius;
    if (!progress_.has_spot && is_near && is_at_tick(clock_, body_)) pick_landing_spot(destination.point);
    return progress_.has_spot ? settle_at(follower_.target()) : head_for(destination);
  }

  const FlockClock& clock_;
  const GroupState& group_;
  const AirFlock& flock_;
  Flyer& flyer_;
  MovingBody& body_;
  FlyerProgress& progress_;
  AirWayFollower follower_;
  Vec3 position_;
};

}  // namespace

AirIntent roaming_intent(const FlockClock& clock, const GroupState& group, const AirFlock& flock, const Flyer& flyer) {
  AirIntent intent = {.speed = group.air_speed(), .flocking = 1};
  if (flyer.body.is(MovingBody::leader)) intent.way = wandering_way_in_air(clock, flock, flyer);
  // One that has strayed turns back, so the flock gathers again after a scare.
  const Vec3 to_middle = flock.middle - flyer.position();
  if (4 * square_of(to_middle) <= flock.straying_metres * flock.straying_metres) return intent;
  const double metres = length(to_middle);
  intent.way = intent.way + to_middle * (kStrayPull * std::min(2 * metres / flock.straying_metres - 1, 1.0) / metres);
  return intent;
}

AirIntent flyer_intent(const FlockClock& clock, const GroupState& group, const AirFlock& flock, Flyer& flyer,
                       FlyerProgress& progress) {
  const AirIntent intent = FlyerIntent(clock, group, flock, flyer, progress).choose();
  MovingBody& body = flyer.body;
  if (!body.is(MovingBody::fresh)) return intent;
  // One that cannot hover starts on the wing.
  body.speed = static_cast<float>(std::min(flock.flight.least_speed, group.air_speed()));
  if (group.order.type != OrderType::roam) body.heading = narrow(unit(flat(intent.way), wide(body.heading)));
  if (!body.is(MovingBody::needs_way) || body.speed > 0) body.set(MovingBody::fresh, false);
  return intent;
}

}  // namespace covey
