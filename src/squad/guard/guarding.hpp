// What guards do about what they notice.
#pragma once

#include "squad/battlefield.hpp"

namespace covey {

// Once in each step.
void keep_guard(const SquadContext& context);
// For the game. `place` is on the mesh.
void force_guard_state(const SquadContext& context, Member& member, GuardState state, Vec3 place);

// Agents observe and are observed under their own ids.
inline ObserverId observer_id(AgentId agent) { return {agent.index, agent.generation}; }
inline TargetId target_id(AgentId agent) { return {agent.index, agent.generation}; }
template <class Tag> AgentId agent_id(Id<Tag> id) { return {id.index, id.generation}; }

// `member` is null for an agent of a flock.
ObserverView observer_view(const GroupDef& def, AgentId agent, Vec3 feet, Vec2 look, double eye_height,
                           const Member* member);

}  // namespace covey
