// Flying and swimming: the space that a flyer keeps to, and the way through it. No query here needs a World or a mesh.
#pragma once

#include "covey/path.hpp"
#include "covey/route.hpp"

namespace covey {

// A flyer is a ball of its body's radius, and its position is the ball's centre.
struct Flight {
  double low = 2, high = 30;    // the band of heights that its centre keeps to
  double climb = 45;            // degrees: its steepest angle up or down
  bool follows_ground = false;  // the band is measured from the lowest ground under it, and not from y = 0
  double least_speed = 0;       // above 0 it cannot hover, and circles where another would stop
  double surface = kUnlimited;  // the height of the water's surface, which the whole ball stays under
  // A flock that has landed takes off when an agent comes this near to a member. With 0 it never does.
  double scare_distance = 0;
  double calm_seconds = 8;  // for which nobody must have been that near, before it lands again
  bool operator==(const Flight&) const = default;
};

Status validate(const Flight& flight);

struct AirPathRequest {
  Vec3 start, goal;  // each is moved into the band and out of solids, if need be
  Body body = {};    // its radius, run_speed and visibility count
  // A leg may be steeper than `climb`. It then counts as the spiral that gains its height.
  Flight flight = {};
  // When the goal cannot be reached, give the path to the nearest point that was.
  bool allow_partial = false;
  Vector<Threat> threats = {};
  double caution = 100;  // seconds that one unit of hazard from those is worth
};

// One query, advanced by a count of work, as a PathSearch is. It answers for the map as it was at `start`.
class AirPathSearch {
 public:
  AirPathSearch();
  AirPathSearch(AirPathSearch&& other) noexcept;
  AirPathSearch& operator=(AirPathSearch&& other) noexcept;
  ~AirPathSearch();

  Status start(const Map& map, const AirPathRequest& request);
  // Returns true once the search has ended.
  bool advance(std::uint64_t work = kAllWork);
  std::uint64_t work_done() const;

  // Once ended. ErrorCode::no_route names the nearest point that was reached.
  Status status() const;
  const Path& path() const;

 private:
  struct State;
  Owned<State> state_;
};

Result<Path> find_air_path(const Map& map, const AirPathRequest& request);
// Its risk from the request's threats, for one that sets out at `time` on their clock and flies at full speed.
Result<Route> score_air_path(const Map& map, const Path& path, const AirPathRequest& request, double time = 0);

// The point itself if a flyer fits there, and else a place near it that is in the band and clear of every solid.
Result<Vec3> nearest_air_point(const Map& map, Vec3 point, const Body& body = {}, const Flight& flight = {});
// Whether a flyer can go straight between two points and touch no solid. The band is not looked at.
Result<bool> air_line_is_clear(const Map& map, Vec3 from, Vec3 to, const Body& body = {});
// Whether the threat, at `time`, sees a flyer whose centre is at `position`.
Result<bool> sees_flyer(const Map& map, const Threat& threat, double time, Vec3 position, const Body& body = {});

}  // namespace covey
