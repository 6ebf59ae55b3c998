// Rows of words, laid over a board.
#pragma once

#include "encoder/board/board.hpp"
#include "encoder/core/input/rows.hpp"

namespace pairproof {

// How the columns, or the rows, are headed: c1 c2 or r1 r2, a b, or 1 2.
enum class Headings { none, as_printed, letters, numbers };

struct GridRows {
  std::vector<Words> rows;  // at least one, and without the titles and headings
  Headings of_columns = Headings::none;
  Headings of_rows = Headings::none;
};

GridRows read_grid_rows(const Source& source, const Layout& board);

// One or more grids, each with a word for each cell; that of an empty entry has no text. They may stand below
// or beside one another, and so may the layers of a cube. For a game without a grid, the words follow the order
// of its cells.
std::vector<Words> cut_into_grids(const std::vector<Words>& written, const Layout& board);
bool has_shape_of(const std::vector<Words>& rows, const Layout& board);  // so that they can be cut
Words read_grid(const Source& source, const Layout& board);

}  // namespace pairproof
