// A block on a board: some lines, and the cells in which O blocks them. Its sets are what each of those lines
// has of those cells.
#pragma once

#include <algorithm>

#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

struct PlacedBlock {
  std::vector<std::uint32_t> lines;
  Cells cells;

  [[nodiscard]] Sets sets(const Board& board) const {
    Sets all;
    for (const std::size_t line : lines) {
      all.push_back(board.lines[line].cells);
      std::erase_if(all.back(), [&](Cell cell) { return std::ranges::count(cells, cell) == 0; });
    }
    return all;
  }
};

}  // namespace pairproof::positional
