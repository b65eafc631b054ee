// Stores a run: the world's snapshot, and what has been counted so far.
#include <cmath>

#include "base/bytes.hpp"
#include "base/errors.hpp"
#include "io/scene/run_state.hpp"

namespace covey {

template <class Archive> void fields(Archive& archive, Like<GroupSummary> auto& tally) {
  archive(tally.members, tally.arrived, tally.hit, tally.strikes, tally.replans, tally.mean_arrival,
          tally.last_arrival);
}

namespace {

constexpr Envelope kEnvelope = {"COVEYRUN", "saved run", 1};

// Of all that a run reads from its scene once it has started.
std::uint64_t cast_hash(const Scene& scene) {
  ByteWriter writer;
  writer(scene.step, scene.hits);
  for (const Threat& threat : scene.threats) writer(threat.name);
  for (const SceneGroup& group : scene.groups) {
    writer(group.def.name, group.def.kind, group.order.type, std::uint64_t{group.members.size()});
  }
  return hash_bytes(writer.bytes());
}

template <class Archive, class State> void progress_fields(Archive& archive, State& state) {
  archive(state.seed, state.steps, state.agents, state.groups, state.threats, state.settled, state.hazards,
          state.tallies);
}

}  // namespace

Vector<std::uint8_t> SceneRun::save() const {
  ByteWriter writer = kEnvelope.begin();
  writer(cast_hash(*state_->scene));
  writer.raw(state_->world.save());
  progress_fields(writer, *state_);
  return Envelope::seal(std::move(writer));
}

Result<SceneRun> SceneRun::resume(const Scene& scene, const Map& map, std::span<const std::uint8_t> saved,
                                  const RunOptions& options) {
  COVEY_TRY(check_range("seconds", options.seconds.value_or(scene.seconds), 0, kMaxSceneSeconds));
  COVEY_TRY(check_range("step", scene.step, kLeastSceneStep, kMaxStepSeconds));
  const Result<Envelope::Opened> opened = kEnvelope.open(saved);
  COVEY_TRY(opened);
  ByteReader reader(opened->payload);
  std::uint64_t cast = 0;
  Vector<std::uint8_t> snapshot;
  reader(cast);
  reader.raw(snapshot);
  if (cast != cast_hash(scene)) {
    return bad_input("the run was saved with other groups, threats, `step` or `hits` than those of ", scene.source);
  }
  Result<World> world = World::restore(map, snapshot, world_def(scene, options));
  COVEY_TRY(world);
  auto state = std::make_unique<State>(scene, *std::move(world), options);
  progress_fields(reader, *state);
  state->index_members();

  bool sound = reader.ok() && reader.at_end() && state->groups.size() == scene.groups.size() &&
               state->tallies.size() == scene.groups.size() && state->threats.size() == scene.threats.size() &&
               state->hazards.size() == state->squad_agents.size();
  std::size_t agents = 0;
  for (std::size_t i = 0; sound && i < scene.groups.size(); ++i) {
    agents += scene.groups[i].members.size();
    sound = state->tallies[i].members == scene.groups[i].members.size();
  }
  if (!sound || state->agents.size() != agents || state->settled.size() != agents) {
    return bad_input("the saved run is damaged: its counts do not match the scene");
  }
  return SceneRun(std::move(state));
}

}  // namespace covey
