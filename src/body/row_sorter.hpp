// Keeps the bodies in rows of rising z, each sorted by x, so that a body's neighbours are near it in memory. The order
// depends only on positions and agents' indices. Flyers have several layers of such rows.
#pragma once

#include "body/columns.hpp"
#include "body/moving_body.hpp"
#include "covey/hooks.hpp"
#include "covey/level.hpp"

namespace covey {

// Where the kernels take a body to be, and in which row.
struct RowGrid {
  Vec2 origin;
  float jitter = 0;  // parts bodies that stand on one spot: metres for each unit of a 32-bit hash
  float least_z = 0, rows_a_metre = 0, last_row = 0;
  // A height's layer is counted round and round, so the layers need not know how high the flyers are.
  std::int32_t layers = 1, rows_in_layer = 0;
  bool operator==(const RowGrid&) const = default;

  float offset_of(const MovingBody& body, std::uint32_t factor) const {
    return static_cast<float>(static_cast<std::int32_t>(body.agent * factor)) * jitter;
  }
  Float2 spot_of(const MovingBody& body) const {
    return {static_cast<float>(body.place.x - origin.x) + offset_of(body, 0xC13FA9A9U),
            static_cast<float>(body.place.z - origin.z) + offset_of(body, 0x91E10DA5U)};
  }
  float height_of(const Flyer& flyer) const { return flyer.body.y + offset_of(flyer.body, 0x9E3779B9U); }
  std::int32_t layer_of(float height) const {
    const std::int32_t layer =
        static_cast<std::int32_t>(std::floor(std::clamp(height * rows_a_metre, -1e9F, 1e9F))) % layers;
    return layer < 0 ? layer + layers : layer;
  }
  std::uint16_t row_of(Float2 spot) const {
    const float row = std::min((spot.z - least_z) * rows_a_metre, last_row);
    return static_cast<std::uint16_t>(std::max(static_cast<int>(row), 0));
  }
};

struct RowLayout {
  double least_height = 1;  // metres, of a row and of a layer
  double band = 0;          // metres of height that the flyers in one place may span; 0 for one layer
};

// One for each thread.
struct RowScratch {
  struct Key {
    float x;
    std::uint32_t from;  // the body's index in the last step's order
  };
  Vector<Key> kept, strays;
};

// Notes the place of each body that has moved, so that the next sort need not read the bodies twice.
struct RowRecorder {
  RowGrid grid;
  std::uint16_t* rows;
  float* xs;

  void record(std::uint32_t index, const MovingBody& body) const {
    const Float2 spot = grid.spot_of(body);
    rows[index] = grid.row_of(spot);
    xs[index] = spot.x;
  }
  void record(std::uint32_t index, const Flyer& flyer) const {
    record(index, flyer.body);
    rows[index] = static_cast<std::uint16_t>(rows[index] + grid.layer_of(grid.height_of(flyer)) * grid.rows_in_layer);
  }
};

// `Item` is MovingBody or Flyer.
template <class Item> class RowSorter {
 public:
  const RowGrid& grid() const { return grid_; }
  RowRecorder recorder() { return {grid_, rows_.data(), xs_.data()}; }
  // A body has come, gone or moved since its place was recorded.
  void forget_places() { places_are_recorded_ = false; }

  // Starts a sort, and fills in the columns' rows. Removed bodies are dropped. `bodies` holds nothing of use until
  // `sort_row` has been called for every row that has any.
  void divide(const Level& level, RowLayout layout, const TaskHook& tasks, Vector<Item>& bodies, Columns& columns);
  void sort_row(std::uint32_t row, const Columns& columns, RowScratch& scratch, std::span<Item> bodies) const;

 private:
  void lay_out_rows(const Level& level, RowLayout layout, Columns& columns);
  void record_places(const Vector<Item>& bodies, std::uint32_t row_count, const TaskHook& tasks);

  RowGrid grid_;
  Vector<Item> unsorted_;
  Vector<std::uint32_t> old_starts_;  // of the last step's rows
  Vector<std::uint32_t> sources_;     // the bodies of each row, by their indices in the last step's order
  Vector<std::uint16_t> rows_;        // of each body
  Vector<float> xs_;
  bool places_are_recorded_ = false;
};

}  // namespace covey
