// Puts a crowd in rows, each sorted by x, and shares the rows out as blocks of work.
#include <numeric>

#include "base/parallel.hpp"
#include "flock/crowd.hpp"

namespace covey {
namespace {

constexpr std::uint32_t kBlockAgents = 256;

}  // namespace

// A counting sort, which keeps the last step's order within each row.
void Crowd::sort_into_rows(const TaskHook& tasks) {
  Vector<std::uint32_t>& starts = columns_.row_starts;
  const std::uint32_t count = count_of(walkers_), rows = count_of(starts) - 1;
  constexpr std::uint32_t kShare = 4096;
  rows_.resize(count);
  parallel_for(tasks, (count + kShare - 1) / kShare, [&](std::uint32_t share, std::uint32_t) {
    const float scale = 1 / columns_.row_height, last = static_cast<float>(rows - 1);
    for (std::uint32_t i = share * kShare; i < std::min(count, (share + 1) * kShare); ++i) {
      const float row = std::clamp((spot_of(walkers_[i]).z - least_z_) * scale, 0.0F, last);
      rows_[i] = static_cast<std::uint16_t>(walkers_[i].group == kNone ? rows : static_cast<std::uint32_t>(row));
    }
  });
  // Runs of one row are long, so they are counted and copied whole.
  const auto for_each_run = [&](auto visit) {
    for (std::uint32_t begin = 0, end = 0; begin < count; begin = end) {
      for (const std::uint16_t row = rows_[begin]; end < count && rows_[end] == row;) ++end;
      if (rows_[begin] != rows) visit(rows_[begin], begin, end);
    }
  };
  for_each_run([&](std::uint32_t row, std::uint32_t begin, std::uint32_t end) { starts[row] += end - begin; });
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  sources_.resize(starts.back());
  for_each_run([&](std::uint32_t row, std::uint32_t begin, std::uint32_t end) {
    std::iota(&sources_[starts[row]], &sources_[starts[row]] + (end - begin), begin);
    starts[row] += end - begin;
  });
  std::copy_backward(starts.begin(), starts.end() - 1, starts.end());
  starts[0] = 0;
  walkers_.swap(unsorted_);
  walkers_.resize(sources_.size());
  places_stale_ = true;

  block_count_ = 0;
  blocks_.resize(std::max<std::size_t>(blocks_.size(), walkers_.size() / kBlockAgents + 1));
  for (std::uint32_t row = 0, first = 0; row < rows; ++row) {
    if (starts[row + 1] - starts[first] < kBlockAgents && row + 1 < rows) continue;
    blocks_[block_count_].first_row = std::exchange(first, row + 1);
    blocks_[block_count_++].end_row = row + 1;
  }
}

// Most are still nearly in order. Those that are not are sorted apart, and merged in.
void Crowd::sort_row(std::uint32_t row, Worker& worker) {
  constexpr std::size_t kLongestShift = 8;
  const std::uint32_t begin = columns_.row_starts[row], end = columns_.row_starts[row + 1];
  Vector<SortKey>&kept = worker.kept, &strays = worker.strays;
  kept.resize(std::max<std::size_t>(kept.size(), end - begin));
  strays.resize(kept.size());
  std::size_t kept_count = 0, stray_count = 0;
  for (std::uint32_t i = begin; i < end; ++i) {
    const SortKey key = {spot_of(unsorted_[sources_[i]]).x, unsorted_[sources_[i]].agent, sources_[i]};
    const bool own =
        row + 1 < old_starts_.size() && key.from - old_starts_[row] < old_starts_[row + 1] - old_starts_[row];
    if (!own || (kept_count >= kLongestShift && key < kept[kept_count - kLongestShift])) {
      strays[stray_count++] = key;
      continue;
    }
    std::size_t hole = kept_count++;
    for (; hole > 0 && key < kept[hole - 1]; --hole) kept[hole] = kept[hole - 1];
    kept[hole] = key;
  }
  std::sort(strays.data(), strays.data() + stray_count);
  for (std::size_t i = begin, k = 0, s = 0; i < end; ++i) {
    const bool stray = s < stray_count && (k == kept_count || strays[s] < kept[k]);
    walkers_[i] = unsorted_[(stray ? strays[s++] : kept[k++]).from];
  }
}

}  // namespace covey
