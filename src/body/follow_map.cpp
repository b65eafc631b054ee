// Keeps the bodies on the ground when the map changes.
#include "body/bodies.hpp"
#include "body/changed_ground.hpp"
#include "body/displacement.hpp"

namespace covey {

namespace {

// Where a body that stood at `from` goes, if that is no longer open ground.
std::optional<MeshPoint> ground_after_change(const GroupState& group, const MapView& old, MeshPoint from,
                                             std::span<const MapChange> changes) {
  const NavMesh& mesh = *group.view.mesh;
  const bool floor_is_gone = old.base != group.view.base && ground_at(*old.base, from.position, {}) &&
                             !ground_at(*group.view.base, from.position, {});
  if (floor_is_gone) return ground_after_fall(group, from.position);
  return step_aside(*old.mesh, from, mesh, push_reach(changes, flat(from.position), mesh.radius()), group.def.filter);
}

}  // namespace

void Bodies::view_map(GroupState& group) const {
  group.view = *view_of(*map_, group.def.body);
  group.ground = group.view.ground(group.def.body, group.def.filter, {group.def.costs, group.def.caution});
}

// With no ground, it stays where it is, trapped.
void Bodies::settle(MovingBody& body, const std::optional<MeshPoint>& ground) {
  const bool was_trapped = body.is_trapped();
  const MeshPoint place = ground.value_or(MeshPoint{body.point().position});
  if (flat(place.position) != body.place) sorter_.forget_places();
  body.put(place);
  body.set(MovingBody::on_link, false);
  body.clearance = 0;
  body.set(MovingBody::groundless, body.is_trapped() && !ground_at(*groups_[body.group].view.base, place.position, {}));
  if (body.is_trapped()) stop_trapped(body, !was_trapped);
}

void Bodies::stop_trapped(MovingBody& body, bool is_new) {
  body.velocity = {};
  body.wish = {};
  body.speed = 0;
  if (!is_new) return;
  // In order of agent, as the order in memory is no part of the state.
  const auto later = std::lower_bound(newly_trapped_.begin(), newly_trapped_.end(), body.agent);
  if (later == newly_trapped_.end() || *later != body.agent) newly_trapped_.insert(later, body.agent);
}

// For a body whose triangle is gone.
void Bodies::follow_changes(MovingBody& body, const MapView& old, std::span<const MapChange> changes) {
  const GroupState& group = groups_[body.group];
  const Vec3 position = body.point().position;
  if (body.is_trapped()) return settle(body, ground_for_trapped(group, position));
  const std::optional<MeshPoint> ground = ground_at(*group.view.mesh, position, group.def.filter);
  settle(body, ground ? ground : ground_after_change(group, old, body.point(), changes));
}

// A landing gives way to an obstacle as a body does.
void Bodies::follow_changes(LinkCrossing& crossing, const MapView& old, std::span<const MapChange> changes) {
  MovingBody& body = agent(crossing.agent);
  const GroupState& group = groups_[body.group];
  const std::optional<MeshPoint> old_landing = ground_at(*old.mesh, crossing.to, {});
  if (old_landing && !ground_at(*group.view.mesh, crossing.to, group.def.filter)) {
    if (const auto landing = ground_after_change(group, old, *old_landing, changes)) crossing.to = landing->position;
  }
  body.triangle = group.nearest_ground(crossing.to).triangle;
}

void Bodies::follow_map(Shared<MapVersion> map, std::span<const MapChange> changes) {
  // The old meshes are read until the end.
  const Shared<MapVersion> old_map = std::exchange(map_, std::move(map));
  old_views_.clear();
  for (GroupState& group : groups_) {
    old_views_.push_back(group.view);
    if (group.exists) view_map(group);
  }
  passages_.follow_map(changes);
  const ChangedGround closed(changes, &MapChange::closes);
  for (MovingBody& body : sorted_) {
    if (body.group == kNone || body.is(MovingBody::on_link)) continue;
    const NavMesh& mesh = *groups_[body.group].view.mesh;
    const NavMesh& old_mesh = *old_views_[body.group].mesh;
    const std::uint32_t same = body.is_trapped() ? kNone : mesh.same_triangle(old_mesh, body.triangle);
    const double margin = ChangedGround::margin_for(mesh.radius());
    const bool may_have_new_wall = closed.overlaps(box_around(body.place, std::max(body.clearance, 0.0F) + margin));
    if (same != kNone && !may_have_new_wall) {
      body.triangle = same;
      continue;
    }
    // Which tiles two meshes share depends on their history, so a body that no change is near must end as it would have
    // with its tile shared.
    const float clearance = body.clearance;
    const bool keeps_place = !may_have_new_wall && !body.is_trapped();
    const std::optional<MeshPoint> hinted =
        keeps_place ? mesh.find_hinted(body.point().position, old_mesh.stored_hint(body.triangle)) : std::nullopt;
    if (hinted && mesh.open(hinted->triangle, groups_[body.group].def.filter)) {
      body.triangle = hinted->triangle;
      continue;
    }
    follow_changes(body, old_views_[body.group], changes);
    if (keeps_place && !body.is_trapped()) body.clearance = clearance;
  }
  for (LinkCrossing& crossing : crossings_) follow_changes(crossing, old_views_[agent(crossing.agent).group], changes);
}

void Bodies::change_level(Shared<MapVersion> map) {
  map_ = std::move(map);
  for (GroupState& group : groups_) {
    if (group.exists) view_map(group);
  }
  for (const LinkCrossing& crossing : crossings_) report(LinkEvent::Type::ended, crossing);
  crossings_.clear();
  passages_.clear();
  for (MovingBody& body : sorted_) {
    if (body.group != kNone) settle(body, groups_[body.group].nearest_ground_if_loaded(body.point().position));
  }
}

// Members leave ground that has been closed to them.
void Bodies::apply_filter(std::uint32_t group) {
  const GroupState& state = groups_[group];
  const NavMesh& mesh = *state.view.mesh;
  for_each_walker(group, [&](std::uint32_t member) {
    MovingBody& body = agent(member);
    body.clearance = 0;
    if (body.is(MovingBody::on_link) || state.ground.open(body.triangle)) return;
    const std::optional<MeshPoint> from = ground_at(mesh, body.point().position, {});
    settle(body, from ? step_aside(mesh, *from, mesh, kUnlimited, state.def.filter) : std::nullopt);
  });
  for (const LinkCrossing& crossing : crossings_) {
    MovingBody& body = agent(crossing.agent);
    if (body.group == group) body.triangle = state.nearest_ground(crossing.to).triangle;
  }
}

}  // namespace covey
