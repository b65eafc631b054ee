// The module's one entry: a call by name, with JSON in and JSON out.
#include <emscripten/emscripten.h>

#include <memory>

#include "session.hpp"

namespace covey::wasm {
namespace {

Result<Json> open(Arguments& arguments) {
  std::string text;
  std::string name = "scene";
  RunOptions options;
  arguments.need("text", text);
  arguments.get("name", name);
  arguments.get("seconds", options.seconds);
  arguments.get("seed", [&](const JsonValue& seed) { seed.read(options.seed.emplace()); });
  COVEY_TRY(arguments.status());

  Result<Scene> scene = parse_scene(text, name, [](const std::string& file, const LevelOptions&) -> Result<Level> {
    return fail(ErrorCode::file, json_string(file), " cannot be opened from WebAssembly; readLevel takes its text");
  });
  COVEY_TRY(scene);
  const Result<Map> map = Map::bake(scene->level, bake_options(*scene));
  if (!map) return inside(map.error(), name, ": ");
  COVEY_TRY(place_members(*scene, *map));
  scene->seed = options.seed.value_or(scene->seed);

  auto session = std::make_unique<Session>(Session{*std::move(scene)});
  Result<SceneRun> run = SceneRun::start(session->scene, *map, options);
  COVEY_TRY(run);
  session->run = *std::move(run);
  return Json(reinterpret_cast<std::uintptr_t>(session.release()));
}

Result<Json> answer(Session* session, std::string_view name, std::string_view text) {
  const Result<JsonDocument> document = parse_json(text);
  COVEY_TRY(document);
  JsonReading reading = {*document};
  const JsonValue root(reading);
  Arguments arguments(root, reading);
  if (name == "open") return open(arguments);
  if (name == "readLevel") return read_level_call(arguments);
  if (name == "close") {
    delete session;
    return Json();
  }
  for (const std::span<const NamedCall> calls : {run_calls(), query_calls(), change_calls()}) {
    for (const NamedCall& named : calls) {
      if (named.name == name) return named.call(*session, arguments);
    }
  }
  return bad_input("there is no call named ", name);
}

Json reply(Result<Json> outcome) {
  constexpr std::array kCodes = {"bad_input", "stale_id", "off_mesh", "no_route", "file"};
  if (outcome) return {{"value", *std::move(outcome)}};
  const Error& error = outcome.error();
  return {{"code", kCodes[static_cast<std::size_t>(error.code)]}, {"message", error.message.c_str()}};
}

}  // namespace

// The reply lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* covey_call(Session* session, const char* name, const char* arguments) {
  static std::string text;
  text = reply(answer(session, name, arguments)).dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.c_str();
}

}  // namespace covey::wasm
