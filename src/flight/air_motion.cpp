#include "flight/air_motion.hpp"

namespace covey {
namespace {

// It levels off over these metres, and those that it flies in these seconds.
constexpr double kLevellingMetres = 0.5, kLevellingSeconds = 0.4;
constexpr double kGreatestClearance = 16;  // times as far as it looks ahead
constexpr double kSideShare = 0.3;         // of that, within which a wall beside it counts
constexpr double kSkin = 0.005;            // metres that it is eased away from a face, so that it can slide on
constexpr double kCliffSlope = 2;          // the band's top does not follow a steeper fall at once
constexpr int kSlidingRounds = 8;

double slope_along(const Airspace& space, Vec2 place, Vec2 way, double metres) {
  return (space.datum(place + way * metres) - space.datum(place)) / metres;
}

template <class Visit> void for_each_rim(const Box3& limits, Vec2 place, Visit visit) {
  visit(Face{{1, 0, 0}, place.x - limits.min.x});
  visit(Face{{-1, 0, 0}, limits.max.x - place.x});
  visit(Face{{0, 0, 1}, place.z - limits.min.z});
  visit(Face{{0, 0, -1}, limits.max.z - place.z});
}

}  // namespace

RiseLimits rise_limits(const AirFlock& flock, const Flyer& flyer) {
  const Airspace& space = flock.space;
  const double metres = kLevellingMetres + kLevellingSeconds * flyer.body.speed;
  const double height = space.to_band(flyer.position()).y;
  double least = (space.limits().min.y - height) / metres;
  double most = (space.limits().max.y - height) / metres;
  if (space.follows_ground()) {
    const double slope = slope_along(space, flyer.body.place, wide(flyer.body.heading), metres);
    least += slope;
    most = std::min(most + slope, (space.ceiling() - flyer.body.y) / metres);
  }
  const auto within_climb = [&](double rise) { return std::max(-flock.sin_climb, std::min(rise, flock.sin_climb)); };
  return {within_climb(std::min(least, most)), within_climb(most)};
}

void measure_clearance(const AirFlock& flock, Flyer& flyer, double stride) {
  const Airspace& space = flock.space;
  const double known = std::max<double>(flyer.body.clearance, stride);
  const double greatest = flyer.body.is(MovingBody::fresh) ? kGreatestClearance * flock.sight_metres : 8 * known;
  for (double metres = std::max(greatest, 8 * stride); metres > known; metres /= 2.5) {
    if (box_touches_solid(space.sight(), cube_around(flyer.position(), space.radius() + metres), true)) continue;
    flyer.body.clearance = static_cast<float>(metres);
    return;
  }
}

void look_for_wall(const AirFlock& flock, const Flyer& flyer, FlyerProgress& progress, Vector<Face>& scratch) {
  const Airspace& space = flock.space;
  const Vec3 from = flyer.position();
  const Vec3 heading = flyer.heading();
  Vec3 to = from + heading * flock.sight_metres;
  // Its band will have levelled it off by then.
  const double height = std::clamp(space.to_band(to).y, std::min(space.limits().min.y, space.to_band(from).y),
                                   std::max(space.limits().max.y, space.to_band(from).y));
  to = space.from_band(at_height(flat(to), height));
  Budget uncounted;
  const double share = space.free_share(from, to, 0, uncounted);
  if (share == 1) return progress.set_wall({}, kNoWallGap);

  scratch.clear();
  const Vec3 stop = space.from_band(lerp(space.to_band(from), space.to_band(to), share));
  // In a corner both walls count, so that it turns out of the corner and not from one wall to the other.
  add_faces_near(space.sight(), stop, space.radius(), space.radius() + 0.5, scratch);
  sort_faces(scratch);
  Vec3 normal = scratch.empty() ? at_height(-wide(flyer.body.heading), 0) : scratch[0].normal;
  const auto other =
      std::find_if(scratch.begin(), scratch.end(), [&](const Face& face) { return dot(face.normal, normal) < 0.3; });
  if (other != scratch.end()) normal = direction_of(normal + other->normal, normal);
  progress.set_wall(normal, share * flock.sight_metres * std::max(0.0, -dot(heading, normal)));
}

Face wall_to_avoid(const AirFlock& flock, const Flyer& flyer, Face seen) {
  if (contains(flat(flock.space.limits()), flyer.body.place - Vec2{flock.sight_metres, flock.sight_metres}) &&
      contains(flat(flock.space.limits()), flyer.body.place + Vec2{flock.sight_metres, flock.sight_metres}))
    return seen;
  const Vec3 heading = flyer.heading();
  Face wall = {{}, kNoWallGap};
  const auto add = [&](Face face) {
    const double room = flock.sight_metres * (kSideShare - (1 - kSideShare) * dot(heading, face.normal));
    if (face.gap >= room || room <= 0) return;
    wall = {wall.normal + face.normal * (1 - face.gap / room), std::min(wall.gap, face.gap)};
  };
  add(seen);
  for_each_rim(flock.space.limits(), flyer.body.place, add);
  return {direction_of(wall.normal), wall.gap};
}

void list_faces(const AirFlock& flock, const Flyer& flyer, Vec2 way, double stride, Vector<Face>& faces) {
  const Airspace& space = flock.space;
  const Vec3 position = flyer.position();
  faces.clear();
  if (flyer.body.clearance <= stride) add_faces_near(space.sight(), position, space.radius(), stride + kSkin, faces);
  // One that is outside its band may only not go farther out.
  const auto add_edge = [&](Face face) {
    if (face.gap < stride + kSkin) faces.push_back(face);
  };
  for_each_rim(space.limits(), flyer.body.place, add_edge);
  const double height = space.to_band(position).y;
  const double slope = space.follows_ground() ? slope_along(space, flyer.body.place, way, stride + kSkin) : 0;
  const Vec3 up = direction_of(at_height(way * -slope, 1));
  add_edge({up, (height - space.limits().min.y) * up.y});
  if (slope > -kCliffSlope) add_edge({up * -1, (space.limits().max.y - height) * up.y});
  add_edge({{0, -1, 0}, space.ceiling() - position.y});
  sort_faces(faces);
}

Vec3 slide(Vec3 move, std::span<const Face> faces, double tan_climb, double lift) {
  const auto keep_to_climb = [&] {
    if (std::abs(move.y) <= lift) return;
    const double most = std::max(length(flat(move)) * tan_climb, lift);
    move.y = std::clamp(move.y, -most, most);
  };
  const double longest = std::max(length(move), kSkin);
  keep_to_climb();
  for (int round = 0; round < kSlidingRounds; ++round) {
    bool has_changed = false;
    for (const Face& face : faces) {
      const double excess = -dot(move, face.normal) - (std::max(face.gap, 0.0) - kSkin);
      if (excess < 1e-9) continue;
      // A slope that is too steep to climb at this speed slows it instead.
      const bool brakes = round >= kSlidingRounds / 2 && length(flat(face.normal)) > 0.1;
      const Vec3 push = brakes ? at_height(flat(face.normal), 0) : face.normal;
      move = move + push * (excess / dot(push, face.normal));
      has_changed = true;
    }
    if (!has_changed) break;
    keep_to_climb();
  }
  double share = length(move) > longest ? longest / length(move) : 1;
  for (const Face& face : faces) {
    const double closing = -dot(move, face.normal);
    if (closing * share > std::max(face.gap, 0.0) + 1e-9) share = std::max(face.gap, 0.0) / closing;
  }
  return move * share;
}

}  // namespace covey
