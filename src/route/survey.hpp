// What the stages of one plan share, and the division of a leg into stretches.
#pragma once

#include "route/traveller.hpp"

namespace covey {

using Polyline = Vector<MeshWaypoint>;

struct Survey {
  const RouteRequest* request = nullptr;
  MapView view;
  Ground ground;
  MeshPoint start, goal;
  Danger danger;
  Traveller traveller;
  Timing timing = Timing::never;
  double spacing = 2;           // metres between the lattice's nodes; every other stride scales with it
  double longest = kUnlimited;  // metres that the route may be
  Vector<Crossing> crossings;   // of the last leg that trace() followed

  // Returns whether the straight way is open.
  bool trace(const MeshWaypoint& from, MeshPoint to);
  // Both are for the leg that was last traced, and shares run from 0 to 1.
  MeshPoint point_on(const MeshWaypoint& from, MeshPoint to, double share) const;
  float effort(const MeshWaypoint& from, MeshPoint to, double begin, double end) const;

  // Appends a leg's stretches, none longer than `longest_stretch` metres. Returns false if the way is blocked.
  // `ends` has the glare at each end, where that is already known.
  bool divide(const MeshWaypoint& from, MeshPoint to, float time, double stride, double longest_stretch,
              Vector<Stretch>& stretches, std::array<const Glare*, 2> ends = {});

  double leg_length(const MeshWaypoint& from, MeshPoint to) const {
    return flat_distance(from.at.position, to.position);
  }
  bool arrived(MeshPoint place) const {
    return flat_distance(place.position, goal.position) <= request->within &&
           (view.mesh->same_floor(place.position, goal.position) || view.mesh->joins(place, goal));
  }
};

}  // namespace covey
