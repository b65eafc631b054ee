#include "body/row_sorter.hpp"

#include <hwy/cache_control.h>

#include <numeric>

#include "base/parallel.hpp"
#include "level/polygon.hpp"

namespace covey {
namespace {

constexpr double kMostRows = 16'384, kMostRowsInAllLayers = 60'000;
constexpr std::uint32_t kBodiesInTask = 4'096;
constexpr std::uint32_t kLeastKeys = 256;  // that a thread makes room for
constexpr std::size_t kLongestShift = 24;  // places by which insertion may move a key

}  // namespace

template <class Item> void RowSorter<Item>::lay_out_rows(const Level& level, RowLayout layout, Columns& columns) {
  const Box2 bounds = grown(level.bounds, 2);
  const double depth = bounds.max.z - bounds.min.z;
  const double height = std::max(layout.least_height, depth / kMostRows);
  old_starts_.swap(columns.row_starts);
  columns.row_height = static_cast<float>(height);
  const double rows = std::floor(depth / height) + 1;
  const double layers =
      std::min(layout.band > 0 ? std::ceil(layout.band / height) + 2 : 1, kMostRowsInAllLayers / rows);
  columns.rows_in_layer = static_cast<std::uint32_t>(rows);
  columns.layers = static_cast<std::uint32_t>(layers);
  columns.row_starts.assign(std::size_t{columns.rows_in_layer} * columns.layers + 1, 0);

  RowGrid grid = {.origin = origin_of(level)};
  // It must outlast rounding to a float.
  grid.jitter = static_cast<float>(std::max(1e-3, distance(bounds.min, bounds.max) * 2e-7)) * 0x1p-31F;
  grid.least_z = static_cast<float>(bounds.min.z - grid.origin.z);
  grid.rows_a_metre = 1 / columns.row_height;
  grid.last_row = static_cast<float>(rows - 1);
  grid.layers = static_cast<std::int32_t>(layers);
  grid.rows_in_layer = static_cast<std::int32_t>(rows);
  if (grid != grid_) forget_places();
  grid_ = grid;
}

// A removed body goes in the row past the last.
template <class Item>
void RowSorter<Item>::record_places(const Vector<Item>& bodies, std::uint32_t row_count, const TaskHook& tasks) {
  const std::uint32_t count = count_of(bodies);
  rows_.resize(count);
  xs_.resize(count);
  if (std::exchange(places_are_recorded_, true)) return;
  const RowRecorder places = recorder();
  parallel_for(tasks, (count + kBodiesInTask - 1) / kBodiesInTask, [&](std::uint32_t task, std::uint32_t) {
    const std::uint32_t end = std::min(count, (task + 1) * kBodiesInTask);
    for (std::uint32_t i = task * kBodiesInTask; i < end; ++i) {
      places.record(i, bodies[i]);
      if (body_of(bodies[i]).group == kNone) rows_[i] = static_cast<std::uint16_t>(row_count);
    }
  });
}

// A counting sort, which keeps the last step's order within each row.
template <class Item>
void RowSorter<Item>::divide(const Level& level, RowLayout layout, const TaskHook& tasks, Vector<Item>& bodies,
                             Columns& columns) {
  lay_out_rows(level, layout, columns);
  Vector<std::uint32_t>& starts = columns.row_starts;
  const std::uint32_t count = count_of(bodies);
  const std::uint32_t row_count = count_of(starts) - 1;
  record_places(bodies, row_count, tasks);

  // Runs of one row are long, so they are counted and copied whole.
  const auto for_each_run = [&](auto visit) {
    for (std::uint32_t begin = 0, end = 0; begin < count; begin = end) {
      const std::uint16_t row = rows_[begin];
      while (end < count && rows_[end] == row) ++end;
      if (row != row_count) visit(row, begin, end);
    }
  };
  for_each_run([&](std::uint32_t row, std::uint32_t begin, std::uint32_t end) { starts[row] += end - begin; });
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  sources_.resize(starts.back());
  for_each_run([&](std::uint32_t row, std::uint32_t begin, std::uint32_t end) {
    std::uint32_t* const first = &sources_[starts[row]];
    std::iota(first, first + (end - begin), begin);
    starts[row] += end - begin;
  });
  // Each start has become its row's end.
  std::copy_backward(starts.begin(), starts.end() - 1, starts.end());
  starts[0] = 0;
  bodies.swap(unsorted_);
  bodies.resize(sources_.size());
}

// Most bodies are still nearly in order, and are sorted by insertion. The strays are sorted apart, and merged in.
template <class Item>
void RowSorter<Item>::sort_row(std::uint32_t row, const Columns& columns, RowScratch& scratch,
                               std::span<Item> bodies) const {
  using Key = RowScratch::Key;
  const std::uint32_t begin = columns.row_starts[row];
  const std::uint32_t end = columns.row_starts[row + 1];
  if (scratch.kept.size() < end - begin) {
    scratch.kept.resize(2 * std::max(end - begin, kLeastKeys));
    scratch.strays.resize(scratch.kept.size());
  }
  const auto comes_first = [&](Key a, Key b) {
    return a.x < b.x || (a.x == b.x && body_of(unsorted_[a.from]).agent < body_of(unsorted_[b.from]).agent);
  };
  const bool row_existed = row + 1 < old_starts_.size();
  const std::uint32_t old_begin = row_existed ? old_starts_[row] : 0;
  const std::uint32_t old_count = row_existed ? old_starts_[row + 1] - old_begin : 0;
  Key* const kept = scratch.kept.data();
  Key* const strays = scratch.strays.data();
  std::size_t kept_count = 0;
  std::size_t stray_count = 0;
  for (std::uint32_t i = begin; i < end; ++i) {
    const Key key = {xs_[sources_[i]], sources_[i]};
    // These are fetched from memory while the keys are sorted.
    for (const MovingBody* body : {&body_of(unsorted_[key.from]), &body_of(bodies[i])}) {
      hwy::Prefetch(&body->place);
      hwy::Prefetch(&body->leg);
    }
    const bool changed_row = key.from - old_begin >= old_count;
    if (changed_row || (kept_count >= kLongestShift && key.x < kept[kept_count - kLongestShift].x)) {
      strays[stray_count++] = key;
      continue;
    }
    std::size_t hole = kept_count++;
    for (; hole > 0 && comes_first(key, kept[hole - 1]); --hole) kept[hole] = kept[hole - 1];
    kept[hole] = key;
  }
  std::sort(strays, strays + stray_count, comes_first);

  Item* out = &bodies[begin];
  const Key* next = kept;
  const Key* const stop = kept + kept_count;
  for (const Key stray : std::span(strays, stray_count)) {
    for (; next != stop && comes_first(*next, stray); ++next) *out++ = unsorted_[next->from];
    *out++ = unsorted_[stray.from];
  }
  for (; next != stop; ++next) *out++ = unsorted_[next->from];
}

template class RowSorter<MovingBody>;
template class RowSorter<Flyer>;

}  // namespace covey
