/* The C form of recast.hpp, level_file.hpp and thread_pool.hpp. The rules of the C API are in covey.h. */
#ifndef COVEY_C_FILES_H
#define COVEY_C_FILES_H

#include "covey/c/map.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In covey::recast. */
typedef struct CoveyRecastOptions {
  double max_slope, max_step, headroom, cell_size, cell_height;
} CoveyRecastOptions;
CoveyRecastOptions covey_default_recast_options(void);
CoveyStatus covey_map_bake_with_recast(const CoveyLevel* level, const CoveyBakeOptions* bake,
                                       const CoveyRecastOptions* options, CoveyMap** map, CoveyError* error);

/* The rest is in covey::io. */
typedef uint8_t CoveyUpAxis;
enum { COVEY_UP_Y = 0, COVEY_UP_Z = 1 };
typedef struct CoveyLevelOptions {
  double scale;
  CoveyBool has_height_scale;
  double height_scale;
  CoveyUpAxis up;
  const char* layer;
  CoveyBool navmesh;
  CoveyLogHook log;
  const char* nodes;
  const char* skip_nodes;
  uint32_t raw_width;
  CoveyBool big_endian, old_reading;
} CoveyLevelOptions;
CoveyLevelOptions covey_default_level_options(void);
CoveyStatus covey_read_level(const char* path, const CoveyLevelOptions* options, CoveyStore* store, CoveyLevel* level,
                             CoveyError* error);
CoveyStatus covey_map_open(const char* path, const CoveyLevelOptions* options, const CoveyBakeOptions* bake,
                           CoveyMap** map, CoveyError* error);
CoveyStatus covey_map_write_baked(const CoveyMap* map, const char* path, CoveyError* error);
CoveyStatus covey_map_write_regions(const CoveyMap* map, const char* path, CoveyError* error);

/* It must outlive every world that uses its hook. */
typedef struct CoveyThreadPool CoveyThreadPool;
CoveyStatus covey_thread_pool_create(uint32_t threads, CoveyThreadPool** pool, CoveyError* error);
void covey_thread_pool_destroy(CoveyThreadPool* pool);
CoveyStatus covey_thread_pool_hook(CoveyThreadPool* pool, CoveyTaskHook* hook, CoveyError* error);

#ifdef __cplusplus
}
#endif

#endif
