// The poses of a world's agents, for one frame of a replay.
#include <algorithm>

#include "base/maths.hpp"
#include "base/random.hpp"
#include "covey/replay.hpp"
#include "io/replay/views.hpp"

namespace covey {

std::uint8_t pose_flags(const AgentPose& pose) {
  constexpr std::uint8_t kWalking = 1, kCrouched = 2, kLeader = 4, kArrived = 8, kAlive = 16, kAloft = 32;
  if (!pose.alive) return 0;
  std::uint8_t flags = kAlive;
  if (pose.gait == Gait::walk) flags |= kWalking;
  if (pose.gait == Gait::crouch) flags |= kCrouched;
  if (pose.leader) flags |= kLeader;
  if (pose.arrived) flags |= kArrived;
  if (pose.flight.aloft) flags |= kAloft;
  return flags;
}

namespace replay {
namespace {

struct Roster {
  std::uint32_t group;
  bool is_whole;  // other parts of a frame name its members
  Vector<AgentId> members;
};

struct ShownAgent {
  std::uint32_t number, group;
  AgentPose pose;
};

// The most members that any flock may show, so that all together fit the limit.
std::size_t flock_quota(const std::vector<Roster>& rosters) {
  std::vector<std::size_t> sizes;
  std::size_t room = kMaxReplayAgents;
  for (const Roster& roster : rosters) {
    if (roster.is_whole) {
      room -= std::min(room, roster.members.size());
    } else {
      sizes.push_back(roster.members.size());
    }
  }
  std::sort(sizes.begin(), sizes.end());
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const std::size_t share = room / (sizes.size() - i);
    if (sizes[i] > share) return std::max<std::size_t>(share, 1);
    room -= sizes[i];
  }
  return kMaxReplayAgents;
}

// By a rank that never changes, so that the same agents stay in the sample as others come and go.
void keep_sample(Vector<AgentId>& members, std::size_t count) {
  if (members.size() <= count) return;
  const auto ranks_before = [](AgentId a, AgentId b) { return scramble(a.index) < scramble(b.index); };
  std::nth_element(members.begin(), members.begin() + static_cast<std::ptrdiff_t>(count), members.end(), ranks_before);
  members.resize(count);
}

std::vector<ShownAgent> agents_to_show(const World& world) {
  std::vector<Roster> rosters;
  for (const GroupId group : world.groups()) {
    const GroupDef def = *world.group(group);
    rosters.push_back(
        {group.index, def.kind == GroupKind::squad || def.team != 0 || def.observes, *world.members(group)});
  }
  const std::size_t quota = flock_quota(rosters);
  std::vector<ShownAgent> shown;
  for (Roster& roster : rosters) {
    if (!roster.is_whole) keep_sample(roster.members, quota);
    for (const AgentId agent : roster.members) shown.push_back({agent.index, roster.group});
  }
  std::sort(shown.begin(), shown.end(), [](const ShownAgent& a, const ShownAgent& b) { return a.number < b.number; });
  for (ShownAgent& agent : shown) world.copy_poses({&agent.pose, 1}, agent.number);
  return shown;
}

}  // namespace

Json agent_columns(const World& world) {
  const std::vector<ShownAgent> shown = agents_to_show(world);
  std::uint32_t next_number = 0;
  Json columns = point_columns(shown, [](const ShownAgent& agent) { return agent.pose.position; });
  columns["skipped"] = column_of(
      shown, [&](const ShownAgent& agent) { return agent.number - std::exchange(next_number, agent.number + 1); });
  columns["groups"] = column_of(shown, [](const ShownAgent& agent) { return agent.group; });
  columns["degrees"] = column_of(shown, [](const ShownAgent& agent) {
    return std::round(maths::angle_of(agent.pose.heading) * 180 / maths::kPi);
  });
  columns["flags"] = column_of(shown, [](const ShownAgent& agent) { return pose_flags(agent.pose); });
  return columns;
}

}  // namespace replay
}  // namespace covey
