// Indices are 32 bits wide on every platform, so that stored and hashed state is the same on all.
#pragma once

#include <cstdint>

namespace covey {

inline constexpr std::uint32_t kNone = 0xFFFFFFFFU;

template <class Container> constexpr std::uint32_t count_of(const Container& items) {
  return static_cast<std::uint32_t>(items.size());
}

}  // namespace covey
