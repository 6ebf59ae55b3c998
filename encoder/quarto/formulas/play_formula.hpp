// Formulas whose models are plays against the strategy. A play is its final board, the order of the pairs,
// and which cell of each pair the first player took. The checker's copy has the argument.
#pragma once

#include "encoder/quarto/formulas/board_variables.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

class PlayFormula {
 public:
  // Its models are the plays that the first player wins, within `max_moves` moves if that is given.
  static PlayFormula of_losses(const Arena& arena, std::optional<std::size_t> max_moves = std::nullopt);
  // Its models are the drawn plays that end on the arena's board and on no child's.
  static PlayFormula of_draws(const Arena& arena);

  // Keeps at least one model of each class under the arena's symmetries. Only for the full game.
  void break_symmetries();

  [[nodiscard]] const sat::Formula& formula() const { return formula_; }
  [[nodiscard]] Play decode(const sat::Model& model) const;
  // The literals that say that the first player begins with these moves.
  [[nodiscard]] sat::Literals fix(const Play& openings) const;

 private:
  PlayFormula(const Arena& arena, const std::string& purpose);

  // The first player takes this cell, and the second its partner.
  [[nodiscard]] sat::Literal opened(Cell cell) const;
  // The cell is filled when the second player is to move in `pair`.
  [[nodiscard]] sat::Literal filled(std::size_t pair, Cell cell) const;
  [[nodiscard]] sat::Literals ends_on(const Pattern& pattern) const;

  void order_pairs();
  void forbid_missed_wins(const sat::Literals& answered);
  void forbid_won_lines();
  void define_last_pair();
  void restrict_to_step();
  sat::Literals require_loss();

  const Arena* arena_;
  sat::Formula formula_;
  BoardVariables board_;
  sat::Literals opened_first_;
  std::vector<sat::Literals> before_;
  sat::Literals last_;
};

}  // namespace pairproof::quarto
