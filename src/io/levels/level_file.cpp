// Opens level files, and writes baked ones.
#include "covey/level_file.hpp"

#include <filesystem>
#include <fstream>

#include "base/errors.hpp"
#include "base/vec.hpp"
#include "covey/files.hpp"
#include "covey/native_path.hpp"
#include "covey/recast.hpp"

namespace covey {
namespace {

constexpr std::string_view kBakedMagic = "COVEYMAP";

bool is_baked(std::string_view bytes) { return bytes.starts_with(kBakedMagic); }

Result<Level> level_in(const std::string& path, std::string_view bytes, const LevelOptions& options) {
  const auto beside = [&](const std::string& name) -> Result<std::string> {
    const std::filesystem::path named = native_path(path).parent_path() / native_path(name);
    // A device or a pipe could keep the reader waiting.
    std::error_code ignored;
    if (std::filesystem::is_other(named, ignored)) return fail(ErrorCode::file, utf8_of(named), ": is not a file");
    return read_file(utf8_of(named));
  };
  if (!is_baked(bytes)) return parse_level(bytes, utf8_of(native_path(path).extension()), options, beside);
  const Result<Map> map = Map::load(bytes_of(bytes));
  COVEY_TRY(map);
  if (map->regions().size() > 1) {
    return bad_input(
        "is divided into regions, so it does not hold the whole level and cannot be added to or baked "
        "again; start from the file that it was baked from");
  }
  return map->level();
}

Status load_region_file(Map& map, const std::string& path, std::uint32_t region) {
  const Result<std::string> bytes = read_file(path);
  COVEY_TRY(bytes);
  const Result<std::uint32_t> loaded = map.load_region(bytes_of(*bytes));
  if (!loaded) return inside(loaded.error(), path, ": ");
  if (*loaded != region) return bad_input(path, ": holds region ", *loaded, ", not ", region);
  return {};
}

// A region with no file stays out, as does one that was dropped before write_baked. A query that needs it says so.
Status load_region_files(Map& map, const std::string& path, const LevelOptions& options) {
  const Vector<Region> regions = map.regions();
  Vector<std::uint32_t> missing;
  for (std::uint32_t region = 0; region < regions.size(); ++region) {
    if (regions[region].loaded || (options.regions && !overlap(*options.regions, regions[region].box))) continue;
    std::error_code ignored;
    if (std::filesystem::is_regular_file(native_path(region_path(path, region)), ignored)) {
      COVEY_TRY(load_region_file(map, region_path(path, region), region));
    } else {
      missing.push_back(region);
    }
  }
  if (!missing.empty()) {
    notify(options.log, path, ": has no file for ", missing.size(), " of its regions, such as ",
           region_path(path, missing.front()));
  }
  return {};
}

Status write_uncommitted(const std::string& path, std::span<const std::uint8_t> bytes,
                         std::vector<FileWriter>& writers) {
  Result<FileWriter> writer = FileWriter::open(path);
  COVEY_TRY(writer);
  COVEY_TRY(writer->write(bytes));
  COVEY_TRY(writer->close());
  writers.push_back(*std::move(writer));
  return {};
}

Result<Map> map_in(const std::string& path, std::string_view bytes, const LevelOptions& options,
                   const BakeOptions& bake) {
  if (!is_baked(bytes)) {
    Result<Level> level = level_in(path, bytes, options);
    COVEY_TRY(level);
    // A navigation mesh is taken to have been baked for the first body.
    if (!level->surfaces.empty() && !bake.bodies.empty()) level->surfaces[0].clearance = bake.bodies[0].radius;
    return bake_with_recast(*std::move(level), bake);
  }
  Result<Map> map = Map::load(bytes_of(bytes));
  COVEY_TRY(map);
  COVEY_TRY(load_region_files(*map, path, options));
  for (const Body& body : bake.bodies) COVEY_TRY(map->add_body(body));
  return map;
}

template <class T> Result<T> with_file_name(const std::string& path, Result<T> result) {
  if (!result) return inside(result.error(), path, ": ");
  return result;
}

}  // namespace

Result<Level> read_level(const std::string& path, const LevelOptions& options) {
  const Result<std::string> bytes = read_file(path);
  COVEY_TRY(bytes);
  return with_file_name(path, level_in(path, *bytes, options));
}

Result<Map> open_level(const std::string& path, const LevelOptions& options, const BakeOptions& bake) {
  const Result<std::string> bytes = read_file(path);
  COVEY_TRY(bytes);
  return with_file_name(path, map_in(path, *bytes, options, bake));
}

Status write_baked(const std::string& path, const Map& map) { return write_file(path, map.save()); }

Status write_regions(const std::string& path, const Map& map) {
  Map emptied = map;
  std::vector<FileWriter> writers;
  const std::size_t count = map.regions().size();
  for (std::uint32_t region = 0; region < count; ++region) {
    const Result<Vector<std::uint8_t>> bytes = map.save_region(region);
    if (!bytes) return inside(bytes.error(), path, ": ");
    COVEY_TRY(write_uncommitted(region_path(path, region), *bytes, writers));
    if (const Status dropped = emptied.drop_region(region); !dropped) return inside(dropped.error(), path, ": ");
  }
  COVEY_TRY(write_uncommitted(path, emptied.save(), writers));
  for (FileWriter& writer : writers) COVEY_TRY(writer.commit());
  return {};
}

std::string region_path(const std::string& path, std::uint32_t region) {
  return path + ".region-" + std::to_string(region);
}

bool is_baked_file(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(native_path(path), ignored))
    return false;  // reading a pipe would use up its bytes
  std::string start(kBakedMagic.size(), '\0');
  std::ifstream(native_path(path), std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return is_baked(start);
}

}  // namespace covey
