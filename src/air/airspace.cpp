#include "air/airspace.hpp"

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "level/polygon.hpp"
#include "map/map_version.hpp"
#include "map/map_view.hpp"
#include "sight/hills.hpp"

namespace covey {
namespace {

constexpr double kLeastFlyerRadius = 0.02;  // metres; a point would pass between two tests of a leg
// A leg is tested with balls of this share of the radius, so that it may start against a wall, and this far apart.
constexpr double kTestedShare = 0.97, kTestSpacing = 1 / 3.0;
constexpr double kPlacingGap = 0.01;   // metres left between a solid and a ball that is pushed out of it
constexpr double kPlacingReach = 50;   // metres
constexpr double kMostOutsideRim = 1;  // metres
constexpr int kPushes = 8;
// The places that are tried round a point lie on shells, each this much wider than the last.
constexpr double kShellGrowth = 1.2;
constexpr int kPlacesOnShell = 64;

// Spread evenly over a sphere, by the golden angle.
Vec3 direction_on_shell(int number) {
  constexpr double kGoldenAngle = 2.399963229728653;
  const double rise = 1 - (2 * number + 1.0) / kPlacesOnShell;
  return at_height(maths::direction(number * kGoldenAngle) * std::sqrt(1 - rise * rise), rise);
}

}  // namespace

Status validate(const Flight& flight) {
  COVEY_TRY(check_range("low", flight.low, -kMaxFlightHeight, kMaxFlightHeight));
  COVEY_TRY(check_range("high", flight.high, flight.low, kMaxFlightHeight));
  COVEY_TRY(check_range("climb", flight.climb, 1, 90));
  COVEY_TRY(check_range("least_speed", flight.least_speed, 0, 1e4));
  COVEY_TRY(check_range("surface", flight.surface, flight.follows_ground ? -kMaxFlightHeight : flight.low, kUnlimited));
  COVEY_TRY(check_range("scare_distance", flight.scare_distance, 0, kMaxLevelSide));
  return check_range("calm_seconds", flight.calm_seconds, 0, 1e6);
}

Airspace::Airspace(const MapVersion& map, double radius, const Flight& flight)
    : map_(&map), radius_(std::max(radius, kLeastFlyerRadius)) {
  const Level& level = *map.level;
  follows_ground_ = flight.follows_ground && !is_flat(level);
  const bool datum_is_solid = follows_ground_ || is_flat(level);
  const double low = datum_is_solid ? std::max(flight.low, radius_) : flight.low;
  const double under_surface = flight.surface - radius_;
  if (follows_ground_) ceiling_ = under_surface;
  const Box2 inside_rim = grown(level.bounds, -radius_);
  limits_ = {at_height(inside_rim.min, low),
             at_height(inside_rim.max, follows_ground_ ? flight.high : std::min(flight.high, under_surface))};
}

Flight widened_to(const MapVersion& map, Flight flight, Vec3 point) {
  const double height = Airspace(map, 0, flight).to_band(point).y;
  flight.low = std::max(std::min(flight.low, height), -kMaxFlightHeight);
  flight.high = std::min(std::max(flight.high, height), kMaxFlightHeight);
  return flight;
}

const Sight& Airspace::sight() const { return map_->sight; }

double Airspace::ground_at(Vec2 place) const {
  if (!sight().hills().empty()) return terrain_height(*map_->level, place);
  return settle(*map_, at_height(place, kOnGround)).y;
}

bool Airspace::box_is_free(Box3 box) const { return box_is_free(box, radius_); }

bool Airspace::box_is_free(Box3 box, double radius) const {
  if (!follows_ground_) return !box_touches_solid(sight(), padded(box, radius), true);
  const auto [lowest, highest] =
      std::minmax({ground_at(flat(box.min)), ground_at(flat(box.max)), ground_at({box.min.x, box.max.z}),
                   ground_at({box.max.x, box.min.z}), ground_at(flat(centre_of(box)))});
  const Hills& hills = sight().hills();
  const bool may_hide_peak = !hills.empty() && box.max.x - box.min.x + box.max.z - box.min.z > hills.cell_size();
  box.min.y += lowest;
  box.max.y += may_hide_peak ? hills.highest_in(flat(box)) : highest;
  // The band itself keeps a flyer off the terrain.
  return box.max.y <= ceiling_ && !box_touches_solid(sight(), padded(box, radius), false);
}

std::uint64_t Airspace::work_of_box() const { return (sight().solids().empty() ? 2 : 4) + (follows_ground_ ? 3 : 0); }

// Halves the leg until each part's box is free, or the part is short enough to test with one ball.
double Airspace::free_share_of_band_leg(Vec3 from, Vec3 to, double radius, Budget& budget) const {
  budget.charge(work_of_box());
  if (box_is_free(including({from, from}, to), radius)) return 1;
  const Vec3 middle = lerp(from, to, 0.5);
  if (distance(from, to) <= kTestSpacing * radius) {
    const Vec3 centre = from_band(middle);
    return centre.y > ceiling_ + kPlacingGap || ball_touches_solid(sight(), centre, radius) ? 0 : 1;
  }
  const double first = free_share_of_band_leg(from, middle, radius, budget);
  return first < 1 ? first / 2 : (1 + free_share_of_band_leg(middle, to, radius, budget)) / 2;
}

double Airspace::free_share(Vec3 from, Vec3 to, double margin, Budget& budget) const {
  return free_share_of_band_leg(to_band(from), to_band(to), kTestedShare * radius_ + margin, budget);
}

Vec3 Airspace::into_band(Vec3 point) const {
  const Vec2 place = flat(nearest_in(limits_, point));
  const double ground = datum(place);
  const double top = std::min(ground + limits_.max.y, ceiling_);
  return at_height(place, std::min(std::max(point.y, ground + limits_.min.y), top));
}

bool Airspace::is_free(Vec3 point) const {
  return !ball_touches_solid(sight(), point, radius_) && !is_inside_solid(sight(), point);
}

// For a centre that is outside every solid.
std::optional<Vec3> Airspace::pushed_clear(Vec3 point) const {
  Vector<Face> faces;
  for (int push = 0; push < kPushes; ++push) {
    faces.clear();
    add_faces_near(sight(), point, radius_, 0, faces);
    if (faces.empty()) return point;
    sort_faces(faces);
    point = into_band(point + faces[0].normal * (kPlacingGap - faces[0].gap));
  }
  return std::nullopt;
}

std::optional<Vec3> Airspace::free_point_near(Vec3 point, double reach) const {
  if (is_empty(limits_)) return std::nullopt;
  point = into_band(point);
  // In shallows the ceiling lies under the band.
  const auto fits = [&](Vec3 place) { return to_band(place).y >= limits_.min.y - 1e-6 && is_free(place); };
  if (fits(point)) return point;
  if (!is_inside_solid(sight(), point)) {
    const std::optional<Vec3> pushed = pushed_clear(point);
    if (pushed && fits(*pushed)) return pushed;
  }
  for (double shell = radius_; shell <= reach; shell *= kShellGrowth) {
    std::optional<Vec3> nearest;
    for (int number = 0; number < kPlacesOnShell; ++number) {
      const Vec3 place = into_band(point + direction_on_shell(number) * shell);
      if ((!nearest || distance(place, point) < distance(*nearest, point)) && fits(place)) nearest = place;
    }
    if (nearest) return nearest;
  }
  return std::nullopt;
}

Result<Vec3> Airspace::place(std::string_view name, Vec3 point) const {
  COVEY_TRY(check_point(name, point));
  if (!contains(grown(map_->level->bounds, kMostOutsideRim), flat(point)))
    return fail(ErrorCode::off_mesh, name, ": ", point, " lies outside the level");
  if (const std::optional<Vec3> free = free_point_near(point, kPlacingReach)) return *free;
  return fail(ErrorCode::off_mesh, name, ": ", point, " has no room for a flyer in its band within ", kPlacingReach,
              " m");
}

}  // namespace covey
