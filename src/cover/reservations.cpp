// Who holds which hiding point.
#include "cover/reservations.hpp"

#include <tuple>

#include "base/errors.hpp"
#include "covey/level.hpp"

namespace covey {
namespace {

constexpr double kFloorGap = 1.8;  // metres; points further apart in height are on different floors

bool before(const Reservations::Entry& a, const Reservations::Entry& b) {
  return std::tie(a.position.x, a.holder.index, a.holder.generation) <
         std::tie(b.position.x, b.holder.index, b.holder.generation);
}

}  // namespace

bool Reservations::is_free(Vec3 position, AgentId asker) const {
  auto entry = std::partition_point(entries_.begin(), entries_.end(),
                                    [&](const Entry& other) { return other.position.x < position.x - spacing_; });
  for (; entry != entries_.end() && entry->position.x <= position.x + spacing_; ++entry) {
    const bool same_floor = std::abs(entry->position.y - position.y) < kFloorGap;
    if (entry->holder != asker && same_floor && flat_distance(entry->position, position) < spacing_) return false;
  }
  return true;
}

bool Reservations::claim(AgentId holder, Vec3 position) {
  if (!is_free(position, holder)) return false;
  release(holder);
  const Entry entry = {holder, position};
  entries_.insert(std::lower_bound(entries_.begin(), entries_.end(), entry, before), entry);
  return true;
}

void Reservations::release(AgentId holder) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.holder == holder; });
}

std::optional<Vec3> Reservations::held_by(AgentId holder) const {
  for (const Entry& entry : entries_) {
    if (entry.holder == holder) return entry.position;
  }
  return std::nullopt;
}

void Reservations::save(ByteWriter& writer) const { writer(spacing_, entries_); }

Status Reservations::load(ByteReader& reader) {
  Reservations loaded;
  Vector<Entry> stored;
  reader(loaded.spacing_, stored);
  if (!reader.ok()) return bad_input("the reservations are cut short");
  COVEY_TRY(check_range("reservations.spacing", loaded.spacing_, 0, kMaxLevelSide));
  loaded.entries_.reserve(std::max(stored.size(), entries_.capacity()));
  for (const Entry& entry : stored) {
    COVEY_TRY(check_point("a reserved point", entry.position));
    if (loaded.held_by(entry.holder) || !loaded.claim(entry.holder, entry.position)) {
      return bad_input("the reservation at ", entry.position, " clashes with another");
    }
  }
  *this = std::move(loaded);
  return {};
}

}  // namespace covey
