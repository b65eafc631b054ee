// Turns a street map's coordinates into metres.
#include "base/maths.hpp"
#include "base/vec.hpp"
#include "io/levels/flat/map_features.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr double kMargin = 10;              // metres of ground round the features
constexpr double kEarthRadius = 6'378'137;  // WGS 84
constexpr double kEccentricitySquared = 0.00669437999014;
constexpr double kMetresInDegree = 111'000;  // about

template <class Visit> void for_each_point(Vector<MapFeature>& features, Visit visit) {
  for (MapFeature& feature : features) {
    for (Ring& ring : feature.rings) std::for_each(ring.begin(), ring.end(), visit);
  }
}

// Which features the level must reach over.
enum class Extent : std::uint8_t { all, walls };

Box2 box_of(const Vector<MapFeature>& features, Extent extent) {
  Box2 box = kEmptyBox;
  for (const MapFeature& feature : features) {
    const Meaning::Kind kind = feature.meaning.kind;
    if (extent == Extent::walls ? kind != Meaning::wall : kind == Meaning::gate) continue;
    for (const Ring& ring : feature.rings) {
      for (const Vec2 point : ring) box = including(box, point);
    }
  }
  return box;
}

// A sinusoidal projection round a point, with the ellipsoid's radii there.
void project_degrees(Vector<MapFeature>& features, Vec2 middle, LogHook log) {
  const double sine = maths::sin(maths::radians(middle.z));
  const double flattening = 1 - kEccentricitySquared * sine * sine;
  const double across = kEarthRadius / std::sqrt(flattening);
  const double along = across * (1 - kEccentricitySquared) / flattening;
  for_each_point(features, [&](Vec2& point) {
    point = {maths::radians(point.x - middle.x) * across * maths::cos(maths::radians(point.z)),
             maths::radians(point.z - middle.z) * along};
  });
  notify(log, "[0, 0] is at longitude ", middle.x, " and latitude ", middle.z, "; east is +x and north is -z");
}

bool is_mercator(std::string_view crs) {
  return is_among(crs.substr(crs.find_last_of(":/") + 1), "3857 900913 102100 102113");
}

// No grid in metres has a town within 180 m of its origin, so small numbers on any registered system are degrees.
bool may_be_degrees(std::string_view crs) {
  const auto holds = [&](std::string_view word) { return crs.find(word) != std::string_view::npos; };
  return crs.empty() ||
         (!is_mercator(crs) && (holds("epsg") || holds("crs") || holds("esri") || holds("wgs") || holds(":4")));
}

double longer_side(Box2 box) { return std::max(box.max.x - box.min.x, box.max.z - box.min.z); }

}  // namespace

Result<Box2> project(Vector<MapFeature>& features, const Json& crs, const LevelOptions& options) {
  const std::string name = lower_case(text_of(member(crs, "properties"), "name"));
  const Box2 given = box_of(features, Extent::all);
  const Box2 globe = {{-180, -90}, {180, 90}};
  if (given == kEmptyBox) return bad_input("it has no polygon, and no line that is a barrier, a road or a river");
  const bool is_degrees = contains(globe, given.min) && contains(globe, given.max) && may_be_degrees(name);
  if (is_degrees && given.min.x < -179 && given.max.x > 179)
    for_each_point(features, [](Vec2& point) { point.x += point.x < 0 ? 360 : 0; });

  // An export of a town holds the whole of each river or wood that touches it.
  const double metres = longer_side(box_of(features, Extent::all)) * (is_degrees ? kMetresInDegree : 1) * options.scale;
  const Box2 walls = box_of(features, Extent::walls);
  const bool is_too_wide = metres > kMaxLevelSide && walls != kEmptyBox && walls != box_of(features, Extent::all);
  const Extent extent = is_too_wide && !options.old_reading ? Extent::walls : Extent::all;
  if (extent == Extent::walls) notify(options.log, "some features reach too far, so the level ends round the walls");

  double scale = options.scale;
  const Box2 box = box_of(features, extent);
  if (is_degrees) {
    project_degrees(features, lerp(box.min, box.max, 0.5), options.log);
  } else if (is_mercator(name)) {
    // Web Mercator's metres are true only at the equator.
    const double stretch = maths::exp((box.min.z + box.max.z) / 2 / kEarthRadius);
    scale *= 2 / (stretch + 1 / stretch);
  } else {
    notify(options.log, "the coordinates are not longitude and latitude, so each unit is ", scale, " m; north is -z");
  }
  for_each_point(features, [&](Vec2& point) { point = {point.x * scale, -point.z * scale}; });

  const Box2 bounds = grown(box_of(features, extent), kMargin);
  if (!is_degrees || longer_side(bounds) <= kMaxLevelSide) return bounds;
  const Vec2 size = bounds.max - bounds.min;
  return bad_input("as longitude and latitude it spans ", size.x, " by ", size.z, " m, past the limit of ",
                   kMaxLevelSide, R"( m a side; if it is in metres, add "crs": {"properties": {"name": "local"}})");
}

}  // namespace covey::levels
