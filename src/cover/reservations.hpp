// Who holds which hiding point.
#pragma once

#include <optional>
#include <span>

#include "base/bytes.hpp"
#include "base/vec.hpp"

namespace covey {

// A holder has at most one point, and no two points lie within the spacing of each other on one floor. The state
// depends only on what is held now, and never on the order in which it was taken.
class Reservations {
 public:
  static constexpr double kDefaultSpacing = 2;  // metres

  struct Entry {
    AgentId holder;
    Vec3 position;
    bool operator==(const Entry&) const = default;
  };

  explicit Reservations(double spacing = kDefaultSpacing) : spacing_(spacing) {}

  // Makes room, so that nothing allocates below this many holders.
  void reserve(std::uint32_t holders) { entries_.reserve(holders); }

  // Whether `asker` could take the point. Its own reservation does not count.
  bool is_free(Vec3 position, AgentId asker = {}) const;
  // Moves the holder's reservation here. Where the point is not free, returns false and changes nothing.
  bool claim(AgentId holder, Vec3 position);
  // Does nothing for a holder with no point.
  void release(AgentId holder);
  void clear() { entries_.clear(); }

  std::optional<Vec3> held_by(AgentId holder) const;
  std::span<const Entry> entries() const { return entries_; }
  double spacing() const { return spacing_; }

  void save(ByteWriter& writer) const;
  // A failed load changes nothing. The caller checks that the holders exist.
  Status load(ByteReader& reader);

 private:
  double spacing_;
  Vector<Entry> entries_;  // ordered by x, so that a test reads only a strip
};

template <class Archive> void fields(Archive& archive, Like<Reservations::Entry> auto& entry) {
  archive(entry.holder, entry.position);
}

}  // namespace covey
