// Reads GeoJSON (RFC 7946). East is +x and north is -z, so a picture has north at the top.
#include "io/levels/flat/documents.hpp"
#include "io/levels/flat/map_features.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr std::size_t kMostLengthNotices = 5;

Result<Ring> read_points(const Json& points, std::size_t least) {
  if (!points.is_array()) return bad_input("coordinates: expected a list of positions, but found ", shown(points));
  Ring ring;
  for (const Json& point : points) {
    if (!point.is_array() || point.size() < 2 || !point[0].is_number() || !point[1].is_number()) {
      return bad_input("coordinates: position ", ring.size(), " is not a list of two or three numbers");
    }
    ring.push_back({point[0].get<double>(), point[1].get<double>()});
    COVEY_TRY(check_point("coordinates", ring.back()));
  }
  if (ring.size() < least) return bad_input("coordinates: needs at least ", least, " positions, not ", ring.size());
  return ring;
}

Result<Vector<Ring>> read_rings(const Json& coordinates, Geometry geometry) {
  Vector<Ring> rings;
  for (std::size_t i = 0; i < (geometry == Geometry::polygon ? coordinates.size() : 1); ++i) {
    Result<Ring> ring = geometry == Geometry::polygon ? read_points(coordinates[i], 3)
                        : geometry == Geometry::line  ? read_points(coordinates, 2)
                                                      : read_points(Json::array({coordinates}), 1);
    COVEY_TRY(ring);
    rings.push_back(*std::move(ring));
  }
  return rings;
}

const char* word_for(Meaning::Kind kind) {
  constexpr std::array kWords = {"nothing", "nothing", "wall", "water", "foliage", "fence",
                                 "hedge",   "area",    "gap",  "gap",   "water"};
  return kWords[kind];
}

class Collector {
 public:
  explicit Collector(const LevelOptions& options) : options_(options) {}

  Vector<MapFeature> features;
  std::size_t unread_lengths = 0;

  Status add(const Json& object, const Tags& tags) {
    const std::string type = lower_case(text_of(object, "type"));
    if (type == "featurecollection") return add_each(object, "features", tags);
    if (type == "geometrycollection") return add_each(object, "geometries", tags);
    if (type == "feature") {
      const Json& geometry = member(object, "geometry");
      return geometry.is_null() ? Status() : add(geometry, Tags(member(object, "properties"), !options_.old_reading));
    }
    const bool is_multi = type.starts_with("multi");
    const std::string_view single = std::string_view(type).substr(is_multi ? 5 : 0);
    if (!is_among(single, "point linestring polygon"))
      return bad_input("type: ", shown(member(object, "type")), " is not a GeoJSON type");
    const Geometry geometry = single == "point"     ? Geometry::point
                              : single == "polygon" ? Geometry::polygon
                                                    : Geometry::line;
    const Json& coordinates = member(object, "coordinates");
    if (!is_multi || !coordinates.is_array()) return add_part(coordinates, geometry, tags);
    for (const Json& part : coordinates) COVEY_TRY(add_part(part, geometry, tags));
    return {};
  }

 private:
  Status add_each(const Json& object, const char* key, const Tags& tags) {
    const Json& items = member(object, key);
    if (!items.is_array()) return bad_input(key, ": expected a list, but found ", shown(items));
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (key == std::string_view("features")) feature_ = i;
      if (const Status item = add(items[i], tags); !item) return inside(item.error(), key, "[", i, "].");
    }
    return {};
  }

  Status add_part(const Json& coordinates, Geometry geometry, const Tags& tags) {
    if (!coordinates.is_array()) return bad_input("coordinates: expected a list, but found ", shown(coordinates));
    if (coordinates.empty()) return {};
    const Result<Vector<Ring>> rings = read_rings(coordinates, geometry);
    COVEY_TRY(rings);
    const Ring& first = rings->front();
    if (geometry == Geometry::line && first.size() > 3 && first.front() == first.back())
      geometry = Geometry::closed_line;
    const Result<Meanings> meanings =
        options_.old_reading ? old_meanings_of(tags, geometry) : meanings_of(tags, geometry);
    COVEY_TRY(meanings);
    for (const std::string& length : meanings->unread) {
      if (++unread_lengths <= kMostLengthNotices)
        notify(options_.log, "features[", feature_, "].properties.", length,
               " cannot be read, so the usual one is taken");
    }
    for (const Meaning& meaning : meanings->list) {
      count(options_, word_for(meaning.kind), meaning.rule);
      if (meaning.kind != Meaning::nothing) add_feature(meaning, *rings, geometry);
    }
    return {};
  }

  // An outline ends where it starts, and a polygon does not repeat its first point.
  void add_feature(const Meaning& meaning, Vector<Ring> rings, Geometry geometry) {
    for (Ring& ring : rings) {
      const bool repeats = ring.front() == ring.back();
      if (meaning.is_line && geometry == Geometry::polygon && !repeats) ring.push_back(ring.front());
      if (!meaning.is_line && repeats && ring.size() > 3) ring.pop_back();
    }
    features.push_back({meaning, std::move(rings)});
  }

  const LevelOptions& options_;
  std::size_t feature_ = 0;
};

}  // namespace

Result<Level> level_from_geojson(const Json& document, const LevelOptions& options) {
  Collector found(options);
  COVEY_TRY(found.add(document, {}));
  if (found.unread_lengths > kMostLengthNotices)
    notify(options.log, found.unread_lengths - kMostLengthNotices, " more lengths cannot be read");
  const Result<Box2> bounds = project(found.features, member(document, "crs"), options);
  COVEY_TRY(bounds);
  return level_of_features(found.features, *bounds);
}

}  // namespace covey::levels
