/* The C form of replay.hpp, in covey::io. The rules of the C API are in covey.h. */
#ifndef COVEY_C_REPLAY_H
#define COVEY_C_REPLAY_H

#include "covey/c/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct CoveyReplayDef {
  const char* title;
  const char* description;
  double frame_seconds;
  uint64_t max_bytes;
  CoveyBool always_3d;
} CoveyReplayDef;
CoveyReplayDef covey_default_replay_def(void);

typedef struct CoveyReplayRecorder CoveyReplayRecorder;
CoveyStatus covey_replay_recorder_create(const CoveyReplayDef* def, CoveyReplayRecorder** recorder, CoveyError* error);
void covey_replay_recorder_destroy(CoveyReplayRecorder* recorder);
CoveyStatus covey_replay_recorder_record(CoveyReplayRecorder* recorder, const CoveyWorld* world, CoveyError* error);
/* The bytes of one HTML file. */
CoveyStatus covey_replay_recorder_page(const CoveyReplayRecorder* recorder, CoveyStore* store, CoveyBytes* page,
                                       CoveyError* error);

#ifdef __cplusplus
}
#endif

#endif
