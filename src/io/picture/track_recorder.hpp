// Gathers the tracks of a run for its picture.
#pragma once

#include "covey/scene.hpp"
#include "io/picture/picture.hpp"

namespace covey {

class TrackRecorder {
 public:
  TrackRecorder(const Scene& scene, const SceneRun& run);

  // After the start, and after each frame.
  void record(const SceneRun& run);
  Picture picture(const SceneRun& run) const;

 private:
  struct Followed {
    std::uint32_t agent = 0, group = 0;
    AimWatch watch = {};
    std::vector<TrackPoint> track = {};
    bool hit = false;
  };

  void note_strike(const SceneRun& run, const Event& event);

  const Scene& scene_;
  double least_move_;  // metres between the points of a track
  std::vector<Followed> followed_;
  std::vector<PictureGroup> groups_;  // only their strikes
};

}  // namespace covey
