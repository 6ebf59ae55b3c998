// Where the cells of a board lie. Those of a listed board have places if their names say so: r1c1, or a1, is
// the top left.
#pragma once

#include "encoder/board/board.hpp"

namespace pairproof::placement {

struct Frame {
  explicit Frame(const Board& board);

  Board grid;  // without lines. It is no grid if the cells have no places, and they are then in their own order
  std::vector<std::optional<Cell>> cells;  // by place; a listed board may have holes
  Cells places;                            // by cell
  Point corner{1, 1};                      // the row and the column of the first place

  // The cells of each copy of the shape, perhaps twice, in each plane of the grid. With `turning` it is rotated
  // and reflected.
  [[nodiscard]] std::vector<Cells> copies_of(const Shape& shape, bool turning, bool wrap) const;
};

}  // namespace pairproof::placement
