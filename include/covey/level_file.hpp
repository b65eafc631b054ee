// Opens the level that a game already has. Part of covey::io.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "covey/map.hpp"

namespace covey {

enum class UpAxis : std::uint8_t { y, z };

// The tags of the areas that a street map's roads become. Roads for motor traffic have both.
inline constexpr std::uint32_t kRoadTag = 1, kTrafficTag = 2;

// How many things in a file became a "wall", "water", "nothing" and so on, and then by which rule.
using ReadCounts = std::map<std::string, std::map<std::string, std::uint64_t>>;

enum class LevelFormat : std::uint8_t { unknown, moving_ai, tiled, geojson, heightmap, model };

// What a file offers to choose from. It is filled in as far as the reader gets, even if it then fails.
struct LevelContents {
  LevelFormat format = LevelFormat::unknown;
  std::set<std::string> parts;   // the layers of a Tiled map, or the named parts of a model
  std::set<std::string> chosen;  // the layers that were taken as walls
};

struct LevelOptions {
  double scale = 1;                         // metres in one of the file's units: a cell, a tile, a pixel
  std::optional<double> height_scale = {};  // heightmaps: metres in one step of a sample
  UpAxis up = UpAxis::y;                    // 3D files
  std::string layer = {};                   // Tiled: the layers that hold the walls, separated by commas
  bool navmesh = false;                     // 3D files: the polygons are a navigation mesh baked elsewhere
  LogHook log = {};                         // told what was chosen or skipped
  // Baked files: of the regions that are stored apart, only those that overlap this box are loaded.
  std::optional<Box2> regions = {};
  // 3D files: the names of the only nodes, meshes, objects or groups to read, and of those to leave out. Commas part
  // them, letter case does not count, and a star stands for any run of characters.
  std::string nodes = {};
  std::string skip_nodes = {};
  std::uint32_t raw_width = 0;        // raw heightmaps: the samples in a row; with 0 the map is square
  bool big_endian = false;            // raw heightmaps: the high byte comes first
  bool old_reading = false;           // read the file as release 0.1 did, where that differs
  ReadCounts* counts = nullptr;       // is added to, if given
  LevelContents* contents = nullptr;  // likewise
};

// Reads a level file of any format but a scene. A baked file gives back the level that it was baked from,
// unless it is divided into regions.
Result<Level> read_level(const std::string& path, const LevelOptions& options = {});

// Gives the bytes of a file that a level names, such as a tileset, by its path from the level.
using ReadBeside = std::function<Result<std::string>(const std::string& name)>;
// Reads the bytes of a level of any format but a baked file or a scene. `extension`, such as ".obj", may be empty.
// Touches no file, and leaves the file's name out of its messages.
Result<Level> parse_level(std::string_view bytes, std::string_view extension, const LevelOptions& options = {},
                          const ReadBeside& beside = {});
// Reads the text of a Moving AI map, a Tiled map or GeoJSON, told apart by their contents. Touches no file.
Result<Level> parse_flat_level(std::string_view text, const LevelOptions& options = {});

// Reads and bakes a level file of any format but a scene. A baked file is only loaded, with the files of its regions
// that lie beside it, and given any of the bodies that it lacks.
Result<Map> open_level(const std::string& path, const LevelOptions& options = {}, const BakeOptions& bake = {});

// Writes a baked file. If that fails, an older file of that name stays whole.
Status write_baked(const std::string& path, const Map& map);
// Writes a baked file with no region in it, and beside it one file for each region, all of which must be loaded. No
// older file is replaced until the disk holds all the new ones.
Status write_regions(const std::string& path, const Map& map);
// Where write_regions puts a region, for Map::load_region: `path`, then ".region-" and its number.
std::string region_path(const std::string& path, std::uint32_t region);
// Looks only at the first bytes of the file.
bool is_baked_file(const std::string& path);

}  // namespace covey
