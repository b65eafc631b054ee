// What a player does that opponents notice.
#include "session.hpp"

namespace covey::wasm {
namespace {

Result<Json> make_noise(Session& session, Arguments& arguments) {
  Noise noise;
  std::uint64_t team = 0;
  arguments.need("position", noise.position);
  arguments.get("radius", noise.radius);
  arguments.get("team", team);
  COVEY_TRY(arguments.status());
  noise.team = static_cast<std::uint32_t>(team);
  return done(session.world().make_noise(noise));
}

Result<Json> report_shot(Session& session, Arguments& arguments) {
  Vec3 from;
  Vec3 to;
  std::uint64_t team = 0;
  arguments.need("from", from);
  arguments.need("to", to);
  arguments.get("team", team);
  COVEY_TRY(arguments.status());
  return done(session.world().report_shot(from, to, static_cast<std::uint32_t>(team)));
}

Result<Json> set_stance(Session& session, Arguments& arguments) {
  Stance stance;
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  arguments.need("posture", stance.posture);
  arguments.get("look", stance.look);
  COVEY_TRY(arguments.status());
  return done(session.world().set_stance(session.run->agents()[index], stance));
}

Result<Json> remove_agent(Session& session, Arguments& arguments) {
  const std::size_t index = arguments.index("agent", session.run->agents().size());
  COVEY_TRY(arguments.status());
  return done(session.world().remove_agent(session.run->agents()[index]));
}

Result<Json> line_of_sight(Session& session, Arguments& arguments) {
  Vec3 eye;
  Vec3 target;
  arguments.need("eye", eye);
  arguments.need("target", target);
  COVEY_TRY(arguments.status());
  const Result<bool> clear = session.world().map().line_of_sight(eye, target);
  COVEY_TRY(clear);
  return Json(*clear);
}

constexpr NamedCall kCalls[] = {{"makeNoise", make_noise},
                                {"reportShot", report_shot},
                                {"setStance", set_stance},
                                {"removeAgent", remove_agent},
                                {"lineOfSight", line_of_sight}};

}  // namespace

std::span<const NamedCall> opponent_calls() { return kCalls; }

}  // namespace covey::wasm
