// The default allocator hook. It stands alone in this file so that the linker can leave it out.
#include "covey/allocator.h"

#include <new>

void* covey_allocate(size_t bytes, size_t alignment) {
  if (alignment <= alignof(double)) return ::operator new(bytes);
  return ::operator new(bytes, static_cast<std::align_val_t>(alignment));
}

void covey_release(void* block, size_t /*bytes*/, size_t alignment) {
  if (alignment <= alignof(double)) {
    ::operator delete(block);
  } else {
    ::operator delete(block, static_cast<std::align_val_t>(alignment));
  }
}
