// The rules by which tags become walls, water, foliage and areas. docs/levels.md lists them.
#include "io/levels/flat/osm_tags.hpp"
#include "io/levels/flat/rings.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr double kStorey = 3, kLane = 3.25;  // metres
constexpr double kHeadroom = 2;              // what starts higher up stops nobody
constexpr double kLongestLength = 1'000;     // a greater height or width is a slip

// The first row whose key has one of its values applies. With no values, any does.
struct Rule {
  std::string_view key, values;
  Meaning::Kind kind;
  double height = 3, width = 0;
};

constexpr Rule kBarriers[] = {
    {"barrier",
     "kerb curb bollard block planter gate entrance lift_gate swing_gate sliding_gate wicket_gate stile "
     "kissing_gate turnstile cycle_barrier cattle_grid height_restrictor border_control toll_booth",
     Meaning::nothing},
    {"barrier", "hedge hedge_bank", Meaning::hedge, 1.8, 0.8},
    {"barrier", "city_wall", Meaning::wall, 6, 1.5},
    {"barrier", "retaining_wall", Meaning::wall, 1.5, kFenceWidth},
    {"barrier", "jersey_barrier", Meaning::wall, 0.8, 0.5},
    {"barrier", "guard_rail handrail railing chain rope cable_barrier ditch", Meaning::fence, 1, kFenceWidth},
    {"fence_type", "wood panel concrete corrugated_metal metal_sheet brick stone bamboo", Meaning::wall, 1.8,
     kFenceWidth},
    {"barrier", "fence wire_fence", Meaning::fence, 1.5, kFenceWidth},
    {"barrier", "", Meaning::wall, 2, kFenceWidth}};

constexpr Rule kPolygons[] = {
    {"building:part", "", Meaning::wall},
    {"man_made", "tower silo storage_tank chimney water_tower gasometer lighthouse windmill obelisk cooling_tower",
     Meaning::wall, 10},
    {"historic", "monument citywalls", Meaning::wall},
    {"basin", "detention infiltration", Meaning::ground},
    {"natural", "water bay strait spring hot_spring", Meaning::water},
    {"water", "", Meaning::water},
    {"waterway", "riverbank river canal stream dock tidal_channel", Meaning::water},
    {"landuse", "reservoir basin pond salt_pond aquaculture water", Meaning::water},
    {"leisure", "swimming_pool", Meaning::water},
    {"amenity", "fountain swimming_pool", Meaning::water},
    {"natural", "wood forest", Meaning::foliage, 12},
    {"landuse", "forest wood", Meaning::foliage, 12},
    {"landcover", "trees", Meaning::foliage, 12},
    {"natural", "scrub shrubbery foliage", Meaning::foliage, 2},
    {"landuse", "scrub foliage", Meaning::foliage, 2}};

constexpr Rule kLines[] = {{"natural", "coastline", Meaning::coast},
                           {"waterway", "river", Meaning::water, 3, 10},
                           {"waterway", "canal tidal_channel", Meaning::water, 3, 8},
                           {"waterway", "stream", Meaning::water, 3, 2},
                           {"natural", "cliff", Meaning::fence, 3, kFenceWidth},
                           {"natural", "tree_row", Meaning::foliage, 8, 3},
                           {"historic", "citywalls", Meaning::wall, 6, 1.5}};

// Widths of roads.
constexpr Rule kRoads[] = {
    {"highway", "proposed construction abandoned razed corridor elevator bus_stop services rest_area",
     Meaning::nothing},
    {"highway", "footway path cycleway bridleway steps platform", Meaning::area, 0, 2},
    {"highway", "pedestrian living_street service track", Meaning::area, 0, 4},
    {"highway", "motorway trunk primary", Meaning::area, 0, 9},
    {"highway", "", Meaning::area, 0, 6}};

// A polygon with one of these is a piece of land, and no wall.
constexpr std::string_view kLandKeys =
    "landuse leisure amenity natural landcover tourism historic man_made aeroway railway waterway public_transport "
    "power "
    "military highway area:highway parking surface sport golf playground cemetery allotments shop office craft "
    "healthcare emergency building barrier indoor room";
// The level does not reach over these, which may be as wide as a country.
constexpr std::string_view kBoundaryKeys = "boundary admin_level place route postal_code";

constexpr std::string_view kGates =
    "gate entrance lift_gate swing_gate sliding_gate hampshire_gate cattle_grid "
    "sally_port toll_booth border_control height_restrictor";
constexpr std::string_view kNarrowGates =
    "wicket_gate kissing_gate stile turnstile full-height_turnstile cycle_barrier "
    "bollard block motorcycle_barrier door";

class FeatureReader {
 public:
  FeatureReader(const Tags& tags, Geometry geometry) : tags_(tags), geometry_(geometry) {}

