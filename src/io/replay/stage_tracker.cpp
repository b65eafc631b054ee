#include "io/replay/stage_tracker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "map/map_version.hpp"

namespace covey::replay {
namespace {

bool has_same_regions(const Map& a, const Map& b) {
  const Vector<Region> first = a.regions();
  const Vector<Region> second = b.regions();
  return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                    [](const Region& one, const Region& other) { return one.loaded == other.loaded; });
}

// Obstacles, areas, links and doors that come and go do not count.
bool has_same_bake(const Map& a, const Map& b) {
  return &a.level() == &b.level() && has_same_regions(a, b) && a.version()->changes == b.version()->changes;
}

}  // namespace

void StageTracker::set(const std::string& name, const Json& part, StageParts& changes) {
  std::string text = json_text(part);
  if (std::string& known = parts_[name]; known != text) changes[name] = known = std::move(text);
}

void StageTracker::look(const World& world, StageParts& changes) {
  const Map& map = world.map();
  if (!map_ || map_->version() != map.version()) {
    if (!map_ || !has_same_bake(*map_, map)) look_at_level(map, changes);
    look_at_shapes(map, changes);
    map_ = map;
  }
  for (const ThreatId id : world.threats())
    set(fmt::format("threats/{}", id.index), threat_view(map, *world.threat(id)), changes);
  look_at_groups(world, changes);
}

// Its mesh and cover are those with no added obstacle, since those may move in every frame.
void StageTracker::look_at_level(const Map& map, StageParts& changes) {
  Map bare = map;
  for (const ObstacleId id : map.obstacles()) static_cast<void>(bare.remove_obstacle(id));
  const Vector<Body> bodies = map.bodies();
  const Body body = bodies.empty() ? Body() : bodies.front();
  has_height_ = has_height_ || !is_flat(map, body);
  set("level", level_view(bare, body), changes);
}

void StageTracker::look_at_shapes(const Map& map, StageParts& changes) {
  MapShapes shapes = shapes_of(map);
  if (!shapes_ || shapes_->areas != shapes.areas) set("areas", areas_view(shapes.areas), changes);
  if (!shapes_ || shapes_->links != shapes.links) set("links", links_view(map, shapes.links), changes);
  if (!shapes_ || shapes_->doors != shapes.doors) set("doors", doors_view(map, shapes.doors), changes);
  shapes_ = std::move(shapes);
  const Vector<ObstacleId> added = map.obstacles();
  for (std::size_t i = 0; i < std::max(added.size(), added_obstacles_); ++i)
    set(fmt::format("added/{}", i), i < added.size() ? obstacle_view(map, *map.obstacle(added[i])) : Json(), changes);
  added_obstacles_ = added.size();
}

void StageTracker::look_at_groups(const World& world, StageParts& changes) {
  for (const GroupId id : world.groups()) {
    if (id.index >= most_members_.size()) most_members_.resize(id.index + 1);
    auto& [known_id, most] = most_members_[id.index];
    most = std::max(known_id == id ? most : 0, world.members(id)->size());
    known_id = id;
    const GroupDef def = *world.group(id);
    has_height_ = has_height_ || def.flight;
    set(fmt::format("groups/{}", id.index), group_view(world.map(), def, *world.order(id), most), changes);
  }
}

}  // namespace covey::replay
