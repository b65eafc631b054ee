#include "io/replay/json_forms.hpp"

#include <algorithm>
#include <bit>

namespace covey::replay {

Json column(std::span<const std::int64_t> numbers) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  constexpr unsigned kDigitBits = 6;
  if (numbers.empty()) return Json::array({0, 0, 0, ""});
  const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
  const auto bits = static_cast<unsigned>(std::bit_width(static_cast<std::uint64_t>(*most - *least)));
  const unsigned width = (bits + kDigitBits - 1) / kDigitBits;
  std::string digits;
  digits.reserve(width * numbers.size());
  for (const std::int64_t number : numbers) {
    const auto excess = static_cast<std::uint64_t>(number - *least);
    for (unsigned place = width; place-- > 0;) digits += kDigits[(excess >> (kDigitBits * place)) % kDigits.size()];
  }
  return Json::array({numbers.size(), *least, width, std::move(digits)});
}

}  // namespace covey::replay
