// Strategies by sets. O promises a stone in each of some sets of cells, and so blocks each line that contains
// one. Sets that share cells, directly or through others, form a block. If O, moving second, can keep the
// promises of each block, then O keeps them all by answering every move of X inside its own block.
//
// This one rule serves the sets of a statement, the tiles of the plane, and the leaves of a strategy.
#pragma once

#include "checker/positional/game.hpp"

namespace checker::positional {

// The blocks that O is known to win.
class Blocks {
 public:
  // Reads any number of `block` lines. Each lists sets, and is followed by O's strategy with those as the
  // lines.
  explicit Blocks(Reader& in);

  // The lines of `sets` are the promises. Requires that O can keep them from its start, and counts them in
  // words.
  std::string require_won(const Place& where, const Game& sets) const;  // NOLINT(modernize-use-nodiscard)

 private:
  std::set<std::set<Cells>> won_;  // each with its cells numbered as they first appear
};

// The `set` lines that follow, as the lines of a game on the same cells, from `position`. They join `text`.
Game read_sets(const Board& board, const Position& position, Reader& in, std::vector<std::string>& text);
std::string describe_sets(const std::vector<std::string>& text);

// Requires that each line of `game` that has no O contains a set of free cells.
void require_set_in_every_line(const Place& where, const Game& game, const Game& sets);

// Each checks the body of a certificate of blocks-every-line: the first on a finite board, and the second
// where a block is to blame.
std::string check_sets(const Game& game, const Game& sets, bool holds, Reader& in);
std::string check_lost_block(const Game& sets, Reader& in);

}  // namespace checker::positional
