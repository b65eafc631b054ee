// covey bake
#include <fmt/format.h>

#include <algorithm>

#include "console.hpp"
#include "covey/names.hpp"
#include "inputs.hpp"

namespace covey::cli {
namespace {

// `pattern` takes the name of a kind, and how many links of it were found.
std::string found_links_text(const Map& map, fmt::format_string<std::string_view, std::ptrdiff_t> pattern) {
  const Vector<LinkId> links = map.links();
  std::string text;
  for (const LinkKind kind : {LinkKind::drop, LinkKind::jump, LinkKind::vault, LinkKind::climb}) {
    const auto is_of_kind = [&](LinkId id) { return map.link(id)->found && map.link(id)->kind == kind; };
    if (!text.empty()) text += ", ";
    text += fmt::format(pattern, name_of(kind), std::count_if(links.begin(), links.end(), is_of_kind));
  }
  return text;
}

constexpr double kHardlyAnyGround = 0.03;  // of the area within the bounds

std::string counts_json(const ReadCounts& counts) {
  std::vector<std::string> kinds;
  for (const auto& [became, rules] : counts) {
    std::vector<std::string> pairs;
    for (const auto& [rule, number] : rules) pairs.push_back(fmt::format("{}: {}", json_string(rule), number));
    kinds.push_back(fmt::format("{}: {{{}}}", json_string(became), fmt::join(pairs, ", ")));
  }
  return fmt::format("{{{}}}", fmt::join(kinds, ", "));
}

void print_counts(const ReadCounts& counts) {
  if (counts.empty()) return;
  Table table = {{"Became", "By the rule", "Count"}};
  for (const auto& [became, rules] : counts) {
    for (const auto& [rule, number] : rules) table.push_back({became, rule, std::to_string(number)});
  }
  print_table(table, 2);
  print_line("");
}

void warn_of_little_ground(const Arguments& arguments, const Map& map, const Body& body, const MeshStats& stats) {
  const Box2 bounds = map.level().bounds;
  const double share = stats.area / ((bounds.max.x - bounds.min.x) * (bounds.max.z - bounds.min.z));
  if (stats.triangles == 0)
    return notice(fmt::format("{}: has no ground for a body of radius {}", arguments.input, body.radius));
  if (share >= kHardlyAnyGround || is_baked_file(arguments.input)) return;
  notice(fmt::format("warning: {}: only {:.1f}% of the level is ground; check the scale, and what became a wall",
                     arguments.input, 100 * share));
}

// A map that was loaded with its regions is written with them again.
Status write_output(const std::string& path, const Map& map) {
  if (path.empty()) return {};
  return map.regions().size() > 1 ? write_regions(path, map) : write_baked(path, map);
}

}  // namespace

Status bake_command(const Arguments& arguments) {
  const Stopwatch clock;
  ReadCounts counts;
  Result<BakedScene> baked = load_level(arguments, &counts);
  COVEY_TRY(baked);
  Map& map = baked->map;
  const Body& body = baked->scene.body;
  if (arguments.index) {
    if (!arguments.output.empty() && map.regions().size() > 1)
      return bad_input("--index: is of the whole level, so it cannot be stored with regions");
    for (const Body& size : map.bodies()) COVEY_TRY(build_index(arguments, map, size));
  }
  const double milliseconds = clock.seconds() * 1e3;
  const Result<MeshStats> stats = map.stats(body);
  COVEY_TRY(stats);
  const Result<Vector<CoverEdge>> edges = cover_edges(map, body);
  COVEY_TRY(edges);
  warn_of_little_ground(arguments, map, body, *stats);

  COVEY_TRY(write_output(arguments.output, map));
  const std::string title = fmt::format("{} triangles for radius {} m", stats->triangles, body.radius);
  COVEY_TRY(write_picture(arguments, map,
                          {.title = title, .body = body, .cover_edges = true, .threats = baked->scene.threats}));

  const Box2 bounds = map.level().bounds;
  if (arguments.json) {
    print_line(fmt::format(R"({{"triangles": {}, "vertices": {}, "area": {}, "islands": {}, "cover_edges": {}, )"
                           R"("radius": {}, "bounds": [[{}, {}], [{}, {}]], "indexed": {}, )"
                           R"("found_links": {{{}}}, "regions": {}, "read": {}, "bake_ms": {:.3f}}})",
                           stats->triangles, stats->vertices, stats->area, stats->islands, edges->size(), body.radius,
                           bounds.min.x, bounds.min.z, bounds.max.x, bounds.max.z, stats->indexed,
                           found_links_text(map, R"("{}": {})"), map.regions().size(), counts_json(counts),
                           milliseconds));
    return {};
  }
  print_counts(counts);
  print_table({{"Bounds", fmt::format("x {:g} to {:g} m, z {:g} to {:g} m", bounds.min.x, bounds.max.x, bounds.min.z,
                                      bounds.max.z)},
               {"Mesh", title},
               {"Walkable", fmt::format("{:.1f} square metres", stats->area)},
               {"Islands", std::to_string(stats->islands)},
               {"Cover edges", std::to_string(edges->size())},
               {"Found links", found_links_text(map, "{} {}")},
               {"Regions", std::to_string(map.regions().size())},
               {"Path index", stats->indexed ? "yes" : "no"},
               {"Time", fmt::format("{:.1f} ms", milliseconds)}},
              2);
  return {};
}

}  // namespace covey::cli
