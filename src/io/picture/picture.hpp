// Draws a level from above as SVG, with what threats see, cover, routes and tracks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "covey/cover.hpp"
#include "covey/route.hpp"

namespace covey {

enum class Seen : std::uint8_t { hidden, glimpsed, aimed_at };  // aimed at: a threat's aim is at least a half

// Its state holds from this point to the next.
struct TrackPoint {
  Vec2 position;
  Seen seen = Seen::hidden;
  bool crouched = false;
};

struct PictureRoute {
  std::string label;
  Route route;
  Body body;
};

// The agents of one group at the end of a run, and how they got there.
struct PictureGroup {
  std::string name;
  bool squad = false;
  std::vector<std::vector<TrackPoint>> tracks = {};
  struct Member {
    Vec2 position, heading;
    bool leader = false;
  };
  std::vector<Member> members = {};
  std::vector<Vec2> hits = {};
  std::vector<std::pair<Vec2, Vec2>> strikes = {};  // from the striker to its target
  std::optional<Vec2> goal = {};
};

struct Picture {
  std::string title;
  Body body = {};
  std::optional<Box2> view = {};  // the whole level unless set
  bool mesh = false;
  bool cover_edges = false;
  Vector<Threat> threats = {};
  double time = 0;  // at which threats are shown, and routes set out
  std::vector<PictureRoute> routes = {};
  bool side_by_side = false;  // each route gets a panel, with a strip of its exposure over time
  std::optional<CoverRequest> search = {};
  Vector<CoverPoint> cover = {};
  std::vector<PictureGroup> groups = {};
};

// Follows the threats' aim at one body, to colour its track.
class AimWatch {
 public:
  // The body has spent `seconds` here, up to `time`.
  Seen look(const Map& map, const Vector<Threat>& threats, const Body& body, Vec3 position, Gait gait, double time,
            double seconds);

 private:
  std::vector<double> aims_;
};

std::string draw_svg(const Map& map, const Picture& picture);

}  // namespace covey
