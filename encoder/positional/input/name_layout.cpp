#include "encoder/positional/input/name_layout.hpp"

#include <algorithm>

namespace pairproof::positional {
namespace {

using Style = NameLayout::Style;

constexpr std::size_t max_places_per_cell = 8;

std::optional<GridPlace> place_in_style(const std::string& name, Style style) {
  if (style == Style::rows_and_columns) return place_of_r1c1(name);
  const std::optional<GridPlace> place = place_of_a1(name);
  if (place && style == Style::letters_as_rows) return GridPlace{place->column, place->row};
  return place;
}

std::optional<NameLayout> layout_in_style(const Board& board, Style style) {
  std::vector<GridPlace> places;
  for (const std::string& name : board.names) {
    const std::optional<GridPlace> place = place_in_style(name, style);
    if (!place) return std::nullopt;
    places.push_back(*place);
  }
  const auto [top, bottom] = std::ranges::minmax(places, {}, &GridPlace::row);
  const auto [left, right] = std::ranges::minmax(places, {}, &GridPlace::column);
  const std::size_t rows = bottom.row - top.row + 1;
  const std::size_t columns = right.column - left.column + 1;
  if (rows * columns > max_places_per_cell * board.size()) return std::nullopt;
  const std::size_t letters = style == Style::letters_as_rows ? rows : columns;
  if (style != Style::rows_and_columns && letters == 1) return std::nullopt;  // v1 v2 v3 only count the cells
  NameLayout layout{style, {std::vector<std::string>(rows * columns), {rows, columns}}, {}};
  layout.cells.resize(rows * columns);
  for (const Cell cell : board.cells()) {
    std::optional<Cell>& there =
        layout.cells[(places[cell].row - top.row) * columns + places[cell].column - left.column];
    if (there) return std::nullopt;  // a1 and A1, or a01
    there = cell;
  }
  return layout;
}

// The rows with an empty entry wherever the box has no cell, if each has an entry for each of its cells.
std::optional<std::vector<Words>> padded_rows(const std::vector<Words>& rows, const NameLayout& layout) {
  const std::size_t columns = layout.box.columns();
  if (rows.size() * columns > max_grid_entries) return std::nullopt;
  std::vector<Words> padded;
  for (const Words& row : rows) {
    const std::size_t first = padded.size() % layout.box.rows() * columns;
    Words& full = padded.emplace_back(columns, Word{"", row[0].origin});
    std::size_t used = 0;
    for (std::size_t column = 0; column < columns; ++column) {
      if (!layout.cells[first + column]) continue;
      if (used == row.size()) return std::nullopt;
      full[column] = row[used++];
    }
    if (used != row.size()) return std::nullopt;
  }
  return padded;
}

}  // namespace

std::string NameLayout::description(const Board& board) const {
  const auto first =
      std::ranges::find_if(cells, [](const std::optional<Cell>& cell) { return cell.has_value(); });
  std::string corner = fmt::format("with {} {}", board.names[first->value_or(Cell())],
                                   first == cells.begin() ? "at the top left" : "first in the top row");
  if (style == Style::rows_and_columns) return corner;
  return fmt::format("{} and the letters as {}", corner,
                     style == Style::letters_as_columns ? "columns" : "rows");
}

bool NameLayout::fits(const GridRows& grid) const {
  const bool letters_head_columns = grid.of_columns == Headings::letters && grid.of_rows == Headings::numbers;
  const bool letters_head_rows = grid.of_columns == Headings::numbers && grid.of_rows == Headings::letters;
  if (style == Style::letters_as_rows && letters_head_columns) return false;
  if (style == Style::letters_as_columns && letters_head_rows) return false;
  return grid.rows.size() >= box.rows() && has_shape_of(padded_rows(grid.rows, *this).value_or(grid.rows), box);
}

std::vector<CellMarks> NameLayout::lay(const GridRows& grid) const {
  std::vector<CellMarks> laid;
  for (const Words& words : cut_into_grids(padded_rows(grid.rows, *this).value_or(grid.rows), box)) {
    CellMarks& marks = laid.emplace_back();
    for (std::size_t place = 0; place < cells.size(); ++place) {
      if (const std::optional<Cell> cell = cells[place]) {
        marks.push_back({*cell, words[place]});
      } else if (!is_unpaired(words[place])) {
        throw InputError(words[place].origin, "{} stands where the names of the cells leave a hole",
                         cite(words[place].text));
      }
    }
  }
  return laid;
}

std::vector<NameLayout> layouts_by_name(const Board& board) {
  std::vector<NameLayout> layouts;
  for (const Style style : {Style::rows_and_columns, Style::letters_as_columns, Style::letters_as_rows}) {
    if (std::optional<NameLayout> layout = layout_in_style(board, style)) layouts.push_back(std::move(*layout));
  }
  return layouts;
}

}  // namespace pairproof::positional
