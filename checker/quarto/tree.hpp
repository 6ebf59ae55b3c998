// A game tree: the undecided positions, with the first player to move, that play against the strategy
// can reach, up to symmetry. The checker makes every move of the first player itself, starting from the
// empty board, and so learns how the plays end. The certificate only bounds that work.
#pragma once

#include "checker/quarto/symmetry.hpp"

namespace checker::quarto {

// The plays that a tree has to follow: all of them, except in a step of a case analysis.
struct Scope {
  std::function<bool(const Position&)> follows = [](const Position& /*position*/) { return true; };
  std::function<void(const Symmetry&, const Place&)> test_symmetry = [](const Symmetry&, const Place&) {};
};

// How the plays from some position end. A "line" is that of a position in the certificate, or 0 for none.
struct Endings {
  std::uint64_t loss_line = 0, draw_line = 0;
  std::size_t latest_win = 0;  // the last move on which the second player wins a play
  std::uint64_t wins = 0;      // the second player's chance against a uniform opponent, times `sequences`
  double careful_wins = 0;     // the chance against a careful opponent
};

struct Tree : Endings {
  std::string_view file;
  std::size_t positions = 0;

  void require_no_loss() const;
  void require_no_draw() const;
  [[nodiscard]] std::string describe() const;
};

// In how many ways the first player could choose moves if `empty` cells were left and no line won. For 16
// cells it is (16 * 14 * ... * 2)^2 < 2^47, and no count of wins exceeds it, so nothing overflows.
constexpr std::uint64_t sequences(std::uint64_t empty) {
  return empty == 0 ? 1 : empty * empty * sequences(empty - 2);
}

Tree check_tree(const Game& game, const Strategy& strategy, const Scope& scope, Reader& in);

}  // namespace checker::quarto
