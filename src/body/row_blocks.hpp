// Shares the rows of a step out among workers, and runs the rounds of avoidance over them.
#pragma once

#include <bit>
#include <span>

#include "base/parallel.hpp"
#include "body/kernels.hpp"

namespace covey {

inline constexpr std::uint32_t kBodiesInBlock = 256;  // at least, but for the last

// Some rows, as one item of work.
struct RowBlock {
  std::uint32_t first_row = 0, end_row = 0;
  Contacts contacts;
  Correction correction = Correction::none;

  std::uint32_t begin(const Columns& columns) const { return columns.row_starts[first_row]; }
  std::uint32_t end(const Columns& columns) const { return columns.row_starts[end_row]; }
  // The rows that have a body.
  template <class Visit> void for_each_row(const Columns& columns, Visit visit) const {
    for (std::uint32_t row = first_row; row < end_row; ++row) {
      if (columns.row_starts[row] != columns.row_starts[row + 1]) visit(row);
    }
  }
  // Leaves room for a jam, so that a crowd that only shifts about allocates nothing.
  void clear_contacts(const Columns& columns) {
    const std::size_t room = std::bit_ceil(end(columns) - begin(columns) + kMostLanes);
    contacts.batches.reserve(room);
    contacts.others.reserve(2 * room);
    contacts.terms.reserve(16 * kMostLanes * room);
    contacts.batches.clear();
    contacts.others.clear();
  }
};

// Returns how many of the blocks are in use.
template <class Block> std::uint32_t divide_into_blocks(const Columns& columns, Vector<Block>& blocks) {
  const Vector<std::uint32_t>& starts = columns.row_starts;
  const std::uint32_t rows = count_of(starts) - 1;
  blocks.resize(std::max<std::size_t>(blocks.size(), starts.back() / kBodiesInBlock + 1));
  std::uint32_t count = 0;
  for (std::uint32_t end = 1, first = 0; end <= rows; ++end) {
    if (starts[end] - starts[first] < kBodiesInBlock && end < rows) continue;
    Block& block = blocks[count++];
    block.first_row = first;
    block.end_row = end;
    first = end;
  }
  return count;
}

// Takes the velocities in the `chosen` columns, and leaves the corrected ones there.
template <class Block>
void correct_velocities(const TaskHook& tasks, ContactKernels kernels, float seconds, std::span<Block> blocks,
                        Columns& columns) {
  constexpr std::uint32_t kUsualRounds = 8, kMostRounds = 24;  // even, so that the last writes `chosen_x`
  for (std::uint32_t round = 0; round < kMostRounds; ++round) {
    parallel_for(tasks, count_of(blocks), [&](std::uint32_t index, std::uint32_t) {
      RowBlock& block = blocks[index];
      if (round == 0 && kernels.find != nullptr) {
        block.clear_contacts(columns);
        block.for_each_row(columns, [&](std::uint32_t row) { kernels.find(columns, row, seconds, block.contacts); });
      }
      block.correction = kernels.correct(columns, block.contacts, round, seconds);
    });
    Correction greatest = Correction::none;
    for (const RowBlock& block : blocks) greatest = std::max(greatest, block.correction);
    const bool may_stop = round + 1 >= kUsualRounds && round % 2 == 1;
    if (greatest == Correction::none || (greatest == Correction::slight && may_stop)) return;
  }
}

}  // namespace covey
