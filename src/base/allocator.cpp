// The default allocator hook. It stands alone in this file so that the linker can leave it out.
#include "covey/allocator.h"

#include <cstdlib>
#include <new>

void* covey_allocate(size_t bytes, size_t alignment) {
  void* block = alignment <= alignof(double)
                    ? ::operator new(bytes, std::nothrow)
                    : ::operator new(bytes, static_cast<std::align_val_t>(alignment), std::nothrow);
  // The core is built without exceptions, so it cannot go on without memory.
  if (block == nullptr) std::abort();
  return block;
}

void covey_release(void* block, size_t /*bytes*/, size_t alignment) {
  if (alignment <= alignof(double)) {
    ::operator delete(block);
  } else {
    ::operator delete(block, static_cast<std::align_val_t>(alignment));
  }
}
