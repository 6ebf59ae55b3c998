// The papers' notation for cells, pieces, strategies, boards and lines: read leniently, written plainly.
#pragma once

#include "encoder/core/input/grid.hpp"
#include "encoder/quarto/search/search.hpp"

namespace pairproof {

Cell read_cell(const Board& board, const Word& word);
// The piece must name every trait but those in `ignored`.
quarto::Piece read_piece(const quarto::Game& game, const Word& word, Mask ignored = 0);
Mask read_traits(const quarto::Game& game, const Source& source);  // letters, apart or together

Permutation read_cell_pairs(const Board& board, const Source& source);
Permutation read_piece_pairs(const quarto::Game& game, const Source& source);
quarto::Pattern read_pattern(const quarto::Game& game, const Source& source, Mask ignored);
std::vector<std::size_t> read_lines(const Board& board, const Source& source);  // "row 1", "diagonals"
quarto::Fraction read_rate(const Source& source);

// The cells that have each label, which must be two. Words that are empty are skipped.
std::vector<std::pair<Cell, Cell>> pairs_of_labels(const Board& board, const Words& grid);

std::vector<std::string> pair_labels(const quarto::Strategy& strategy);  // by cell
std::string grid_text(const Board& board, const std::vector<std::string>& words, std::string_view row_end);
std::string pieces_text(const quarto::Game& game, const quarto::Strategy& strategy);

}  // namespace pairproof
