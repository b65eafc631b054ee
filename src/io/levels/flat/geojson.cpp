// Reads GeoJSON (RFC 7946). East is +x and north is -z, so a picture has north at the top.
#include <cstdlib>

#include "base/maths.hpp"
#include "io/levels/flat/documents.hpp"
#include "io/levels/text.hpp"
#include "level/polygon.hpp"

namespace covey::levels {
namespace {

constexpr double kMargin = 10;  // metres of ground round the features
constexpr double kStorey = 3;
constexpr double kEarthRadius = 6'378'137;  // WGS 84
constexpr double kEccentricitySquared = 0.00669437999014;

// In the file's coordinates.
struct Shape {
  Obstacle outline;
  bool line = false;
  std::optional<double> speed;  // makes it an area
};

// OpenStreetMap writes numbers as text, often with the unit.
Result<std::optional<double>> quantity(const Json& properties, const char* key) {
  const Json& value = member(properties, key);
  if (value.is_number()) return std::optional(value.get<double>());
  std::string_view text = trimmed(text_of(properties, key));
  if (value.is_null() || (value.is_string() && text.empty())) return std::optional<double>();
  if (text.ends_with('m')) text.remove_suffix(1);
  const Json number = Json::parse(text, nullptr, false);
  if (number.is_number()) return std::optional(number.get<double>());
  return bad_input("properties.", key, ": ", shown(value), " is not a plain number, such as 7.5");
}

Result<Shape> shape_like(const Json& properties) {
  const auto height = quantity(properties, "height");
  const auto storeys = quantity(properties, "building:levels");
  const auto speed = quantity(properties, "speed");
  for (const auto* each : {&height, &storeys, &speed}) COVEY_TRY(*each);
  Shape shape = {.speed = *speed};
  shape.outline.height = height->value_or(storeys->value_or(1) * kStorey);
  for (const char* key : {"landuse", "natural", "kind"}) {
    const std::string kind = lower_case(text_of(properties, key));
    if (kind == "water" || kind == "reservoir") shape.outline.kind = ObstacleKind::water;
    if (kind == "foliage" || kind == "wood" || kind == "forest" || kind == "scrub")
      shape.outline.kind = ObstacleKind::foliage;
  }
  shape.line = !member(properties, "barrier").is_null() || lower_case(text_of(properties, "kind")) == "wall";
  return shape;
}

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

struct Collector {
  Vector<Shape> shapes;
  std::size_t skipped = 0;

  Status add_part(const Json& coordinates, bool line, Shape shape) {
    if (!coordinates.is_array()) return bad_input("coordinates: expected a list, but found ", shown(coordinates));
    if (coordinates.empty()) return {};
    shape.line = line;
    for (std::size_t i = 0; i < (line ? 1 : coordinates.size()); ++i) {
      Result<Ring> ring = line ? read_points(coordinates, 2) : read_points(coordinates[i], 3);
      COVEY_TRY(ring);
      if (!line && ring->size() > 3 && ring->front() == ring->back()) ring->pop_back();
      (i == 0 ? shape.outline.polygon : shape.outline.holes.emplace_back()) = *std::move(ring);
    }
    shapes.push_back(std::move(shape));
    return {};
  }

  Status add_each(const Json& object, const char* key, const Shape& like) {
    const Json& items = member(object, key);
    if (!items.is_array()) return bad_input(key, ": expected a list, but found ", shown(items));
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (const Status item = add(items[i], like); !item) return inside(item.error(), key, "[", i, "].");
    }
    return {};
  }

