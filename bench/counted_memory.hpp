// Replaces Covey's allocator with one that counts. Include it in one file of a program.
#pragma once

#include <atomic>
#include <cstddef>
#include <new>

#include "covey/allocator.h"

namespace covey::bench {

inline std::atomic<std::size_t> bytes_in_use = 0;

}  // namespace covey::bench

void* covey_allocate(size_t bytes, size_t alignment) {  // NOLINT(misc-definitions-in-headers)
  covey::bench::bytes_in_use += bytes;
  return ::operator new(bytes, static_cast<std::align_val_t>(alignment));
}

void covey_release(void* block, size_t bytes, size_t alignment) {  // NOLINT(misc-definitions-in-headers)
  covey::bench::bytes_in_use -= bytes;
  ::operator delete(block, static_cast<std::align_val_t>(alignment));
}
