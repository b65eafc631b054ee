#include "covey/query_files.hpp"

#include <array>

#include "base/errors.hpp"
#include "covey/files.hpp"
#include "io/levels/text.hpp"
#include "io/scene/json_reader.hpp"
#include "map/doors.hpp"

namespace covey {
namespace {

// Bucket, map, width, height, start x and z, goal x and z, length. The map's name may hold blanks.
constexpr std::size_t kColumns = 9;

Result<PathQuery> parse_query(std::string_view line) {
  std::vector<std::string_view> words;
  while (!levels::trimmed(line).empty()) words.push_back(levels::take_word(line));
  if (words.size() < kColumns) {
    return bad_input("needs ", kColumns,
                     " columns (bucket, map, width, height, start x and y, goal x and y, length), not ", words.size());
  }
  if (!levels::number_in<double>(words.back())) return bad_input(levels::in_quotes(words.back()), " is not a length");
  std::array<double, 6> cells{};  // width, height, then the two ends
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string_view word = words[words.size() - 1 - cells.size() + i];
    const std::optional<std::uint32_t> cell = levels::number_in<std::uint32_t>(word);
    if (!cell) return bad_input(levels::in_quotes(word), " is not a whole number of cells");
    cells[i] = *cell;
  }
  return PathQuery{{cells[2] + 0.5, cells[3] + 0.5}, {cells[4] + 0.5, cells[5] + 0.5}, 0, {cells[0], cells[1]}};
}

// `value` is a place in `ids`, which are the level's `plural`.
template <class Handle> Handle read_place(const JsonValue& value, const Vector<Handle>& ids, std::string_view plural) {
  std::uint32_t index = 0;
  value.read(index);
  if (index >= ids.size()) value.refuse(join("is ", index, ", and the level has ", ids.size(), " ", plural));
  return value.failed() ? Handle() : ids[index];
}

void read_waypoint(const JsonValue& value, const Vector<LinkId>& links, const Vector<DoorId>& doors,
                   Waypoint& waypoint) {
  JsonObject object(value);
  object.need("position", waypoint.position);
  object.choose("gait", waypoint.gait);
  object.get("wait", waypoint.wait);
  object.get("link", [&](const JsonValue& link) { waypoint.link = read_place(link, links, "links"); });
  object.get("door", [&](const JsonValue& door) { waypoint.link = link_through(read_place(door, doors, "doors")); });
  object.finish();
}

}  // namespace

Result<std::vector<PathQuery>> read_path_queries(const std::string& path) {
  const Result<std::string> text = read_file(path);
  COVEY_TRY(text);
  if (text->find('\0') != std::string::npos) return bad_input(path, ": is UTF-16 or not text; save it as UTF-8");
  std::vector<PathQuery> queries;
  levels::Lines lines(levels::without_byte_order_mark(*text));
  while (const std::optional<std::string_view> line = lines.next()) {
    std::string_view rest = *line;
    const std::string_view first = levels::take_word(rest);
    if (first.empty()) continue;
    if (levels::lower_case(first) == "version") {
      if (levels::number_in<double>(levels::trimmed(rest)) == 1.0) continue;
      return bad_input(path, ": line ", lines.number(), ": only version 1 is read, not ",
                       levels::in_quotes(levels::trimmed(rest)));
    }
    const Result<PathQuery> query = parse_query(*line);
    if (!query) return inside(query.error(), path, ": line ", lines.number(), ": ");
    queries.emplace_back(*query).line = lines.number();
  }
  if (queries.empty()) return bad_input(path, ": holds no queries");
  return queries;
}

// The file's other keys are let through, so that it can be what `plan` or `path` printed.
Result<RouteFile> read_route(const std::string& path, const Map& map) {
  const Result<std::string> text = read_file(path);
  COVEY_TRY(text);
  const Result<JsonDocument> document = parse_json(*text);
  if (!document) return inside(document.error(), path, ": ");
  JsonReading reading = {*document};
  const JsonValue top(reading);
  JsonObject object(top);
  const Vector<LinkId> links = map.links();
  const Vector<DoorId> doors = map.doors();
  RouteFile route;
  object.get("group", route.group);
  object.get("waypoints", [&](const JsonValue& list) {
    list.each([&](const JsonValue& item) { read_waypoint(item, links, doors, route.waypoints.emplace_back()); });
  });
  if (route.waypoints.empty()) top.refuse(R"(needs a list of "waypoints")");
  if (reading.fault) return inside(*reading.fault, path, ": ");
  return route;
}

}  // namespace covey
