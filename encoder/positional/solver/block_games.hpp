// Each block is a small game of its own, whose lines are its sets. The solver plays it.
#pragma once

#include <set>

#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/rules/sets.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// O's strategies for blocks, as a certificate lists them. Blocks that are alike share one.
class BlockProofs {
 public:
  // Whether O wins the block.
  bool add(const Block& block, const Deadline& deadline);
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::set<Sets> proved_;
  std::string text_;
};

struct LostBlock {
  Proof proof;  // X's, in the game of all the sets
  Cells play;   // X first, until X has a whole set
  Cells set;    // that one
};

struct BlockVerdict {
  Proof proof;  // O's, in the game of all the sets, if O wins every block
  std::optional<LostBlock> lost;
};

// `promises` is a game_of_sets.
BlockVerdict judge_blocks(const Game& promises, const Deadline& deadline);

// What is left to play for in a position: the blocks of the free cells of the sets that have no O.
std::vector<Block> open_blocks(const Game& promises, const Position& position);
// A move that wins the block, if there is one.
std::optional<Cell> winning_move(const Block& block, char player, const Deadline& deadline);
// O's move in the block: one that wins it, or else the one that spoils the most.
Cell best_reply(const Block& block, const Deadline& deadline);

}  // namespace pairproof::positional
