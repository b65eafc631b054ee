#include "io/levels/flat/osm_tags.hpp"

#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

constexpr double kFoot = 0.3048, kInch = 0.0254;

// Takes a number off the front. Its decimal mark may be a comma.
std::optional<double> take_number(std::string_view& rest) {
  rest = trimmed(rest);
  std::string digits(rest.substr(0, rest.find_first_not_of("0123456789.,")));
  rest = trimmed(rest.substr(digits.size()));
  std::replace(digits.begin(), digits.end(), ',', '.');
  return number_in<double>(digits);
}

std::optional<double> one_length(std::string_view text) {
  const std::optional<double> number = take_number(text);
  if (!number) return std::nullopt;
  if (text.empty() || is_among(text, "m meter meters metre metres")) return number;
  if (text == "cm") return *number / 100;
  if (is_among(text, "' ft feet foot")) return *number * kFoot;
  if (text == "\"") return *number * kInch;
  if (!text.starts_with('\'')) return std::nullopt;
  text.remove_prefix(1);
  const std::optional<double> inches = take_number(text);
  if (!inches || !(text.empty() || is_among(text, "\" ''"))) return std::nullopt;
  return *number * kFoot + *inches * kInch;
}

// Takes the next text in quotes, with its escapes undone.
std::optional<std::string> take_quoted(std::string_view& rest) {
  std::string text;
  const std::size_t start = rest.find('"');
  for (std::size_t i = start + 1; start != std::string_view::npos && i < rest.size(); ++i) {
    if (rest[i] == '"') {
      rest.remove_prefix(i + 1);
      return text;
    }
    if (rest[i] == '\\' && i + 1 < rest.size()) ++i;
    text += rest[i];
  }
  return std::nullopt;
}

}  // namespace

Tags::Tags(const Json& properties, bool nested) {
  add_all(properties);
  if (!nested) return;
  add_all(member(properties, "tags"));
  add_hstore(text_of(properties, "other_tags"));
  add_hstore(text_of(properties, "tags"));
}

void Tags::add_all(const Json& object) {
  if (!object.is_object()) return;
  for (const auto& [key, value] : object.items()) {
    if (value.is_null() || value.is_structured()) continue;
    const std::string text =
        value.is_string() ? lower_case(trimmed(value.get_ref<const std::string&>())) : value.dump();
    if (!text.empty()) values_[lower_case(key)] = text;
  }
}

// "key"=>"value","key"=>"value"
void Tags::add_hstore(std::string_view text) {
  while (const std::optional<std::string> key = take_quoted(text)) {
    if (!trimmed(text).starts_with("=>")) return;
    if (text.starts_with("=>NULL")) continue;
    const std::string value = lower_case(take_quoted(text).value_or(""));
    if (!value.empty()) values_.emplace(lower_case(*key), value);
  }
}

std::string_view Tags::operator[](std::string_view key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::string_view() : found->second;
}

bool Tags::has(std::string_view key) const { return !(*this)[key].empty() && !is(key, "no none false"); }
bool Tags::is(std::string_view key, std::string_view words) const { return is_among((*this)[key], words); }

std::optional<double> metres_in(std::string_view text) {
  std::optional<double> greatest;
  for (std::string_view each; !(each = take_word(text, ";")).empty();) {
    const std::optional<double> metres = one_length(each);
    if (!metres) return std::nullopt;
    greatest = std::max(greatest, metres);
  }
  return greatest;
}

}  // namespace covey::levels
