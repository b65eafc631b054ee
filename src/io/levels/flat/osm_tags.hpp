// What the tags of a GeoJSON feature make of it. They are OpenStreetMap's, and Covey's own `kind`, `height` and
// `speed`.
#pragma once

#include <map>

#include "covey/level_file.hpp"
#include "io/levels/flat/json_fields.hpp"

namespace covey::levels {

// Keys and values are in lower case, and no value is empty.
class Tags {
 public:
  Tags() = default;
  // With `nested`, those under `tags` and in GDAL's `other_tags` count too.
  Tags(const Json& properties, bool nested);

  // Empty where there is none.
  std::string_view operator[](std::string_view key) const;
  // It is there, and is not "no".
  bool has(std::string_view key) const;
  // Its value is one of these words, which blanks part.
  bool is(std::string_view key, std::string_view words) const;

 private:
  void add_all(const Json& object);
  void add_hstore(std::string_view text);

  std::map<std::string, std::string, std::less<>> values_;
};

// Such as 12, 12 m, 3,5 or 7'4". Of a list such as 2;3, the greatest.
std::optional<double> metres_in(std::string_view text);

enum class Geometry : std::uint8_t { point, line, closed_line, polygon };

// One thing that a feature becomes.
struct Meaning {
  enum Kind : std::uint8_t {
    nothing,
    ground,  // as nothing, but the level reaches over it
    wall,
    water,
    foliage,
    fence,  // stops bodies and not sight
    hedge,  // stops bodies and sight, and not fire
    area,
    gate,     // a gap in the barriers that pass through a point
    passage,  // a gap through the buildings along a line
    coast,    // the sea lies on its right
  };

  Kind kind = nothing;
  std::string rule;      // the tag that decided
  bool is_line = false;  // it lies along the outline, and does not fill it
  double width = 0;
  double height = 3;
  double speed = 1;
  std::uint32_t tags = 0;
  bool is_bridge = false;
  bool is_barrier = false;  // gates open it
};

struct Meanings {
  std::vector<Meaning> list;
  std::vector<std::string> unread;  // each as key: "value", for a length that took its default
};

Result<Meanings> meanings_of(const Tags& tags, Geometry geometry);
// As release 0.1 read it: every polygon is a wall, but for a few kinds of water and foliage.
Result<Meanings> old_meanings_of(const Tags& tags, Geometry geometry);

}  // namespace covey::levels
