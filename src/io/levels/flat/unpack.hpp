// Undoes base64 and compression.
#pragma once

#include <string>
#include <string_view>

#include "covey/result.hpp"

namespace covey::levels {

Result<std::string> from_base64(std::string_view text);

// `method` is "zlib", "gzip" or "zstd". Anything that does not unpack to exactly `size` bytes is refused, and never
// takes more memory than that.
Result<std::string> unpack(std::string_view packed, std::string_view method, std::size_t size);

}  // namespace covey::levels
