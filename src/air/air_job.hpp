// One search for a way through the air, from its ends to its smoothed points.
#pragma once

#include "air/cell_search.hpp"
#include "base/common_fields.hpp"
#include "sight/threat_fields.hpp"

namespace covey {

// Its values have been checked, and its threats are settled.
struct AirQuery {
  Vec3 start, goal;
  Body body = {};
  Flight flight = {};
  double margin = 0;  // metres that it would rather keep from edges, and from what a threat sees
  Vector<Threat> threats = {};
  double caution = 0;
};

template <class Archive> void fields(Archive& archive, Like<AirQuery> auto& query) {
  archive("start", query.start);
  archive("goal", query.goal);
  archive("body", query.body);
  archive("flight", query.flight);
  archive("margin", query.margin);
  archive("threats", query.threats);
  archive("caution", query.caution);
}

// It points into itself, so it stays where it is made. It keeps its memory between searches.
class AirJob {
 public:
  AirQuery query;

  AirJob() = default;
  AirJob(const AirJob&) = delete;
  AirJob& operator=(const AirJob&) = delete;

  // Call it once `query` is set.
  void begin(Shared<MapVersion> version);
  // Returns true once it has ended.
  bool advance(Budget& budget);
  void release() { version_ = nullptr; }

  const Shared<MapVersion>& version() const { return version_; }
  const Airspace& space() const { return space_; }
  const AirCosts& costs() const { return costs_; }
  // Once ended. Each leg is straight in the band.
  const Vector<Vec3>& points() const { return points_; }
  bool reaches_goal() const { return reaches_goal_; }

 private:
  enum class Stage : std::uint8_t { start, search, smooth, ended };

  void start(Budget& budget);
  void search(Budget& budget);
  void smooth(Budget& budget);

  Shared<MapVersion> version_;
  Airspace space_;
  AirExposure exposure_, no_exposure_;
  AirCosts costs_;
  CellSearch forward_;
  CellSearch backward_;  // only to find out soon that the goal is shut in
  Stage stage_ = Stage::ended;
  std::uint64_t steps_ = 0;
  bool looks_back_ = false;
  bool reaches_goal_ = false;
  Vector<Vec3> rough_;  // band points
  std::size_t anchor_ = 0, reached_ = 0;
  double rough_cost_ = 0;  // from the anchor to the point that is reached
  Vector<Vec3> points_;
};

}  // namespace covey
