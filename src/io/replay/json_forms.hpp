// How points and long lists of numbers are written for a viewer.
#pragma once

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

#include "covey/types.hpp"

namespace covey::replay {

using Json = nlohmann::json;

inline double hundredths(double value) { return std::round(value * 100) / 100; }
inline std::int64_t centimetres(double metres) { return std::llround(metres * 100); }
template <class Point> Json xz(const Point& point) { return {hundredths(point.x), hundredths(point.z)}; }
inline Json xyz(Vec3 point) { return {hundredths(point.x), hundredths(point.y), hundredths(point.z)}; }

template <class Items, class Convert> Json list_of(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

template <class Points> Json xz_list(const Points& points) {
  return list_of(points, [](const auto& point) { return xz(point); });
}

// "fall_back" gives "fall back".
inline std::string title_of(std::string_view name) {
  std::string title(name);
  std::replace(title.begin(), title.end(), '_', ' ');
  return title;
}

inline std::string json_text(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

// Whole numbers as [count, least, width, digits]. Each is written as its excess over the least, in `width` base64
// digits with the highest first. So a list whose numbers are all the same takes no room.
Json column(std::span<const std::int64_t> numbers);

template <class Items, class Convert> Json column_of(const Items& items, const Convert& convert) {
  std::vector<std::int64_t> numbers;
  numbers.reserve(items.size());
  for (const auto& item : items) numbers.push_back(static_cast<std::int64_t>(convert(item)));
  return column(numbers);
}

// The columns x, y and z, in centimetres.
template <class Items, class Position> Json point_columns(const Items& items, const Position& position) {
  return {{"x", column_of(items, [&](const auto& item) { return centimetres(position(item).x); })},
          {"y", column_of(items, [&](const auto& item) { return centimetres(position(item).y); })},
          {"z", column_of(items, [&](const auto& item) { return centimetres(position(item).z); })}};
}

}  // namespace covey::replay
