// Cells, and pairs of them, as papers write them: read leniently, written plainly.
#pragma once

#include "encoder/board/permutation.hpp"
#include "encoder/core/input/grid.hpp"
#include "encoder/support/json.hpp"

namespace pairproof {

Cell read_cell(const Board& board, const Word& word);
Cells read_cells(const Board& board, const Words& words);

// The words of "(a b)(c d)", two by two.
std::vector<Words> read_bracketed_pairs(const Source& source);
// The map that swaps each pair. Each of the things called `names` must be in exactly one.
Permutation involution_of(const std::vector<Words>& pairs, const Origin& origin, const std::string& noun,
                          const std::vector<std::string>& names,
                          const std::function<std::size_t(const Word&)>& read);
Permutation cell_involution(const Board& board, const std::vector<Words>& pairs, const Origin& origin);
// The cells that have each label, which must be two. Words that are empty are skipped.
std::vector<std::pair<Cell, Cell>> pairs_of_labels(const Board& board, const Words& grid);
// From a grid of labels, or from pairs in brackets.
Permutation read_cell_pairs(const Board& board, const Source& source);

std::string grid_text(const Board& board, const std::vector<std::string>& words, std::string_view row_end);
Json cells_json(const Board& board, const Cells& cells);

}  // namespace pairproof
