// Lines that share two cells, directly or through others, form a strand: in k-in-a-row, the lines along one
// row. Only lines of one strand can share a pair.
#pragma once

#include "encoder/board/board.hpp"

namespace pairproof::positional {

struct Strands {
  std::vector<std::size_t> order;      // of all lines: strand by strand, and along each
  std::vector<std::uint32_t> of_line;  // below the number of lines
  bool lines_only_cross = false;       // no two share two cells
};

Strands strands_of(const Board& board);

}  // namespace pairproof::positional
