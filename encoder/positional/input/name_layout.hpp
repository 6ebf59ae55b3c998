// Where the cells of a game from a file lie, if all their names say so: r1c1 or a1 is the top left.
#pragma once

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof::positional {

struct NameLayout {
  enum class Style { rows_and_columns, letters_as_columns, letters_as_rows };

  Style style = Style::rows_and_columns;
  Layout box;                              // the smallest rectangle around the cells; its names are empty
  std::vector<std::optional<Cell>> cells;  // by place in the box

  // Such as "with a1 at the top left and the letters as columns".
  [[nodiscard]] std::string description(const Board& board) const;
  // By the shape of the rows, and their headings. Where the box has no cell, a row may have no entry.
  [[nodiscard]] bool fits(const GridRows& grid) const;
  [[nodiscard]] std::vector<CellMarks> lay(const GridRows& grid) const;  // the marks of each grid
};

// One for names such as r1c1, two for names such as a1, of which the first has the letters as columns, and none
// for others.
std::vector<NameLayout> layouts_by_name(const Board& board);

}  // namespace pairproof::positional
