// A person plays a Maker-Breaker game, with any bias, against a strategy that is a function of the play so far.
#pragma once

#include "encoder/core/match.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

struct TurnStrategy {
  Game game;
  char winner = 'O';  // who follows it
  std::string aim;    // whole sentences
  // Each takes the moves of both players so far.
  std::function<Cell(const Cells&)> choose;
  std::function<std::string(const Cells&)> hint;
  std::function<CaseTree()> cases;
  // These take a position: a line that X owns, and whether O has a stone on every line.
  std::function<std::optional<Cells>(const Position&)> owned_line;
  std::function<bool(const Position&)> is_blocked;

  [[nodiscard]] char person() const { return winner == 'X' ? 'O' : 'X'; }
  [[nodiscard]] char mover(std::size_t moves_made) const;
  [[nodiscard]] Position position(const Cells& moves) const;
  [[nodiscard]] bool is_over(const Cells& moves) const;
};

// The first book in a certificate that the checker has accepted. `stones` is the winner's limit there, if any.
TurnStrategy book_strategy(const Game& game, char winner, std::optional<std::size_t> stones,
                           const fs::path& certificate);

std::unique_ptr<Match> match_against(TurnStrategy strategy);
// One whole play, in which the loser always takes a cell of a shortest open line.
Exhibit sample_play(const TurnStrategy& strategy);

}  // namespace pairproof::positional
