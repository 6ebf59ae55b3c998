// The paper's notation for games, pieces, strategies, boards and lines: read leniently, written plainly.
#pragma once

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/game_name.hpp"
#include "encoder/quarto/rules/analysis.hpp"
#include "encoder/quarto/rules/fraction.hpp"

namespace pairproof::quarto {

Game read_game(const GameName& name);
// In letters, in bits, or in hexadecimal after "0x". The piece must name every trait but those in `ignored`.
Piece read_piece(const Game& game, const Word& word, Mask ignored = 0);
// Hexadecimal needs no "0x" if all the words are written so and one of them can be nothing else.
std::vector<Piece> read_pieces(const Game& game, const Words& words, Mask ignored = 0);
Mask read_traits(const Game& game, const Source& source);  // letters, apart or together

Permutation piece_involution(const Game& game, const std::vector<Words>& pairs, const Origin& origin);
Permutation read_piece_pairs(const Game& game, const Source& source);
Pattern read_pattern(const Game& game, const Source& source, Mask ignored);
std::vector<std::size_t> read_lines(const Board& board, const Source& source);  // "row 1", "diagonals"
void read_symmetry_kind(const Source& source, UpTo& up_to);                     // adds it
Fraction read_rate(const Source& source);

std::vector<std::string> pair_labels(const Strategy& strategy);  // by cell
std::string pieces_text(const Game& game, const Strategy& strategy);

}  // namespace pairproof::quarto
