// JSON text as one flat array of tokens, which holds a million points in a few tens of megabytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "covey/result.hpp"

namespace covey {

inline constexpr std::size_t kMaxJsonDepth = 32;

enum class JsonKind : std::uint8_t { null, boolean, whole, number, text, list, object };

// A list is followed by its items. An object is followed by its keys, each a text followed by its value.
struct JsonToken {
  JsonKind kind = JsonKind::null;
  std::uint32_t end = 0;  // the index after this token and all that it holds
  // A boolean's truth, a whole number, a number's bits, a text's index, or the size of a list or an object.
  std::uint64_t value = 0;
};

struct JsonDocument {
  std::vector<JsonToken> tokens;
  std::vector<std::string> texts;
};

// A syntax error names its line and column.
Result<JsonDocument> parse_json(std::string_view text);

// As a JSON string, quotes included.
std::string json_string(std::string_view text);

}  // namespace covey
