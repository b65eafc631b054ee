#include "support/allocations.hpp"

#include <atomic>
#include <new>

#include "covey/allocator.h"

namespace {

std::atomic<std::uint64_t> count;
std::atomic<std::uint64_t> in_use;

}  // namespace

void* covey_allocate(size_t bytes, size_t alignment) {
  ++count;
  in_use += bytes;
  return ::operator new(bytes, static_cast<std::align_val_t>(alignment));
}

void covey_release(void* block, size_t bytes, size_t alignment) {
  in_use -= bytes;
  ::operator delete(block, static_cast<std::align_val_t>(alignment));
}

namespace covey::test {

std::uint64_t allocation_count() { return count; }
std::uint64_t allocated_bytes() { return in_use; }

}  // namespace covey::test
