// The part of the C API that records replays.
#include "c_api/guard.hpp"
#include "covey/replay.hpp"

namespace covey::c_api {

COVEY_TWIN(ReplayDef, v.title, v.description, v.frame_seconds, v.max_bytes, v.always_3d);

}  // namespace covey::c_api

using namespace covey;
using namespace covey::c_api;

struct CoveyReplayRecorder {
  ReplayRecorder recorder;
};

namespace {

Result<CoveyReplayRecorder*> create_recorder(const ReplayDef& def) {
  COVEY_TRY(validate(def));
  return create(CoveyReplayRecorder{ReplayRecorder(def)});
}

Status record_world(CoveyReplayRecorder& handle, const World& world) {
  handle.recorder.record(world);
  return {};
}

std::string page_of_recorder(const CoveyReplayRecorder& handle) { return handle.recorder.page(); }

}  // namespace

CoveyReplayDef covey_default_replay_def() { return to_c<CoveyReplayDef>(); }

CoveyStatus covey_replay_recorder_create(const CoveyReplayDef* def, CoveyReplayRecorder** recorder, CoveyError* error) {
  return COVEY_GUARDED_CALL(into(recorder), create_recorder, def);
}

void covey_replay_recorder_destroy(CoveyReplayRecorder* recorder) { destroy(recorder); }

CoveyStatus covey_replay_recorder_record(CoveyReplayRecorder* recorder, const CoveyWorld* world, CoveyError* error) {
  return COVEY_GUARDED_CALL(NoAnswer(), record_world, recorder, world);
}

CoveyStatus covey_replay_recorder_page(const CoveyReplayRecorder* recorder, CoveyStore* store, CoveyBytes* page,
                                       CoveyError* error) {
  return COVEY_GUARDED_CALL(into(store, page), page_of_recorder, recorder);
}
