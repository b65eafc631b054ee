// A priority queue whose order of ties is the same with every standard library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "covey/memory.hpp"

namespace covey {

// Four children to a node. Pops the least key first, and keeps its memory when cleared.
template <class Key = double> class MinHeap {
 public:
  struct Entry {
    Key key;
    std::uint32_t item;
  };

  bool empty() const { return entries_.empty(); }
  std::size_t size() const { return entries_.size(); }
  const Entry& top() const { return entries_.front(); }
  void clear() { entries_.clear(); }
  void reserve(std::size_t count) { entries_.reserve(count); }

  void push(Key key, std::uint32_t item) {
    std::size_t hole = entries_.size();
    entries_.push_back({key, item});
    for (; hole > 0 && key < entries_[(hole - 1) / 4].key; hole = (hole - 1) / 4) {
      entries_[hole] = entries_[(hole - 1) / 4];
    }
    entries_[hole] = {key, item};
  }

  Entry pop() {
    const Entry least = entries_.front();
    const Entry last = entries_.back();
    const std::size_t count = entries_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t first = 1; first < count; first = hole * 4 + 1) {
      // With no branch, since each choice is a toss-up. A missing child counts as the last one again.
      const auto key = [&](std::size_t i) { return entries_[std::min(first + i, count - 1)].key; };
      const Key a = key(0), b = key(1), c = key(2), d = key(3), low = std::min(a, b), high = std::min(c, d);
      const auto upper = static_cast<std::size_t>(high < low);
      const std::size_t best = first + 2 * upper + ((upper & std::size_t{d < c}) | (~upper & std::size_t{b < a}));
      if (!(std::min(low, high) < last.key)) break;
      entries_[hole] = entries_[best];
      hole = best;
    }
    entries_[hole] = last;
    entries_.pop_back();
    return least;
  }

 private:
  Vector<Entry> entries_;
};

}  // namespace covey
