// One open scene, and the calls that JavaScript makes on it. src/api/simulation.ts is their typed face.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "base/errors.hpp"
#include "covey/scene.hpp"
#include "io/scene/json_reader.hpp"

namespace covey::wasm {

using Json = nlohmann::json;

struct Session {
  Scene scene;  // kept in step with the changes to the run
  std::optional<SceneRun> run = {};
  // What `poses` hands out.
  std::vector<AgentPose> poses = {};
  std::vector<float> positions = {}, headings = {};
  std::vector<std::uint8_t> flags = {};

  World& world() { return run->world(); }
};

// The keys of one call. Read them all, and then ask for the `status` before acting on any.
class Arguments : public JsonObject {
 public:
  Arguments(const JsonValue& root, const JsonReading& reading) : JsonObject(root), reading_(reading) {}

  // A place in one of the scene's lists; 0 after a fault.
  std::uint32_t index(std::string_view key, std::size_t count) {
    std::uint32_t place = 0;
    need(key, [&](const JsonValue& value) {
      value.read(place);
      if (place >= count) value.refuse(join("the scene has ", count, ", numbered from 0, so ", place, " names none"));
    });
    return place < count ? place : 0;
  }

  bool failed() const { return reading_.fault.has_value(); }
  Status status() const {
    finish();
    return failed() ? Status(*reading_.fault) : Status();
  }

 private:
  const JsonReading& reading_;
};

using Call = Result<Json> (*)(Session& session, Arguments& arguments);
struct NamedCall {
  std::string_view name;
  Call call;
};

std::span<const NamedCall> run_calls();
std::span<const NamedCall> query_calls();
std::span<const NamedCall> change_calls();
// Needs no session.
Result<Json> read_level_call(Arguments& arguments);

inline Json point(Vec2 at) { return Json::array({at.x, at.z}); }
inline Json point(Vec3 at) { return Json::array({at.x, at.y, at.z}); }

template <class Items, class Convert> Json list_of(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

}  // namespace covey::wasm
