// Copies values between their C and C++ forms.
#pragma once

#include <algorithm>
#include <string_view>

#include "base/errors.hpp"
#include "c_api/enums.hpp"
#include "c_api/fields.hpp"

// Blocks that never move, handed out in turn.
struct CoveyStore {
  covey::Vector<covey::Vector<std::byte>> blocks;
  std::size_t used = 0;

  template <class T> T* take(std::size_t count) {
    if (used == blocks.size()) blocks.emplace_back();
    covey::Vector<std::byte>& block = blocks[used++];
    std::size_t room = count * sizeof(T) + alignof(T);
    block.resize(room);
    void* start = block.data();
    T* items = static_cast<T*>(std::align(alignof(T), count * sizeof(T), start, room));
    std::uninitialized_value_construct_n(items, count);
    return items;
  }
};

namespace covey::c_api {

inline constexpr std::size_t kMaxArrayCount = 0xffff'ffff;

// Entry `index` of a list such as "v.a, v.b" or "a, b", without its "v.".
std::string_view name_at(std::string_view names, std::size_t index);

template <class C>
concept Struct = requires {
  Twin<C>::kNames;
};

// Fields that C spells in another way. Most structs have none.
template <class From, class To> void copy_special_fields(const From& /*from*/, To& /*to*/) {}

inline void copy_special_fields(const CoveySteering& from, Steering& to) {
  if (from.has_cohesion_scale != 0) to.cohesion_scale = from.cohesion_scale;
  if (from.has_drop_back != 0) to.drop_back = from.drop_back;
  if (from.time_gap == 0) to.time_gap = Steering().time_gap;
}

inline void copy_special_fields(const Steering& from, CoveySteering& to) {
  to.has_cohesion_scale = static_cast<CoveyBool>(from.cohesion_scale.has_value());
  to.cohesion_scale = from.cohesion_scale.value_or(0);
  to.has_drop_back = static_cast<CoveyBool>(from.drop_back.has_value());
  to.drop_back = from.drop_back.value_or(0);
}

inline void copy_special_fields(const Link& from, CoveyLink& to) {
  if (from.capacity == 0) to.capacity = COVEY_ANY_NUMBER;
}

// A program that was written before the fields below existed leaves them zero.
inline void copy_special_fields(const CoveyLink& from, Link& to) {
  if (from.capacity == 0) to.capacity = Link().capacity;
  if (from.capacity == COVEY_ANY_NUMBER) to.capacity = 0;
}

inline void copy_special_fields(const CoveyLinkLimits& from, LinkLimits& to) {
  if (from.spacing == 0) to.spacing = LinkLimits().spacing;
}

inline void copy_special_fields(const CoveyCoverRequest& from, CoverRequest& to) {
  if (from.greatest_range == 0) to.greatest_range = kUnlimited;
}

template <class C> bool is_all_zeros(const C& from) {
  const C zeros = {};
  return Twin<C>::of(from) == Twin<C>::of(zeros);
}

inline void copy_special_fields(const CoveyGroupDef& from, GroupDef& to) {
  if (is_all_zeros(from.senses)) to.senses = {};
  if (is_all_zeros(from.guarding)) to.guarding = {};
  if (is_all_zeros(from.fighting)) to.fighting = {};
  if (from.has_flight != 0) Twin<CoveyFlight>::of(to.flight.emplace()) = Twin<CoveyFlight>::of(from.flight);
}

inline void copy_special_fields(const GroupDef& from, CoveyGroupDef& to) {
  const Flight flight = from.flight.value_or(Flight());
  to.has_flight = static_cast<CoveyBool>(from.flight.has_value());
  Twin<CoveyFlight>::of(to.flight) = Twin<CoveyFlight>::of(flight);
}

inline void copy_special_fields(const CoveyWorldDef& from, WorldDef& to) {
  if (from.parallel_searches == 0) to.parallel_searches = WorldDef().parallel_searches;
}

// From C. A message starts with the place of the fault below `from`, such as ".holes[2]".
template <class C, class T> Status read(const C& from, T& to);

template <class C, class T, std::size_t... I>
Status read_fields(const C& from, T& to, std::index_sequence<I...> /*fields*/) {
  const auto sources = Twin<C>::of(from);
  const auto targets = Twin<C>::of(to);
  Status status;
  const auto read_field = [&](std::size_t index, const auto& source, auto& target) {
    const Status field = read(source, target);
    if (!field) status = inside(field.error(), ".", name_at(Twin<C>::kNames, index));
    return static_cast<bool>(field);
  };
  const bool all_read = (read_field(I, std::get<I>(sources), std::get<I>(targets)) && ...);
  if (all_read) copy_special_fields(from, to);
  return status;
}

template <class C, class T> Status read_items(const C& from, Vector<T>& to) {
  if (from.count > kMaxArrayCount) return bad_input(" has a count of ", from.count, ", above ", kMaxArrayCount);
  if (from.count > 0 && from.items == nullptr) return bad_input(" has a count of ", from.count, " and null items");
  if constexpr (std::is_arithmetic_v<T>) {
    to.assign(from.items, from.items + from.count);
  } else {
    to.resize(from.count);
    for (std::size_t i = 0; i < from.count; ++i) {
      if (const Status status = read(from.items[i], to[i]); !status) return inside(status.error(), "[", i, "]");
    }
  }
  return {};
}

template <class C, class T> Status read(const C& from, T& to) {
  if constexpr (Struct<C>) {
    return read_fields(from, to, std::make_index_sequence<std::tuple_size_v<decltype(Twin<C>::of(from))>>());
  } else if constexpr (Array<C>) {
    return read_items(from, to);
  } else if constexpr (std::is_enum_v<T>) {
    if (!is_known(static_cast<T>(from)))
      return bad_input(" is ", from, ", and must be from 0 to ", greatest_value<T>());
    to = static_cast<T>(from);
  } else if constexpr (std::is_same_v<C, CoveyTriangle>) {
    to = {from.a, from.b, from.c};
  } else if constexpr (std::is_same_v<C, const char*>) {
    to = from == nullptr ? "" : from;
  } else {
    to = from;
  }
  return {};
}

// To C. `store` takes the arrays and text; with none they are left empty.
template <class T, class C> void write(const T& from, C& to, CoveyStore* store);

template <class T, class C, std::size_t... I>
void write_fields(const T& from, C& to, CoveyStore* store, std::index_sequence<I...> /*fields*/) {
  const auto sources = Twin<C>::of(from);
  const auto targets = Twin<C>::of(to);
  (write(std::get<I>(sources), std::get<I>(targets), store), ...);
  copy_special_fields(from, to);
}

template <class T, class C> void write(const T& from, C& to, CoveyStore* store) {
  if constexpr (std::is_same_v<T, C>) {
    to = from;
  } else if constexpr (Struct<C>) {
    write_fields(from, to, store, std::make_index_sequence<std::tuple_size_v<decltype(Twin<C>::of(to))>>());
  } else if constexpr (Array<C>) {
    to = {};
    if (store == nullptr || from.empty()) return;
    auto* items = store->take<std::remove_cvref_t<decltype(*to.items)>>(from.size());
    for (std::size_t i = 0; i < from.size(); ++i) write(from[i], items[i], store);
    to = {items, from.size()};
  } else if constexpr (std::is_same_v<C, CoveyTriangle>) {
    to = {from[0], from[1], from[2]};
  } else if constexpr (std::is_same_v<C, const char*>) {
    to = "";
    if (store == nullptr || from.empty()) return;
    char* text = store->take<char>(from.size() + 1);
    std::copy(from.begin(), from.end(), text);
    to = text;
  } else {
    to = static_cast<C>(from);
  }
}

// For a value that holds no array or text.
template <class C> C to_c(const typename Twin<C>::Type& value = {}) {
  C result = {};
  write(value, result, nullptr);
  return result;
}

}  // namespace covey::c_api
