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
      // By arithmetic, since each choice is a toss-up. A missing child counts as the last one again.
      const auto lesser = [&](std::size_t a, std::size_t b) {
        return a + (b - a) * static_cast<std::size_t>(entries_[b].key < entries_[a].key);
      };
      const auto child = [&](std::size_t i) { return std::min(first + i, count - 1); };
      const std::size_t best = lesser(lesser(first, child(1)), lesser(child(2), child(3)));
      if (!(entries_[best].key < last.key)) break;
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
