// The module's one entry: a call by name, with JSON in and JSON out.
#include <emscripten/emscripten.h>

#include <memory>

#include "level_files.hpp"
#include "session.hpp"

namespace covey::wasm {
namespace {

Result<Json> open(Arguments& arguments) {
  std::string text;
  std::string name = "scene";
  RunOptions options;
  Json files = Json::object();
  arguments.need("text", text);
  arguments.get("name", name);
  arguments.get("seconds", options.seconds);
  arguments.get("seed", options.seed);
  arguments.get("files", files);
  COVEY_TRY(arguments.status());

  Result<Scene> scene = parse_scene(text, name, [&](const std::string& file, const LevelOptions& level_options) {
    return level_in_files(files, file, level_options);
  });
  COVEY_TRY(scene);
  const Result<Map> map = bake_with_recast(scene->level, bake_options(*scene), scene->recast);
  if (!map) return error_at(name, map.error());
  COVEY_TRY(place_members(*scene, *map));
  scene->seed = options.seed.value_or(scene->seed);

  auto session = std::make_unique<Session>(Session{*std::move(scene)});
  Result<SceneRun> run = SceneRun::start(session->scene, *map, options);
  COVEY_TRY(run);
  session->run = *std::move(run);
  return Json(reinterpret_cast<std::uintptr_t>(session.release()));
}

Result<Json> answer(Session* session, std::string_view name, std::string_view text) {
  const Json object = Json::parse(text, nullptr, false);
  if (!object.is_object()) return bad_input("the arguments must be one JSON object, in valid Unicode");
  Arguments arguments(object);
  if (name == "open") return open(arguments);
  if (name == "readLevel") return read_flat_level(arguments);
  if (name == "describeLevel") return describe_level(arguments);
  if (name == "close") {
    delete session;
    return Json();
  }
  for (const std::span<const NamedCall> calls : {run_calls(), query_calls(), change_calls(), opponent_calls()}) {
    for (const NamedCall& named : calls) {
      if (named.name == name) return named.call(*session, arguments);
    }
  }
  return bad_input("there is no call named " + std::string(name));
}

Json reply(Result<Json> outcome) {
  if (outcome) return {{"value", *std::move(outcome)}};
  const Error& error = outcome.error();
  return {{"code", name_of(error.code)}, {"message", error.message.c_str()}};
}

}  // namespace

// The reply lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* covey_call(Session* session, const char* name, const char* arguments) {
  static std::string text;
  text = json_text(reply(answer(session, name, arguments)));
  return text.c_str();
}

}  // namespace covey::wasm