  Status add(const Json& object, const Shape& like) {
    const std::string type = lower_case(text_of(object, "type"));
    if (type == "featurecollection") return add_each(object, "features", like);
    if (type == "geometrycollection") return add_each(object, "geometries", like);
    if (type == "feature") {
      const Result<Shape> own = shape_like(member(object, "properties"));
      COVEY_TRY(own);
      return member(object, "geometry").is_null() ? Status() : add(member(object, "geometry"), *own);
    }
    const bool line = type == "linestring" || type == "multilinestring";
    if (type == "point" || type == "multipoint" || (line && !like.line)) {
      ++skipped;
      return {};
    }
    if (!line && type != "polygon" && type != "multipolygon") {
      return bad_input("type: ", shown(member(object, "type")), " is not a GeoJSON type");
    }
    const Json& coordinates = member(object, "coordinates");
    if (!type.starts_with("multi") || !coordinates.is_array()) return add_part(coordinates, line, like);
    for (const Json& part : coordinates) COVEY_TRY(add_part(part, line, like));
    return {};
  }
};

template <class Visit> void for_each_point(Vector<Shape>& shapes, Visit visit) {
  for (Shape& shape : shapes) {
    for (Vec2& point : shape.outline.polygon) visit(point);
    for (Ring& hole : shape.outline.holes) std::for_each(hole.begin(), hole.end(), visit);
  }
}

Box2 box_of(Vector<Shape>& shapes) {
  Box2 box = kEmptyBox;
  for_each_point(shapes, [&](Vec2 point) { box = including(box, point); });
  return box;
}

// A sinusoidal projection round the middle, with the ellipsoid's radii there.
void project_degrees(Vector<Shape>& shapes, LogHook log) {
  if (const Box2 box = box_of(shapes); box.min.x < -179 && box.max.x > 179) {
    for_each_point(shapes, [](Vec2& point) { point.x += point.x < 0 ? 360 : 0; });
  }
  const Box2 box = box_of(shapes);
  const Vec2 middle = lerp(box.min, box.max, 0.5);
  const double sine = maths::sin(maths::radians(middle.z));
  const double flattening = 1 - kEccentricitySquared * sine * sine;
  const double across = kEarthRadius / std::sqrt(flattening);
  const double along = across * (1 - kEccentricitySquared) / flattening;
  for_each_point(shapes, [&](Vec2& point) {
    point = {maths::radians(point.x - middle.x) * across * maths::cos(maths::radians(point.z)),
             maths::radians(point.z - middle.z) * along};
  });
  notify(log, "[0, 0] is at longitude ", middle.x, " and latitude ", middle.z, "; east is +x and north is -z");
}

// Returns whether the coordinates were degrees.
bool project(Vector<Shape>& shapes, const Json& document, const LevelOptions& options) {
  const std::string crs = lower_case(text_of(member(member(document, "crs"), "properties"), "name"));
  const Box2 box = box_of(shapes), globe = {{-180, -90}, {180, 90}};
  const bool degrees = contains(globe, box.min) && contains(globe, box.max) &&
                       (crs.empty() || crs.ends_with("crs84") || crs.ends_with(":4326") || crs.ends_with(":4269") ||
                        crs.ends_with(":4258"));
  double scale = options.scale;
  if (degrees) {
    project_degrees(shapes, options.log);
  } else if (crs.ends_with(":3857")) {
    // Web Mercator's metres are true only at the equator.
    const double stretch = maths::exp((box.min.z + box.max.z) / 2 / kEarthRadius);
    scale *= 2 / (stretch + 1 / stretch);
  } else {
    notify(options.log, "the coordinates are not longitude and latitude, so each unit is ", scale, " m; north is -z");
  }
  for_each_point(shapes, [&](Vec2& point) { point = {point.x * scale, -point.z * scale}; });
  return degrees;
}

}  // namespace

Result<Level> level_from_geojson(const Json& document, const LevelOptions& options) {
  Collector found;
  COVEY_TRY(found.add(document, {}));
  if (found.shapes.empty()) return bad_input("it has no polygon, and no line with a \"barrier\" property");
  if (found.skipped > 0) notify(options.log, "skipped ", found.skipped, " points and lines that are no barrier");
  const bool degrees = project(found.shapes, document, options);
  Level level = {.bounds = grown(box_of(found.shapes), kMargin)};
  if (const Vec2 size = level.bounds.max - level.bounds.min; degrees && std::max(size.x, size.z) > kMaxLevelSide) {
    return bad_input("as longitude and latitude it spans ", size.x, " by ", size.z, " m, past the limit of ",
                     kMaxLevelSide, R"( m a side; if it is in metres, add "crs": {"properties": {"name": "local"}})");
  }
  for (Shape& shape : found.shapes) {
    if (shape.line) {
      add_fence(shape.outline.polygon, shape.outline, level.obstacles);
    } else if (shape.speed) {
      level.areas.push_back({std::move(shape.outline.polygon), std::move(shape.outline.holes), *shape.speed});
    } else {
      level.obstacles.push_back(std::move(shape.outline));
    }
  }
  return level;
}

}  // namespace covey::levels
