// The tests replace the allocator hook with one that counts.
#pragma once

#include <cstdint>

namespace covey::test {

std::uint64_t allocation_count();
std::uint64_t allocated_bytes();  // now in use

}  // namespace covey::test
