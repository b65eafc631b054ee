// Where the centre of one kind of flyer may be, on one version of a map.
#pragma once

#include <string_view>

#include "air/solid_tests.hpp"
#include "base/budget.hpp"
#include "base/record.hpp"
#include "covey/flight.hpp"

namespace covey {

inline constexpr double kMaxFlightHeight = 1e5;  // metres above or below y = 0

// A band point has its height measured from the band's datum, which is the ground for a band that follows it and y = 0
// for any other. A leg is straight between band points, so it follows the ground where the band does.
// It is cheap to make, and valid for as long as the version.
class Airspace {
 public:
  Airspace() = default;
  Airspace(const MapVersion& map, double radius, const Flight& flight);

  const Sight& sight() const;
  double radius() const { return radius_; }
  bool follows_ground() const { return follows_ground_; }
  // Of the band points, inside the level's rim.
  const Box3& limits() const { return limits_; }
  // The greatest y, for a band that follows the ground. Any other has it in `limits`.
  double ceiling() const { return ceiling_; }
  double datum(Vec2 place) const { return follows_ground_ ? ground_at(place) : 0; }
  Vec3 to_band(Vec3 point) const { return raised(point, -datum(flat(point))); }
  Vec3 from_band(Vec3 point) const { return raised(point, datum(flat(point))); }

  // Whether every band point in the box is clear of solids and under the ceiling. It may say no near a solid, and yes
  // deep inside one.
  bool box_is_free(Box3 box) const;
  std::uint64_t work_of_box() const;
  // The share of a leg, from 0 to 1, that is free for a ball this much wider than the flyer. It starts in free air.
  double free_share(Vec3 from, Vec3 to, double margin, Budget& budget) const;
  bool is_clear(Vec3 from, Vec3 to, double margin = 0) const {
    Budget uncounted;
    return free_share(from, to, margin, uncounted) == 1;
  }

  Vec3 into_band(Vec3 point) const;
  bool is_free(Vec3 point) const;
  // Free air in the band, near the point and at most `reach` from where `into_band` puts it.
  std::optional<Vec3> free_point_near(Vec3 point, double reach) const;
  // Likewise for a caller's point, which is checked. `name` starts the message.
  Result<Vec3> place(std::string_view name, Vec3 point) const;

 private:
  double ground_at(Vec2 place) const;
  bool box_is_free(Box3 box, double radius) const;
  double free_share_of_band_leg(Vec3 from, Vec3 to, double radius, Budget& budget) const;
  std::optional<Vec3> pushed_clear(Vec3 point) const;

  const MapVersion* map_ = nullptr;
  double radius_ = 0;
  bool follows_ground_ = false;
  Box3 limits_;
  double ceiling_ = kUnlimited;
};

// With a band that holds the point too: one that is taking off starts under its band, and perhaps under a roof.
Flight widened_to(const MapVersion& map, Flight flight, Vec3 point);

template <class Archive> void fields(Archive& archive, Like<Flight> auto& flight) {
  archive("low", flight.low);
  archive("high", flight.high);
  archive("climb", flight.climb);
  archive("follows_ground", flight.follows_ground);
  archive("least_speed", flight.least_speed);
  archive("surface", flight.surface);
  archive("scare_distance", flight.scare_distance);
  archive("calm_seconds", flight.calm_seconds);
}

}  // namespace covey
