// The boards of the named games. A line is a walk from a cell, taken from every cell where it fits. The work
// follows the size of the lines, which is at most about the square of the number of cells.
#include <algorithm>
#include <optional>

#include "checker/board.hpp"

namespace checker {
namespace {

using Offset = std::vector<long>;

// All steps to a neighbour, one of each two opposite ones: along a row first, then a column, then diagonals.
std::vector<Offset> directions(std::size_t axes) {
  if (axes == 0) return {};
  std::vector<Offset> result;
  for (const Offset& shorter : directions(axes - 1)) {
    for (const long step : {0, 1, -1}) {
      result.push_back(shorter);
      result.back().push_back(step);
    }
  }
  Offset along_row(axes, 0);
  along_row.back() = 1;
  result.insert(result.begin(), along_row);
  return result;
}

// Where `times` steps lead from `start`, unless that is off the board.
std::optional<Cell> moved(const Grid& grid, Cell start, const Offset& step, std::size_t times, bool wrap) {
  std::size_t cell = 0;
  for (std::size_t axis = grid.sides.size(), stride = 1; axis-- > 0; stride *= grid.sides[axis]) {
    const auto side = static_cast<long>(grid.sides[axis]);
    const long place = static_cast<long>(start / stride) % side + step[axis] * static_cast<long>(times);
    if (!wrap && (place < 0 || place >= side)) return std::nullopt;
    cell += static_cast<std::size_t>((place % side + side) % side) * stride;
  }
  return Cell{cell};
}

// For each cell, the one that is a step further on the torus.
Cells neighbours(const Board& board, const Grid& grid, const Offset& step) {
  Cells next;
  for (const Cell cell : board.cells()) next.push_back(moved(grid, cell, step, 1, true).value());
  return next;
}

void add_straight(Board& board, const Place& where, const Grid& grid, const Offset& step, bool wrap,
                  const std::string& kind) {
  const Cells next = neighbours(board, grid, step);
  std::vector<bool> on_ring(board.size());  // on a walk that came back to its start: another gives no new line
  for (const Cell start : board.cells()) {
    if (on_ring[start] || !moved(grid, start, step, grid.length - 1, wrap)) continue;
    Cells cells{start};
    while (cells.size() < grid.length && next[cells.back()] != start) cells.push_back(next[cells.back()]);
    if (next[cells.back()] == start) {
      for (const Cell cell : cells) on_ring[cell] = true;
    }
    if (cells.size() == grid.length) board.add_line(where, std::move(cells), kind);
  }
}

// Wherever all its points fall on different cells.
void add_copies(Board& board, const Place& where, const Grid& grid, const std::vector<Offset>& points,
                bool wrap, const std::string& kind) {
  for (const Cell start : board.cells()) {
    std::set<Cell> cells;
    for (const Offset& point : points) {
      if (const std::optional<Cell> cell = moved(grid, start, point, 1, wrap)) cells.insert(*cell);
    }
    if (cells.size() == points.size()) board.add_line(where, Cells(cells.begin(), cells.end()), kind);
  }
}

void add_squares(Board& board, const Place& where, const Grid& grid, std::size_t axis, std::size_t other_axis,
                 bool wrap) {
  const Offset none(grid.sides.size(), 0);
  std::vector<Offset> corners(4, none);
  corners[1][axis] = corners[2][other_axis] = corners[3][axis] = corners[3][other_axis] = 1;
  add_copies(board, where, grid, corners, wrap, "square");
}

void add_lines(Board& board, const Place& where, const Grid& grid, bool wrap) {
  for (const Shape& shape : grid.shapes) {
    std::vector<Offset> points;
    for (const Point point : shape) points.push_back({point.row, point.column});
    add_copies(board, where, grid, points, wrap, "shape");
  }
  if (!grid.shapes.empty()) return;
  const std::size_t axes = grid.sides.size();
  // Where each step so far leads from the first cell: on a thin torus, many steps are one.
  std::set<Cell> taken;
  for (const Offset& step : directions(axes)) {
    const bool diagonal = std::ranges::count_if(step, [](long part) { return part != 0; }) > 1;
    if (diagonal && !grid.diagonals) continue;
    const bool is_new = taken.insert(moved(grid, Cell{0}, step, 1, true).value()).second;
    if (wrap && !is_new) continue;
    const char* straight = step[axes - 1] != 0 ? "row" : step[axes - 2] != 0 ? "column" : "pillar";
    add_straight(board, where, grid, step, wrap, diagonal ? "diagonal" : straight);
  }
  for (std::size_t a = 0; grid.squares && a < axes; ++a) {
    for (std::size_t b = a + 1; b < axes; ++b) add_squares(board, where, grid, a, b, wrap);
  }
}

}  // namespace

Board make_board(const Place& where, const Grid& grid) {
  std::size_t size = 1;
  for (const std::size_t side : grid.sides) {
    size = std::min(size * std::min(side, max_cells + 1), max_cells + 1);  // add_cell refuses too many
  }
  const std::size_t columns = grid.sides.back();
  const std::size_t rows = grid.sides[grid.sides.size() - 2];
  Board board;
  board.rows = rows;
  board.columns = columns;
  for (std::size_t cell = 0; cell < size; ++cell) {
    const std::string layer = grid.sides.size() > 2 ? join('l', cell / columns / rows + 1) : "";
    board.add_cell(where, join(layer, 'r', cell / columns % rows + 1, 'c', cell % columns + 1));
  }
  if (!grid.shapes.empty() || (grid.length > 0 && grid.length <= std::ranges::max(grid.sides))) {
    add_lines(board, where, grid, false);
    if (grid.torus) add_lines(board, where, grid, true);
  }
  return board;
}

}  // namespace checker
