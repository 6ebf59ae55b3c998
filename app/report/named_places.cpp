#include "app/report/named_places.hpp"

#include <algorithm>
#include <numeric>

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof {
namespace {

constexpr std::size_t most_places_per_cell = 8;  // as for the diagrams that are read
constexpr const char* hole_word = "*";           // which a diagram may have where there is no cell

std::vector<long> numbers_between(std::size_t first, std::size_t last) {
  std::vector<long> numbers(last - first + 1);
  std::iota(numbers.begin(), numbers.end(), static_cast<long>(first));
  return numbers;
}

// `places` are by cell.
Picture moved_to(const Picture& picture, const Board& grid, const Cells& places) {
  Picture moved(grid, std::vector<Mark>(grid.size(), {hole_word}));
  for (const Cell cell : picture.layout.cells()) {
    moved.layout.names[places[cell]] = picture.layout.names[cell];
    moved.marks[places[cell]] = picture.marks[cell];
  }
  const auto move = [&](Cells cells) {
    for (Cell& cell : cells) cell = places[cell];
    return cells;
  };
  for (const auto sets : {&Picture::pieces, &Picture::marked, &Picture::strokes}) {
    for (const Cells& set : picture.*sets) {
      Cells& image = (moved.*sets).emplace_back(move(set));
      if (sets != &Picture::pieces) std::sort(image.begin(), image.end());  // a piece starts with its move
    }
  }
  moved.order = move(picture.order);
  moved.is_one_of_many = picture.is_one_of_many;
  moved.marks_ending = picture.marks_ending;
  return moved;
}

}  // namespace

std::optional<PlacedPicture> placed_by_names(const Picture& picture) {
  const Layout& board = picture.layout;
  if (board.is_grid() || board.graph || board.size() == 0) return std::nullopt;
  std::vector<GridPlace> named;
  for (const std::string& name : board.names) {
    const std::optional<GridPlace> place = place_of_r1c1(name);
    if (!place) return std::nullopt;
    named.push_back(*place);
  }
  const auto [top, bottom] = std::ranges::minmax(named, {}, &GridPlace::row);
  const auto [left, right] = std::ranges::minmax(named, {}, &GridPlace::column);
  Board grid;
  grid.sides = {bottom.row - top.row + 1, right.column - left.column + 1};
  if (grid.rows() * grid.columns() > most_places_per_cell * board.size()) return std::nullopt;
  grid.names.resize(grid.rows() * grid.columns());

  Cells places;
  std::vector<std::optional<Cell>> cells(grid.size());
  for (const Cell cell : board.cells()) {
    places.emplace_back((named[cell].row - top.row) * grid.columns() + named[cell].column - left.column);
    if (cells[places.back()]) return std::nullopt;  // r1c1 and R1C1
    cells[places.back()] = cell;
  }
  PlacedPicture placed{moved_to(picture, grid, places), std::move(cells)};
  placed.picture.numbers = {numbers_between(top.row, bottom.row), numbers_between(left.column, right.column)};
  return placed;
}

}  // namespace pairproof
