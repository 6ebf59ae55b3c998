// Strategies by sets: O promises a stone in each, and answers X inside the block that X has played in.
#pragma once

#include <set>

#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

using Sets = std::vector<Cells>;  // each ascending

// Sets that share cells, directly or through others.
struct Block {
  Cells cells;  // as they first appear in its sets
  Sets sets;

  [[nodiscard]] Sets numbered_sets() const;    // with each cell's place in `cells` for that cell
  [[nodiscard]] std::set<Cells> form() const;  // the same in any order: blocks of one form share a proof
  [[nodiscard]] Game game() const;             // whose lines are the numbered sets
};

std::set<Cells> form_of(const Game& block);  // of the block whose game it is

// In the order of their first sets, none of which may be empty.
std::vector<Block> blocks_of(const Sets& sets);

// The game with the same cells and stones whose lines are the sets, with X to move.
Game game_of_sets(const Game& game, const Sets& sets);

// The lines that have no O and contain no set of free cells.
std::vector<std::size_t> lines_without_set(const Game& game, const Position& position, const Sets& sets);

std::string set_lines(const Layout& board, const Sets& sets);  // as statements and certificates have them

}  // namespace pairproof::positional
