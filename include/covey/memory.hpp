// Containers that allocate through Covey's one hook.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "covey/allocator.h"

namespace covey {

template <class T> struct Allocator {
  using value_type = T;
  Allocator() = default;
  template <class U> Allocator(const Allocator<U>& /*other*/) {}
  T* allocate(std::size_t count) { return static_cast<T*>(covey_allocate(count * sizeof(T), alignof(T))); }
  void deallocate(T* block, std::size_t count) { covey_release(block, count * sizeof(T), alignof(T)); }
  template <class U> bool operator==(const Allocator<U>& /*other*/) const { return true; }
};

template <class T> using Vector = std::vector<T, Allocator<T>>;
using String = std::basic_string<char, std::char_traits<char>, Allocator<char>>;

template <class T> struct Deleter {
  void operator()(T* object) const {
    object->~T();
    Allocator<T>().deallocate(object, 1);
  }
};

template <class T> using Owned = std::unique_ptr<T, Deleter<T>>;
template <class T> using Shared = std::shared_ptr<const T>;

template <class T, class... Args> Owned<T> make_owned(Args&&... args) {
  return Owned<T>(new (Allocator<T>().allocate(1)) T(std::forward<Args>(args)...));
}

template <class T> Shared<T> share(T value) { return std::allocate_shared<T>(Allocator<T>(), std::move(value)); }

}  // namespace covey
