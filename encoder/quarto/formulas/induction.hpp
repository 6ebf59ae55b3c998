// The paper's safety argument: a winning move of the first player was the second player's one move earlier.
#pragma once

#include "encoder/quarto/formulas/board_variables.hpp"

namespace pairproof::quarto {

struct InductionFailure {
  Play pieces;  // a mirrored position that is not won and has a winning move
  Cell taken_back;
};

// Its models are the positions in which the argument fails.
class InductionFormula {
 public:
  InductionFormula(const Game& game, const Strategy& strategy);

  [[nodiscard]] const sat::Formula& formula() const { return formula_; }
  // Up to 16 cells this is the first failure in a fixed order, so it does not depend on the solver.
  [[nodiscard]] InductionFailure decode(sat::Model model, const Deadline& deadline) const;
  // For each line, whether any mirrored position that is not won has a winning move there. Where none
  // has, the argument holds for an empty reason.
  [[nodiscard]] std::vector<bool> threatened_lines(const Deadline& deadline) const;

 private:
  [[nodiscard]] sat::Literal filled(Cell cell) const { return filled_[board_.pair_of(cell)]; }
  void forbid_won_lines();
  void require_winning_move();
  void take_one_piece_back();
  void forbid_earlier_winning_moves();

  const Game& game_;
  sat::Formula formula_;
  BoardVariables board_;
  sat::Formula premise_;  // the formula before a piece is taken back
  sat::Literals filled_, threatens_, taken_back_, stays_;
};

}  // namespace pairproof::quarto
