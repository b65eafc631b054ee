// A hash table from 64-bit keys to indices, which is cleared at no cost and keeps its memory.
#pragma once

#include <cstdint>

#include "base/index.hpp"
#include "covey/memory.hpp"

namespace covey {

class IndexMap {
 public:
  void clear() {
    size_ = 0;
    if (++epoch_ != 0) return;
    slots_.assign(slots_.size(), {});
    epoch_ = 1;
  }

  std::uint32_t find(std::uint64_t key) const {
    if (slots_.empty()) return kNone;
    const Slot& slot = slots_[place_of(key)];
    return slot.epoch == epoch_ ? slot.value : kNone;
  }

  // The value is kNone for a new key. The reference holds until the next key is added.
  std::uint32_t& operator[](std::uint64_t key) {
    if (2 * size_ >= slots_.size()) grow();
    Slot& slot = slots_[place_of(key)];
    if (slot.epoch != epoch_) {
      slot = {key, kNone, epoch_};
      ++size_;
    }
    return slot.value;
  }

 private:
  struct Slot {
    std::uint64_t key;
    std::uint32_t value, epoch;
  };

  std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    auto place = static_cast<std::size_t>(((key ^ key >> 29U) * 0x9E3779B97F4A7C15ULL) >> 33U) & mask;
    while (slots_[place].epoch == epoch_ && slots_[place].key != key) place = (place + 1) & mask;
    return place;
  }

  void grow() {
    Vector<Slot> old(slots_.empty() ? 128 : 2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.epoch == epoch_) slots_[place_of(slot.key)] = slot;
    }
  }

  Vector<Slot> slots_;
  std::size_t size_ = 0;
  std::uint32_t epoch_ = 1;
};

}  // namespace covey
