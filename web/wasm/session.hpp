// One open scene, and the calls that JavaScript makes on it. src/api/simulation.ts is their typed face.
#pragma once

#include <optional>
#include <vector>

#include "arguments.hpp"
#include "covey/scene.hpp"

namespace covey::wasm {

struct Session {
  Scene scene;  // kept in step with the changes to the run
  std::optional<SceneRun> run = {};
  // What `poses` hands out.
  std::vector<AgentPose> poses = {};
  std::vector<float> positions = {}, headings = {}, velocities = {}, wanted_velocities = {};
  std::vector<std::uint8_t> flags = {};

  World& world() { return run->world(); }
};

using Call = Result<Json> (*)(Session& session, Arguments& arguments);
struct NamedCall {
  std::string_view name;
  Call call;
};

std::span<const NamedCall> run_calls();
std::span<const NamedCall> query_calls();
std::span<const NamedCall> change_calls();
std::span<const NamedCall> opponent_calls();

// The answer of a call that has none but its success.
inline Result<Json> done(const Status& status) {
  COVEY_TRY(status);
  return Json();
}

inline Json point(Vec2 at) { return Json::array({at.x, at.z}); }
inline Json point(Vec3 at) { return Json::array({at.x, at.y, at.z}); }

template <class Items, class Convert> Json list_of(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

}  // namespace covey::wasm
