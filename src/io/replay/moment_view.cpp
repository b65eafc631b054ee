// What threats, squads and observers are about at one time.
#include <algorithm>

#include "covey/names.hpp"
#include "io/replay/views.hpp"
#include "io/scene/sightings.hpp"

namespace covey::replay {
namespace {

constexpr double kBeliefParts = 4095;  // of the greatest chance, to which a cell's is rounded up

std::optional<Vec3> position_of(const World& world, const Enemy& enemy) {
  if (enemy.threat) {
    if (const Result<ThreatPose> pose = world.threat_pose(enemy.threat)) return pose->position;
  } else if (enemy.agent) {
    if (const Result<AgentState> agent = world.agent(enemy.agent)) return agent->position;
  }
  return {};
}

Json enemy_view(const Enemy& enemy) {
  return enemy.threat ? Json{{"threat", enemy.threat.index}} : Json{{"agent", enemy.agent.index}};
}

void add_plan(const World& world, AgentId agent, Json& member) {
  const Vector<Waypoint> plan = *world.plan(agent);
  member["plan"] = list_of(plan, [](const Waypoint& step) {
    return Json{hundredths(step.position.x), hundredths(step.position.z), name_of(step.gait), hundredths(step.wait)};
  });
  if (std::any_of(plan.begin(), plan.end(), [](const Waypoint& step) { return step.position.y != 0; }))
    member["planHeights"] = list_of(plan, [](const Waypoint& step) { return hundredths(step.position.y); });
}

Json member_view(const World& world, const MemberReport& member) {
  Json view = {{"agent", member.agent.index},
               {"activity", name_of(member.activity)},
               {"reservation", member.has_reservation ? xz(member.reservation) : Json()},
               {"target", Json()}};
  add_plan(world, member.agent, view);
  if (member.has_reservation && member.reservation.y != 0) view["reservationHeight"] = hundredths(member.reservation.y);
  if (member.manoeuvre != Manoeuvre::none) view["manoeuvre"] = name_of(member.manoeuvre);
  if (member.suppression > 0) view["suppression"] = hundredths(member.suppression);
  if (const auto target = position_of(world, member.target); target && member.activity == Activity::firing) {
    view["target"] = xz(*target);
    view["firesAt"] = enemy_view(member.target);
  }
  return view;
}

Json squad_view(const World& world, GroupId group, const SquadReport& report) {
  Json sightings = Json::array();
  for (const Sighting& sighting : report.sightings) {
    if (const auto from = position_of(world, sighting.enemy))
      sightings.push_back({{"from", xz(*from)}, {"agent", sighting.agent.index}, {"aim", hundredths(sighting.aim)}});
  }
  const Judgement& judgement = report.judgement;
  return {{"group", group.index},
          {"decision", title_of(name_of(judgement.decision))},
          {"reason", judgement.reason},
          {"own", hundredths(judgement.own_strength)},
          {"enemy", hundredths(judgement.enemy_strength)},
          {"members", list_of(report.members, [&](const MemberReport& member) { return member_view(world, member); })},
          {"sightings", sightings}};
}

Json sighting_view(const WorldSighting& sighting) {
  Json view = {{"by", enemy_view(sighting.watcher)}, {"agent", sighting.agent.index}};
  if (sighting.aim) view["aim"] = hundredths(*sighting.aim);
  if (sighting.awareness) view["awareness"] = hundredths(*sighting.awareness);
  return view;
}

Json watcher_view(const World& world, AgentId agent) {
  Json view = {{"agent", agent.index}, {"look", xz(world.agent(agent)->look)}};
  if (const Result<GuardReport> guard = world.guard(agent)) view["state"] = name_of(guard->state);
  Vector<Awareness> targets;
  if (!world.known_targets(agent, targets)) return view;
  view["knows"] = list_of(targets, [](const Awareness& target) {
    return Json{{"agent", target.agent.index},
                {"awareness", hundredths(target.level)},
                {"visible", target.visible},
                {"lastAt", target.known ? xyz(target.position) : Json()}};
  });
  return view;
}

Json belief_view(GroupId group, const Vector<BeliefCell>& cells) {
  double greatest = 0;
  for (const BeliefCell& cell : cells) greatest = std::max(greatest, cell.chance);
  Json view = point_columns(cells, [](const BeliefCell& cell) { return cell.position; });
  view["group"] = group.index;
  view["side"] = hundredths(cells.front().side);
  view["weights"] =
      column_of(cells, [&](const BeliefCell& cell) { return std::ceil(kBeliefParts * cell.chance / greatest); });
  return view;
}

Json threat_poses(const World& world, std::span<const ThreatId> threats) {
  Json poses = Json::array();
  for (const ThreatId id : threats) {
    const Result<ThreatPose> pose = world.threat_pose(id);
    poses[id.index] =
        pose ? Json{{"at", xz(pose->position)}, {"y", hundredths(pose->position.y)}, {"facing", xz(pose->facing)}}
             : Json();
  }
  return poses;
}

Json open_doors(const Map& map) {
  Json open = Json::array();
  const Vector<DoorId> doors = map.doors();
  for (std::size_t door = 0; door < doors.size(); ++door) {
    if (map.door(doors[door])->open) open.push_back(door);
  }
  return open;
}

}  // namespace

Json moment_view(const World& world, double time, std::span<const GroupId> groups, std::span<const ThreatId> threats) {
  Json view = {{"time", hundredths(time)},
               {"threats", threat_poses(world, threats)},
               {"openDoors", open_doors(world.map())},
               {"sightings", list_of(sightings_in(world, groups), sighting_view)}};
  for (const char* list : {"counts", "squads", "watchers", "beliefs"}) view[list] = Json::array();
  SquadReport report;
  for (const GroupId group : groups) {
    const Result<GroupDef> def = world.group(group);
    if (!def) continue;
    const Vector<AgentId> members = *world.members(group);
    view["counts"][group.index] = members.size();
    const bool is_squad = static_cast<bool>(world.squad(group, report));
    if (is_squad) view["squads"].push_back(squad_view(world, group, report));
    const bool guards = is_squad && world.order(group)->type == OrderType::guard;
    if (guards || def->observes || (def->team != 0 && (is_squad || def->weapon.hit_rate > 0))) {
      for (const AgentId agent : members) view["watchers"].push_back(watcher_view(world, agent));
    }
    if (!guards) continue;
    if (const Vector<BeliefCell> cells = *world.belief(group); !cells.empty())
      view["beliefs"].push_back(belief_view(group, cells));
  }
  return view;
}

}  // namespace covey::replay
