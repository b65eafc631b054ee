// The part of the C API that needs files or threads.
#include "c_api/guard.hpp"
#include "covey/level_file.hpp"
#include "covey/thread_pool.hpp"

namespace covey::c_api {

COVEY_TWIN(LevelOptions, v.scale, v.up, v.layer, v.navmesh, v.log, v.nodes, v.skip_nodes, v.raw_width, v.big_endian,
           v.old_reading);

template <> struct Argument<const CoveyLevelOptions*> : Argument<CoveyLevelOptions> {
  Status load(const CoveyLevelOptions* from) {
    if (from == nullptr) return bad_input(" is null");
    if (from->has_height_scale != 0) value.height_scale = from->height_scale;
    return read(*from, value);
  }
};

template <> struct Argument<const char*> {
  std::string value;
  Status load(const char* from) { return from == nullptr ? bad_input(" is null") : read(from, value); }
  const std::string& get() const { return value; }
};

}  // namespace covey::c_api

using namespace covey;
using namespace covey::c_api;

struct CoveyThreadPool {
  std::unique_ptr<ThreadPool> pool;
};

namespace {

constexpr std::uint32_t kMaxPoolThreads = 1'024;

Result<CoveyMap*> open_map(const std::string& path, const LevelOptions& options, const BakeOptions& bake) {
  return map_handle(open_level(path, options, bake));
}
Status write_map(const Map& map, const std::string& path) { return write_baked(path, map); }
Status write_map_regions(const Map& map, const std::string& path) { return write_regions(path, map); }

Result<CoveyThreadPool*> create_pool(std::uint32_t threads) {
  COVEY_TRY(check_range("threads", threads, 0, kMaxPoolThreads));
  return create(CoveyThreadPool{std::make_unique<ThreadPool>(threads)});
}
TaskHook hook_of(CoveyThreadPool& handle) { return handle.pool->hook(); }

}  // namespace

CoveyLevelOptions covey_default_level_options() { return to_c<CoveyLevelOptions>(); }

CoveyStatus covey_read_level(const char* path, const CoveyLevelOptions* options, CoveyStore* store, CoveyLevel* level,
                             CoveyError* error) {
  return COVEY_GUARDED_CALL(into(store, level), read_level, path, options);
}

CoveyStatus covey_map_open(const char* path, const CoveyLevelOptions* options, const CoveyBakeOptions* bake,
                           CoveyMap** map, CoveyError* error) {
  return COVEY_GUARDED_CALL(into(map), open_map, path, options, bake);
}

CoveyStatus covey_map_write_baked(const CoveyMap* map, const char* path, CoveyError* error) {
  return COVEY_GUARDED_CALL(NoAnswer(), write_map, map, path);
}

CoveyStatus covey_map_write_regions(const CoveyMap* map, const char* path, CoveyError* error) {
  return COVEY_GUARDED_CALL(NoAnswer(), write_map_regions, map, path);
}

CoveyStatus covey_thread_pool_create(uint32_t threads, CoveyThreadPool** pool, CoveyError* error) {
  return COVEY_GUARDED_CALL(into(pool), create_pool, threads);
}

void covey_thread_pool_destroy(CoveyThreadPool* pool) { destroy(pool); }

CoveyStatus covey_thread_pool_hook(CoveyThreadPool* pool, CoveyTaskHook* hook, CoveyError* error) {
  return COVEY_GUARDED_CALL(into(hook), hook_of, pool);
}
