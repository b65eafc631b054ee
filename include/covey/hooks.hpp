// Where a game plugs in its own job system, ray test and log. The allocator hook is in allocator.h.
#pragma once

#include <cstdint>

#include "covey/types.hpp"

namespace covey {

// Does items [begin, end). No two calls that run at once may share a `worker`, which is below TaskHook::workers.
using TaskFunction = void (*)(std::uint32_t begin, std::uint32_t end, std::uint32_t worker, void* context);

// Covey starts no threads. Results do not depend on how the items are shared out, nor on the number of workers.
struct TaskHook {
  std::uint32_t workers = 1;
  // Starts `task` on items [0, count), in ranges of any size. Returns a handle for `finish`.
  void* (*enqueue)(TaskFunction task, std::uint32_t count, void* context, void* user) = nullptr;
  // Returns once every item is done.
  void (*finish)(void* handle, void* user) = nullptr;
  void* user = nullptr;
};

// Replaces the built-in line-of-sight test. It is called from every thread that queries the map.
struct SightHook {
  bool (*clear)(Vec3 eye, Vec3 target, void* user) = nullptr;
  void* user = nullptr;
};

// Receives notices that are not errors, such as a point that was snapped to the mesh.
struct LogHook {
  void (*write)(const char* message, void* user) = nullptr;
  void* user = nullptr;
};

// Follows long work on the calling thread. `done` runs from 0 to 1 within each stage.
struct ProgressHook {
  void (*report)(const char* stage, double done, void* user) = nullptr;
  void* user = nullptr;
};

}  // namespace covey
