#include "io/picture/canvas.hpp"

#include <algorithm>
#include <iterator>

namespace covey::svg {
namespace {

constexpr double kLetterWidth = 7.2;  // pixels

double tenths(double pixels) { return std::round(pixels * 10) / 10 + 0.0; }

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (c == '<' || c == '>' || c == '&' || c == '"') {
      safe += fmt::format("&#{};", static_cast<int>(c));
    } else {
      safe += static_cast<unsigned char>(c) < ' ' ? ' ' : c;  // XML has no way to write most control characters
    }
  }
  return safe;
}

double text_width(std::string_view text) { return kLetterWidth * static_cast<double>(text.size()); }

std::string Canvas::line(std::span<const Vec2> points) const {
  std::string data;
  for (const Vec2 point : points) {
    const Vec2 at = pixel(point);
    fmt::format_to(std::back_inserter(data), "{}{} {}", data.empty() ? 'M' : ' ', tenths(at.x), tenths(at.z));
  }
  return data;
}

std::string Canvas::segment(Vec2 from, Vec2 to) const { return line(std::array{from, to}); }

void Canvas::path(std::string_view data, std::string_view style) {
  if (!data.empty()) add(R"(<path {} d="{}"/>)", style, data);
}

void Canvas::dot(Vec2 point, double pixels, std::string_view style) {
  const Vec2 at = pixel(point);
  add(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", tenths(at.x), tenths(at.z), tenths(pixels), style);
}

void Canvas::label(Vec2 point, std::string_view words, std::string_view colour) {
  if (words.empty() || !contains(view_, point)) return;
  const Vec2 at = pixel(point);
  const double half = text_width(words) / 2 + 4;
  const double x = tenths(std::max(half, std::min(at.x, size().x - half)));
  const double y = tenths(at.z < 28 ? at.z + 22 : at.z - 12);
  const std::string start = fmt::format(R"(<text x="{}" y="{}" text-anchor="middle" font-weight="600")", x, y);
  add(R"({0} fill="#fff" stroke="#fff" stroke-width="3" opacity=".85">{1}</text>{0} fill="{2}">{1}</text>)", start,
      escaped(words), colour);
}

void Canvas::key(std::string_view swatch, std::string_view label) {
  if (std::any_of(keys.begin(), keys.end(), [&](const Key& listed) { return listed.label == label; })) return;
  keys.push_back({std::string(swatch), std::string(label)});
}

void Canvas::area_key(std::string_view style, std::string_view label) {
  key(fmt::format(R"(<path d="M0 0h22v12H0Z" {}/>)", style), label);
}

void Canvas::line_key(std::string_view style, std::string_view label) {
  key(fmt::format(R"(<path d="M1 6h20" {}/>)", style), label);
}

void Canvas::dot_key(std::string_view style, std::string_view label) {
  key(fmt::format(R"(<circle cx="11" cy="6" r="4.5" {}/>)", style), label);
}

}  // namespace covey::svg
