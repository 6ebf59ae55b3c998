// A claim that is split into subgames. docs/tictactoe.md says what users write, and docs/formats.md what
// the checker requires.
//
// The claim names a winner. At a *fork* the loser is to move, and each move leads to a subgame, or to the
// winner's reply and a further fork.
#pragma once

#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {

// A play is the moves of both players from the start.
struct Subgame {
  std::string name;
  Cells play;  // it ends with a move of the loser
};

struct Split {
  std::string claim;
  bool expected = true;
  Game race;  // the claim is proved if `winner` wins it
  char winner = 'O';
  std::optional<std::size_t> limit;  // of the race, in moves of both players
  std::vector<Subgame> subgames;

  // The cover. A split that is read back from a statement has none, since that is its certificate's business.
  std::vector<Permutation> symmetries;
  std::vector<Cells> forks;  // the plays that lead to them, each after those that it needs

  [[nodiscard]] bool is_ordinary() const { return claim != "breaker-wins"; }
  [[nodiscard]] char loser() const { return winner == 'X' ? 'O' : 'X'; }
};

}  // namespace pairproof::positional
