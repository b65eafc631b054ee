// Seeded random numbers with the same sequence on every platform: SplitMix64 (Steele, Lea and Flood, 2014).
#pragma once

#include <cstdint>

namespace covey {

constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31U);
}

// A seed for one stream among many, such as one agent's or one step's.
constexpr std::uint64_t mix_seed(std::uint64_t seed, std::uint64_t stream) {
  return scramble(scramble(seed + 1) + stream);
}

struct Random {
  std::uint64_t state = 0;

  constexpr std::uint64_t next() { return scramble(state += 0x9E3779B97F4A7C15ULL); }
  // In [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  constexpr double between(double low, double high) { return low + (high - low) * unit(); }
  // In [0, count).
  constexpr std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>(((next() >> 32U) * count) >> 32U);
  }
};

}  // namespace covey
