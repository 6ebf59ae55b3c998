// Pieces as a player sees them in a terminal: a sign for the shape, and a letter for the colour that is a
// capital if the piece is tall. As in the paper's example, a is round, b light, c solid and d tall.
#pragma once

#include "encoder/core/input/rows.hpp"
#include "encoder/quarto/rules/game.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::quarto {

std::string piece_sign(const Game& game, Piece piece);   // "●L"
std::string piece_words(const Game& game, Piece piece);  // "●L (round light solid tall)"
std::string value_word(const Game& game, Value value);   // "round"
std::string signs_legend(const Game& game);
// By its number from 1, by its sign, by its words in any order, or as the paper names it.
Piece read_piece_by_looks(const Game& game, const Words& words);

}  // namespace pairproof::quarto
