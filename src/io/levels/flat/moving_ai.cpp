// Reads the grid maps of the Moving AI benchmarks (Sturtevant, 2012).
#include <vector>

#include "base/errors.hpp"
#include "io/levels/formats.hpp"
#include "io/levels/text.hpp"

namespace covey::levels {
namespace {

struct GridSize {
  std::uint32_t columns = 0, rows = 0;
};

Result<GridSize> read_header(Lines& lines) {
  GridSize size;
  while (const auto line = lines.next()) {
    std::string_view rest = *line;
    const std::string key = lower_case(take_word(rest));
    if (key.empty() || key == "type") continue;
    if (key == "map") {
      if (size.columns != 0 && size.rows != 0) return size;
      return bad_input("line ", lines.number(), ": the header gives no ", size.rows == 0 ? "height" : "width");
    }
    if (key != "width" && key != "height") {
      return bad_input("line ", lines.number(), ": expected type, height, width or map, but found ", in_quotes(*line));
    }
    const std::uint32_t value = number_in<std::uint32_t>(trimmed(rest)).value_or(0);
    if (value == 0) {
      return bad_input("line ", lines.number(), ": ", key, " is ", in_quotes(trimmed(rest)),
                       ", but must be a whole number above 0");
    }
    (key == "width" ? size.columns : size.rows) = value;
  }
  return bad_input("line ", lines.number() + 1, ": the file ends before the line \"map\"");
}

// The cells row by row, one character each.
Result<std::string> read_rows(Lines& lines, GridSize size) {
  std::string cells;
  std::uint32_t rows = 0;
  while (const auto line = lines.next()) {
    const std::string_view row = line->size() == size.columns ? *line : trimmed(*line);
    if (trimmed(row).empty()) continue;
    if (rows++ == size.rows) return bad_input("line ", lines.number(), ": more rows than the height of ", size.rows);
    const auto odd = std::find_if(row.begin(), row.end(), [](char c) { return c < ' ' || c > '~'; });
    if (odd != row.end()) {
      return bad_input("line ", lines.number(), ", column ", odd - row.begin() + 1, ": byte ",
                       static_cast<int>(static_cast<unsigned char>(*odd)), " is not a printable ASCII character");
    }
    if (row.size() != size.columns) {
      return bad_input("line ", lines.number(), ": the row has ", row.size(), " cells, but the width is ",
                       size.columns);
    }
    cells += row;
  }
  if (rows == size.rows) return cells;
  return bad_input("line ", lines.number() + 1, ": the file ends after ", rows, " rows, but the height is ", size.rows);
}

bool is_water(char cell) { return cell == 'W'; }
bool is_wall(char cell) { return cell != '.' && cell != 'G' && cell != 'S' && !is_water(cell); }

}  // namespace

Result<Level> parse_moving_ai(std::string_view text, const LevelOptions& options) {
  note_format(options, LevelFormat::moving_ai);
  Lines lines(without_byte_order_mark(text));
  const Result<GridSize> size = read_header(lines);
  COVEY_TRY(size);
  if (std::uint64_t{size->columns} * size->rows > kMaxCells) {
    return bad_input("width ", size->columns, " by height ", size->rows, " is over the limit of ", kMaxCells, " cells");
  }
  const Result<std::string> cells = read_rows(lines, *size);
  COVEY_TRY(cells);

  const double scale = options.scale;
  Level level{.bounds = {{0, 0}, {size->columns * scale, size->rows * scale}}};
  std::vector<std::uint8_t> marks(cells->size());
  for (const ObstacleKind kind : {ObstacleKind::wall, ObstacleKind::water}) {
    std::transform(cells->begin(), cells->end(), marks.begin(), kind == ObstacleKind::wall ? is_wall : is_water);
    const auto marked = static_cast<std::uint64_t>(std::count(marks.begin(), marks.end(), 1));
    count(options, kind == ObstacleKind::wall ? "wall" : "water", "cells", marked);
    for (Obstacle& obstacle : obstacles_from_cells(marks, size->columns, {0, 0}, {scale, scale}, kind)) {
      level.obstacles.push_back(std::move(obstacle));
    }
  }
  return level;
}

}  // namespace covey::levels