  Result<Meanings> read() {
    if (geometry_ == Geometry::point) {
      read_point();
    } else if (!tags_["speed"].empty() && geometry_ == Geometry::polygon) {
      const std::optional<double> speed = number_in<double>(tags_["speed"]);
      if (!speed) return bad_input("properties.speed: ", in_quotes(tags_["speed"]), " is not a number, such as 0.5");
      add({.kind = Meaning::area, .rule = "speed", .speed = *speed});
    } else if (!read_own_kind() && !is_out_of_the_way()) {
      read_on_the_ground();
    }
    if (found_.list.empty()) add({.rule = geometry_ == Geometry::point ? "other point" : "other line"});
    return std::move(found_);
  }

 private:
  Meaning& add(Meaning meaning) { return found_.list.emplace_back(std::move(meaning)); }
  bool is_closed() const { return geometry_ == Geometry::polygon || geometry_ == Geometry::closed_line; }
  std::string pair_of(std::string_view key) const { return std::string(key) + "=" + std::string(tags_[key]); }

  std::optional<double> length(std::string_view key, bool may_be_zero = false) {
    if (tags_[key].empty()) return std::nullopt;
    const std::optional<double> metres = metres_in(tags_[key]);
    if (metres && (*metres > 0 || may_be_zero) && *metres <= kLongestLength) return metres;
    found_.unread.push_back(std::string(key) + ": " + in_quotes(tags_[key]));
    return std::nullopt;
  }

  double height(double usual) {
    for (const char* key : {"height", "building:height", "est_height"}) {
      if (const std::optional<double> metres = length(key)) return *metres;
    }
    const double storeys = length("building:levels", true).value_or(0);
    return storeys > 0 ? storeys * kStorey : usual;
  }

  // The least of a list such as -2;-1.
  double number(std::string_view key) const {
    std::string_view list = tags_[key];
    return number_in<double>(trimmed(take_word(list, ";"))).value_or(0);
  }

  const Rule* find(std::span<const Rule> rules) const {
    const auto applies = [&](const Rule& rule) {
      return rule.values.empty() ? tags_.has(rule.key) : tags_.is(rule.key, rule.values);
    };
    const auto found = std::find_if(rules.begin(), rules.end(), applies);
    return found == rules.end() ? nullptr : &*found;
  }

  Meaning& apply(const Rule& rule, bool is_line) {
    const bool has_height = rule.kind != Meaning::water && rule.kind >= Meaning::wall && rule.kind <= Meaning::hedge;
    return add({.kind = rule.kind,
                .rule = rule.values.empty() ? std::string(rule.key) : pair_of(rule.key),
                .is_line = is_line,
                .width = is_line ? length("width").value_or(rule.width) : 0,
                .height = has_height ? height(rule.height) : Obstacle().height});
  }

  std::optional<std::string_view> first_key(std::string_view keys) const {
    for (std::string_view key; !(key = take_word(keys)).empty();) {
      if (!tags_[key].empty()) return key;
    }
    return std::nullopt;
  }

  void read_point() {
    const bool is_wide = tags_.is("barrier", kGates);
    if (!is_wide && !tags_.is("barrier", kNarrowGates) && !tags_.has("entrance")) return;
    if (tags_.has("locked")) return static_cast<void>(add({.rule = "locked"}));
    const std::string rule = is_wide || tags_.is("barrier", kNarrowGates) ? pair_of("barrier") : "entrance";
    add({.kind = Meaning::gate, .rule = rule, .width = length("width").value_or(is_wide ? 3 : 1.5)});
  }

  bool read_own_kind() {
    const bool is_line = geometry_ != Geometry::polygon;
    Meaning::Kind kind = Meaning::wall;
    if (tags_.is("kind", "water reservoir")) kind = Meaning::water;
    if (tags_.is("kind", "foliage wood forest scrub")) kind = Meaning::foliage;
    if (kind == Meaning::wall && !tags_.is("kind", "wall")) return false;
    apply({"kind", tags_["kind"], kind, 3, kFenceWidth}, is_line).is_barrier = is_line;
    return true;
  }

  // A river or a road is often given a layer below 0 only because a bridge crosses it.
  bool is_out_of_the_way() {
    const auto skip = [&](std::string rule) {
      add({.rule = std::move(rule)});
      return true;
    };
    const bool is_passage = tags_.is("tunnel", "building_passage") && tags_.has("highway");
    if (tags_.is("location", "underground underwater overhead roof rooftop indoor")) return skip(pair_of("location"));
    if (tags_.has("tunnel") && !is_passage) return skip("tunnel");
    if (tags_.is("parking", "underground rooftop") && !(tags_.has("building") && number("layer") >= 0))
      return skip(pair_of("parking"));
    if (tags_.is("building", "roof carport canopy bridge") || tags_.is("building:part", "roof")) return skip("roof");
    if (tags_.has("covered") && tags_.has("waterway")) return skip("covered");
    if (tags_.has("highway")) return number("level") < 0 && skip("level below 0");
    if (length("min_height", true).value_or(0) >= kHeadroom) return skip("min_height");
    if (number("building:min_level") >= 1) return skip("building:min_level");
    const bool is_built = tags_.has("building") || tags_.has("building:part") || tags_.has("barrier");
    const bool rises = number("building:levels") > 0 || tags_.is("location", "surface");
    if (is_built && !rises && (number("layer") < 0 || number("level") < 0)) return skip("layer below 0");
    const bool is_aloft = (tags_.has("barrier") && !tags_.has("building") && number("layer") > 0) ||
                          (tags_.has("waterway") && tags_.has("bridge"));
    return is_aloft && skip("overhead");
  }

