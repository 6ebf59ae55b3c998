// A winning strategy for X or for O, ready to be written as a certificate.
#pragma once

#include <map>
#include <memory>

#include "encoder/board/permutation.hpp"
#include "encoder/positional/proof/node_log.hpp"
#include "encoder/support/files.hpp"

namespace pairproof::positional {

class Proof {
 public:
  Proof() = default;
  // Keeps only the nodes that `start` needs, and one of each kind. `start.then` is the first node; there is a
  // `move` beside it if O is first and wins. Where the loser is first, or X has openings, `start` has answers.
  Proof(bool for_breaker, const NodeLog& log, std::vector<Permutation> symmetries, Reason start);

  void write(const Game& game, const Sink& sink) const;  // the body of its certificate
  [[nodiscard]] std::size_t depth() const {
    return depth_;
  }                                       // the most moves of X before its line, or O's leaf
  [[nodiscard]] Cell first_move() const;  // of a winner who moves first
  [[nodiscard]] Sets whole_sets() const;  // if the strategy is nothing but sets
  // Of the blocks in its leaves, one for each list of numbered sets.
  [[nodiscard]] const std::map<Sets, Block>& kinds_of_blocks() const { return kinds_of_blocks_; }

  bool breaker_wins = false;
  std::string blocks;  // the lines that prove the blocks of its sets
  // The winner's replies to the first moves of the loser. It may leave out moves that are no better than
  // others.
  std::vector<std::pair<Cells, Cell>> replies;

 private:
  void note(const Node& node, std::vector<std::uint16_t>& depths);
  [[nodiscard]] std::size_t depth_of(const Reason& reason, const std::vector<std::uint16_t>& depths) const;
  [[nodiscard]] std::optional<Cell> move_at(Link link) const;
  void list_replies();

  std::shared_ptr<const NodeLog> nodes_;
  std::vector<Permutation> symmetries_;  // the identity, and those that are used
  Reason start_;
  std::map<Sets, Block> kinds_of_blocks_;
  std::size_t depth_ = 0;
};

// A strategy for O whose one node is the start of the game.
Proof proof_by_leaf(const Game& game, Reason leaf);

struct Solution {
  std::vector<Diagram> diagrams;  // the same strategy, if it has the shape of Galvin's
  Proof proof;
};

}  // namespace pairproof::positional
