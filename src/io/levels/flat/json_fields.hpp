// Reads JSON without exceptions.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>

#include "base/errors.hpp"

namespace covey::levels {

using Json = nlohmann::json;

inline constexpr int kMaxNesting = 64;

// A syntax error names its line.
Result<Json> parse_json(std::string_view text);

// Null where there is none.
const Json& member(const Json& object, const char* key);
// Empty where there is none, or it is no string.
std::string_view text_of(const Json& object, const char* key);
// For a message.
std::string shown(const Json& value);

// Hands out members, or a fallback for those that are missing or wrong, and remembers the first that was wrong.
class Fields {
 public:
  double number(const Json& object, const char* key, double fallback = 0);
  // From 0 to 2^32 - 1.
  std::uint32_t count(const Json& object, const char* key, std::uint32_t fallback = 0);
  const Json& list(const Json& object, const char* key);

  Status status() const { return error_ ? Status(*error_) : Status(); }

 private:
  void refuse(const char* key, const Json& value, const char* wanted);

  std::optional<Error> error_;
};

}  // namespace covey::levels
