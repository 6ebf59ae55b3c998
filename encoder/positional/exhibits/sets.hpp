// Sets and their blocks as exhibits, on any board.
#pragma once

#include <array>

#include "encoder/core/exhibit.hpp"
#include "encoder/positional/solver/block_games.hpp"

namespace pairproof::positional {

// Where each cell of a game lies: its layer, row and column. Empty if the game has no grid.
struct Places {
  std::vector<std::array<long, 3>> of_cell;
  bool has_layers = false;
};
Places places_of(const Layout& board);

Cells in_reading_order(const Places& places, Cells cells);

// What the cells of a block are called, in that order: a, b, ..., or numbers if there are too many.
std::string cell_letter(std::size_t index, std::size_t cells);
std::string letter_label(std::size_t index);  // A, B, ..., A2, ...
// The part of the board that it lies in, and its sets.
Exhibit block_exhibit(const Layout& board, const Places& places, const Block& block, const std::string& name,
                      std::size_t tint);

// The names of blocks in a picture: capital letters for those of several sets, and numbers for the others.
std::vector<Mark> block_marks(const std::vector<Block>& blocks);

Picture sets_picture(const Game& game, const Sets& sets);  // the whole board
// One for each block of several sets.
std::vector<Exhibit> block_exhibits(const Layout& board, const Places& places, const Sets& sets);
std::vector<Exhibit> sets_exhibits(const Game& game, const Sets& sets);  // all of the above
Exhibit lost_block_exhibit(const Game& set_game, const Places& places, const LostBlock& lost);

inline constexpr const char* how_sets_play =
    "O answers each move of X inside the same block, and so puts a stone in every set.";

}  // namespace pairproof::positional
