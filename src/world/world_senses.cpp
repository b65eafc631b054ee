// What a world's agents notice, and the game's calls about noises, shots and guards.
#include "air/shapes.hpp"
#include "squad/guard/guarding.hpp"
#include "world/world_state.hpp"

namespace covey {
namespace {

constexpr double kShotPassMetres = 2;  // within which the game's shot suppresses

EventType event_type_of(NoticeType type) {
  if (type == NoticeType::spotted) return EventType::spotted;
  if (type == NoticeType::lost) return EventType::lost;
  return type == NoticeType::told ? EventType::told : EventType::suspicious;
}

Status check_guard(const WorldState& world, AgentId id) {
  if (!world.agents.holds(id)) return stale("agent", id);
  if (world.bodies.group(world.bodies.agent(id.index).group).order.type == OrderType::guard) return {};
  return bad_input("agent ", id.index, " is not a guard: its group has another order");
}

}  // namespace

bool WorldState::observes(std::uint32_t group) const {
  const GroupState& state = bodies.group(group);
  return state.members > 0 && (state.def.observes || state.order.type == OrderType::guard);
}

bool WorldState::any_observes() const {
  for (std::uint32_t group = 0; group < bodies.group_limit(); ++group) {
    if (observes(group)) return true;
  }
  return false;
}

std::uint64_t WorldState::sense(double seconds, std::uint64_t work) {
  observer_views.clear();
  target_views.clear();
  notices.clear();
  const std::uint32_t group_count = any_observes() ? bodies.group_limit() : 0;
  for (std::uint32_t group = 0; group < group_count; ++group) {
    const GroupDef& settings = bodies.group(group).def;
    if (settings.team == 0 && !observes(group)) continue;
    // A squad's members are in the order of its bodies.
    const Member* member = is_squad(group) ? squads.find(group)->members.data() : nullptr;
    bodies.for_each_member(group, [&](std::uint32_t agent) {
      const Member* own = member != nullptr ? member++ : nullptr;
      const MovingBody& body = bodies.agent(agent);
      if (body.is(MovingBody::groundless)) return;
      const AgentId id = agents.id_at(agent);
      const Vec3 feet = body.point().position;
      const Gait gait = gait_of(body, own);
      const Posture posture = gait == Gait::crouch ? Posture::crouch : Posture::stand;
      const Body& shape = bodies.group(group).shape_of(body);
      if (observes(group))
        observer_views.push_back(observer_view(settings, id, feet, look_of(body, own), shape.head_height(gait), own));
      if (settings.team != 0)
        target_views.push_back({target_id(id), feet, wide(body.velocity), posture, &shape, settings.team});
    });
  }
  notices.reserve(2 * observer_views.size());
  noises.reserve(groups.size());  // one for the gunfire of each
  const std::uint64_t spent =
      observers.step({*bodies.map(), time, seconds, observer_views, target_views, notices, &noises}, work);
  for (const Notice& notice : notices) {
    events.push_back({.type = event_type_of(notice.type),
                      .time = time,
                      .group = group_ids[bodies.agent(notice.observer.index).group],
                      .agent = agent_id(notice.observer),
                      .other = agent_id(notice.target),
                      .position = notice.position});
  }
  return spent;
}

Status World::make_noise(const Noise& noise) {
  COVEY_TRY(validate(noise));
  state_->observers.add_noise(noise);
  return {};
}

Status World::report_shot(Vec3 from, Vec3 to, std::uint32_t team) {
  WorldState& world = *state_;
  COVEY_TRY(check_point("from", from));
  COVEY_TRY(check_point("to", to));
  world.new_shots.push_back({from, to, team});
  const Shared<MapVersion> version = world.map.version();
  const auto in_the_air = [&](Vec3 point) {
    return point.y == kOnGround ? raised(settle(*version, point), Body().stand_height) : point;
  };
  from = in_the_air(from);
  to = in_the_air(to);
  for (std::uint32_t group = 0; group < world.bodies.group_limit(); ++group) {
    const GroupDef& def = world.bodies.group(group).def;
    if ((def.team == 0 && def.kind != GroupKind::squad) || (team != 0 && def.team == team)) continue;
    world.bodies.for_each_member(group, [&](std::uint32_t agent) {
      const MovingBody& body = world.bodies.agent(agent);
      const Vec3 chest = raised(body.point().position, world.bodies.group(group).shape_of(body).crouch_height);
      if (distance(chest, nearest_on_segment(from, to, chest)) <= kShotPassMetres)
        world.foe_records.suppress({.agent = world.agents.id_at(agent)}, Fighting().suppression, world.time);
    });
  }
  return {};
}

std::span<const Noise> World::noises() const { return state_->noises; }
std::span<const ReportedShot> World::reported_shots() const { return state_->shots; }

Status World::known_targets(AgentId id, Vector<Awareness>& known) const {
  const WorldState& world = *state_;
  if (!world.agents.holds(id)) return stale("agent", id);
  if (!world.observes(world.bodies.agent(id.index).group))
    return bad_input("agent ", id.index, " does not observe: its group neither guards nor has `observes`");
  known.clear();
  const Mind* mind = world.observers.find(observer_id(id));
  if (mind == nullptr) return {};
  for (const Track& track : mind->tracks) known.emplace_back(track.report()).agent = agent_id(track.target);
  return {};
}

Result<GuardReport> World::guard(AgentId id) const {
  const WorldState& world = *state_;
  COVEY_TRY(check_guard(world, id));
  const MovingBody& body = world.bodies.agent(id.index);
  const std::optional<Guard>& guard = world.squads.member(body.group, id)->guard;
  if (!guard) return GuardReport{.place = body.point().position};
  GuardReport report = {guard->state, world.time - guard->since, guard->place, guard->target};
  report.cuts_off = guard->cuts_off && guard->has_goal;
  if (const Mind* mind = world.observers.find(observer_id(id))) {
    for (const Track& track : mind->tracks) report.awareness = std::max(report.awareness, track.level);
  }
  return report;
}

Status World::set_guard_state(AgentId id, GuardState state, Vec3 place) {
  WorldState& world = *state_;
  COVEY_TRY(check_guard(world, id));
  if (state > GuardState::returning) return bad_input("state: ", static_cast<int>(state), " is no state");
  const std::uint32_t group = world.bodies.agent(id.index).group;
  if (state != GuardState::calm && state != GuardState::returning) {
    const Result<MapView> view = world.newest_view(group);
    COVEY_TRY(view);
    const Result<MeshPoint> ground = snap(*view, "place", place, world.bodies.group(group).def.filter);
    COVEY_TRY(ground);
    place = ground->position;
  }
  COVEY_TRY(world.follow_map());
  // A world raises no event for what the game itself does.
  Vector<Event> unreported;
  const Vector<GroupId> groups(group + 1);
  const Battlefield field = {
      world.bodies.map(), world.bodies,   {}, groups, unreported, world.time, 0, {}, world.planning,
      world.foe_records,  world.observers};
  world.squads.set_guard_state(field, group, id, state, place);
  return {};
}

Result<Vector<BeliefCell>> World::belief(GroupId id) const {
  if (!state_->groups.holds(id)) return stale("group", id);
  const Squad* squad = state_->squads.find(id.index);
  if (squad == nullptr) return bad_input("group: is a flock, not a squad");
  // A search is kept through a chase, but its belief then stands still.
  const auto searches = [](const Member& member) {
    return member.guard && member.guard->state == GuardState::searching;
  };
  const bool is_on =
      squad->intruder_search.is_on && std::any_of(squad->members.begin(), squad->members.end(), searches);
  return is_on ? squad->intruder_search.belief.report() : Vector<BeliefCell>();
}

}  // namespace covey
