// The boards of the named games. A line is a shape, a list of offsets, put down at every cell where it fits.
#include <algorithm>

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

void add_shape(Board& board, const Place& where, const Grid& grid, const std::vector<Offset>& shape, bool wrap,
               const std::string& kind) {
  for (const Cell start : board.cells()) {
    std::set<Cell> cells;
    for (const Offset& offset : shape) {
      std::size_t cell = 0;
      bool inside = true;
      for (std::size_t axis = grid.sides.size(), stride = 1; axis-- > 0; stride *= grid.sides[axis]) {
        const auto side = static_cast<long>(grid.sides[axis]);
        const long place = static_cast<long>(start / stride) % side + offset[axis];
        inside = inside && place >= 0 && place < side;
        cell += static_cast<std::size_t>((place % side + side) % side) * stride;
      }
      if (!inside && !wrap) break;
      cells.insert(Cell{cell});
    }
    if (cells.size() == shape.size()) board.add_line(where, Cells(cells.begin(), cells.end()), kind);
  }
}

void add_lines(Board& board, const Place& where, const Grid& grid, bool wrap) {
  const std::size_t axes = grid.sides.size();
  for (const Offset& step : directions(axes)) {
    const bool diagonal = std::ranges::count_if(step, [](long part) { return part != 0; }) > 1;
    if (diagonal && !grid.diagonals) continue;
    std::vector<Offset> shape(grid.length, step);
    for (std::size_t i = 0; i < shape.size(); ++i) {
      for (long& part : shape[i]) part *= static_cast<long>(i);
    }
    const char* straight = step[axes - 1] != 0 ? "row" : step[axes - 2] != 0 ? "column" : "pillar";
    add_shape(board, where, grid, shape, wrap, diagonal ? "diagonal" : straight);
  }
  for (std::size_t a = 0; grid.squares && a < axes; ++a) {
    for (std::size_t b = a + 1; b < axes; ++b) {
      std::vector<Offset> shape(4, Offset(axes, 0));
      shape[1][a] = shape[2][b] = shape[3][a] = shape[3][b] = 1;
      add_shape(board, where, grid, shape, wrap, "square");
    }
  }
}

}  // namespace

std::vector<std::size_t> read_sides(const Line& line, const std::string& word) {
  std::vector<std::size_t> sides;
  std::istringstream parts(word + "x");
  for (std::string part; std::getline(parts, part, 'x');) sides.push_back(line.to_natural(part));
  require(sides.size() >= 2 && std::ranges::min(sides) > 0, line, "expected a size such as 4x4");
  require<Exit::limit>(sides.size() <= max_dimensions, line, "more than the limit of ", max_dimensions,
                       " dimensions");
  return sides;
}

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
  require(grid.length > 0 && grid.length <= std::ranges::max(grid.sides), where, "no line fits the board");
  add_lines(board, where, grid, false);
  if (grid.torus) add_lines(board, where, grid, true);
  return board;
}

}  // namespace checker
