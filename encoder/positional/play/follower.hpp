// The second player who follows pairing diagrams: their replies first, and then the pairs. Where they say
// nothing, any move will do, and this player takes the first free cell.
#pragma once

#include "encoder/positional/rules/diagrams.hpp"

namespace pairproof::positional {

struct Progression {
  Cells stones;                // X, O, X, ...
  std::optional<Pairs> pairs;  // once they have taken over
};

class Follower {
 public:
  Follower(const Game& game, const std::vector<Diagram>& diagrams) : game_(game), book_(game, diagrams, {}) {}

  Progression start() { return {{}, book_.pairs({})}; }
  // X takes a free cell, and O replies unless the game is over.
  Progression after(Progression before, Cell move);
  [[nodiscard]] bool is_over(const Progression& play) const;

  // Whether the diagrams guarantee from here that X completes no line.
  bool is_safe(const Progression& play);
  // The first move of a shortest way to complete a line, if there is one.
  std::optional<Cell> winning_move(const Progression& play, const Deadline& deadline);

 private:
  std::optional<Cell> win_within(const Progression& play, std::size_t moves, const Deadline& deadline);

  const Game& game_;
  DiagramBook book_;
};

}  // namespace pairproof::positional