  void read_road(const Rule& rule) {
    const bool is_square =
        is_closed() && (tags_.has("area") || (geometry_ == Geometry::polygon && tags_.is("highway", "pedestrian")));
    const double lanes = std::min(number("lanes"), 20.0);
    Rule sized = rule;
    if (lanes > 0) sized.width = lanes * kLane;
    Meaning& road = apply(sized, !is_square);
    road.rule = tags_.has("bridge") ? "bridge" : "highway";
    road.is_bridge = tags_.has("bridge") || tags_.has("ford");
    const bool is_for_walkers = tags_.is("highway", "footway path cycleway bridleway steps platform pedestrian");
    road.tags = kRoadTag | (is_for_walkers ? 0 : kTrafficTag);
    const bool goes_through = tags_.is("tunnel", "building_passage") || tags_.is("covered", "yes arcade colonnade");
    if (!goes_through || is_square || rule.kind == Meaning::nothing) return;
    add({.kind = Meaning::passage, .rule = "building passage", .is_line = true, .width = road.width});
  }

  void read_land() {
    const Rule* rule = find(kPolygons);
    if (rule != nullptr && rule->kind == Meaning::water && tags_.has("intermittent")) {
      add({.kind = Meaning::ground, .rule = "intermittent"});
    } else if (rule != nullptr) {
      apply(*rule, false);
    } else if (tags_.is("natural", "wetland mud")) {
      add({.kind = Meaning::area, .rule = pair_of("natural"), .speed = 0.5});
    } else if (const auto boundary = first_key(kBoundaryKeys); boundary && !tags_.is("place", "square")) {
      add({.rule = std::string(*boundary)});
    } else if (const auto land = boundary ? boundary : first_key(kLandKeys)) {
      if (*land != "barrier" || found_.list.empty()) add({.kind = Meaning::ground, .rule = std::string(*land)});
    } else {
      add({.kind = Meaning::wall, .rule = "polygon with no known tag", .height = height(3)});
    }
  }

  void read_on_the_ground() {
    if (tags_.has("building") && is_closed()) return static_cast<void>(apply({"building", "", Meaning::wall}, false));
    if (const Rule* barrier = tags_.has("barrier") ? find(kBarriers) : nullptr) {
      const bool is_filled = is_closed() && tags_.has("area") && !first_key("landuse leisure amenity natural highway");
      apply(*barrier, !is_filled).is_barrier = true;
    }
    if (const Rule* road = find(kRoads)) return read_road(*road);
    if (tags_.is("man_made", "bridge pier breakwater groyne quay") || (tags_.has("railway") && tags_.has("bridge"))) {
      const std::string_view key = tags_.has("man_made") ? "man_made" : "bridge";
      apply({key, "", Meaning::area, 0, 3}, geometry_ != Geometry::polygon).is_bridge = true;
      return;
    }
    const Rule* line = find(kLines);
    const bool is_outline = line != nullptr && (geometry_ != Geometry::polygon || line->kind == Meaning::coast ||
                                                line->kind == Meaning::fence);
    if (is_outline) {
      if (line->kind != Meaning::water || !tags_.has("intermittent")) apply(*line, true);
    } else if (geometry_ == Geometry::polygon || (is_closed() && find(kPolygons) != nullptr)) {
      read_land();
    }
  }

  const Tags& tags_;
  Geometry geometry_;
  Meanings found_;
};

}  // namespace

Result<Meanings> meanings_of(const Tags& tags, Geometry geometry) { return FeatureReader(tags, geometry).read(); }

Result<Meanings> old_meanings_of(const Tags& tags, Geometry geometry) {
  Meaning meaning = {
      .kind = Meaning::wall, .rule = "old reading", .is_line = geometry != Geometry::polygon, .width = kFenceWidth};
  meaning.height = metres_in(tags["height"]).value_or(metres_in(tags["building:levels"]).value_or(1) * kStorey);
  for (const char* key : {"landuse", "natural", "kind"}) {
    if (tags.is(key, "water reservoir")) meaning.kind = Meaning::water;
    if (tags.is(key, "foliage wood forest scrub")) meaning.kind = Meaning::foliage;
  }
  meaning.is_barrier = meaning.is_line;
  const bool is_barrier = !tags["barrier"].empty() || tags.is("kind", "wall");
  if (geometry == Geometry::point || (meaning.is_line && !is_barrier)) meaning.kind = Meaning::nothing;
  if (!meaning.is_line && !tags["speed"].empty()) return meanings_of(tags, geometry);
  return Meanings{{meaning}};
}

}  // namespace covey::levels
