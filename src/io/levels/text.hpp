// Small tools for the readers of text formats.
#pragma once

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace covey::levels {

inline constexpr std::string_view kBlanks = " \t\r\n";

inline std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

inline char first_character(std::string_view text) {
  text = trimmed(without_byte_order_mark(text));
  return text.empty() ? '\0' : text[0];
}

// JSON, which may open with a comment, or XML.
inline bool is_document(std::string_view text) {
  return std::string_view("{[/<").find(first_character(text)) != std::string_view::npos;
}

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

// A short, printable piece of a file, for a message.
inline std::string in_quotes(std::string_view text) {
  constexpr std::size_t kMostShown = 40;
  std::string shown(text.substr(0, kMostShown));
  for (char& c : shown) c = static_cast<unsigned char>(c) < ' ' ? '?' : c;
  return '"' + shown + (text.size() > kMostShown ? "...\"" : "\"");
}

// Takes the next run of characters that are not separators. Empty at the end.
inline std::string_view take_word(std::string_view& rest, std::string_view separators = kBlanks) {
  rest.remove_prefix(std::min(rest.find_first_not_of(separators), rest.size()));
  const std::string_view word = rest.substr(0, rest.find_first_of(separators));
  rest.remove_prefix(word.size());
  return word;
}

// Whether it is one of these words, which blanks part.
inline bool is_among(std::string_view word, std::string_view words) {
  for (std::string_view each; !(each = take_word(words)).empty();) {
    if (each == word) return true;
  }
  return false;
}

// Nothing unless the whole word is a number that fits.
template <class Number> std::optional<Number> number_in(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  Number value{};
  const char* end = word.data() + word.size();
  if constexpr (std::is_floating_point_v<Number>) {
    // Many versions of libc++ have no from_chars for these.
    const auto [stop, error] = fast_float::from_chars(word.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
  } else {
    const auto [stop, error] = std::from_chars(word.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
  }
}

// Hands out lines that end in LF, CRLF or CR, and counts them from 1.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::optional<std::string_view> next() {
    if (rest_.empty()) return std::nullopt;
    const auto end = std::find_if(rest_.begin(), rest_.end(), [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(rest_.begin(), end);
    rest_.remove_prefix(line.size());
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    ++number_;
    return line;
  }
  std::uint64_t number() const { return number_; }
  std::size_t bytes_left() const { return rest_.size(); }

 private:
  std::string_view rest_;
  std::uint64_t number_ = 0;
};

}  // namespace covey::levels
