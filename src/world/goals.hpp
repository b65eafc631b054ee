// Puts the goal of an order on the ground, or leaves it where it has none.
#pragma once

#include "covey/group.hpp"
#include "covey/order.hpp"
#include "map/map_view.hpp"

namespace covey {

// As `snap`, but a goal inside the level that has no ground near it is kept, and so is one on top of something that
// has no mesh. Its group then makes for the nearest point that it can reach.
Result<Vec3> place_goal(const MapView& view, const Body& body, AreaFilter filter, std::string_view name, Vec3 goal);

// Whether the points of this order lie in the air.
inline bool is_flown(const GroupDef& group, const Order& order) { return group.flight && !order.land; }
// Puts a point of such an order in the band, and out of solids.
Result<Vec3> place_in_air(const MapVersion& map, const GroupDef& group, std::string_view name, Vec3 point);

// Where a new member starts. One of a flying flock is aloft, on no triangle, unless it `lands` and is given no height
// or that of the ground.
Result<MeshPoint> place_member(const MapVersion& map, const MapView& view, const GroupDef& group, bool lands,
                               std::string_view name, Vec3 point);

}  // namespace covey
