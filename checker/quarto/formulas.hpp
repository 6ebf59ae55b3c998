// The formulas of Quarto. Every counterexample to a claim satisfies the claim's formula, so a refutation proves
// the claim. The comment on each constraint says how a counterexample sets its variables, and why its clauses
// are then true. That a model gives a counterexample is not needed.
#pragma once

#include "checker/formula.hpp"
#include "checker/quarto/pattern.hpp"

namespace checker::quarto {

struct Value {
  std::size_t trait;  // its bit in a piece
  bool primed;
};

// Where each formula starts: a full board that is mirrored, with theta(x) on f(y) whenever x is on y. A
// mirrored position becomes one when its unused pieces are put on its empty cells, pair by pair, in any way.
struct MirroredBoard {
  MirroredBoard(const Game& rules, const Strategy& mirror);

  [[nodiscard]] std::size_t pairs() const { return first_cells.size(); }
  [[nodiscard]] Literal has(Cell cell, Value value) const { return primed[cell][value.trait].is(value.primed); }
  [[nodiscard]] Literals all_have(Set cells, Value value) const;
  // The cell has the piece, but perhaps for the traits in `except`.
  [[nodiscard]] Literals holds(Move move, Set except = 0) const;

  const Game& game;
  const Strategy& strategy;
  Cells first_cells;                 // by pair of f
  std::vector<std::size_t> pair_of;  // by cell
  std::vector<Value> values;         // of the traits that are not ignored
  std::vector<Literals> primed;      // by cell and trait
  Formula formula;
};

Formula formula_of_losses(const Game& game, const Strategy& strategy);
Formula formula_of_draws(const Game& game, const Strategy& strategy);
// The drawn plays of a weakened game that end on `board`, and on none of `children`.
Formula formula_of_step(const Game& game, const Strategy& strategy, const Pattern& board,
                        const std::set<Pattern>& children);

// Only for the drawn plays of the full game. `last` says of each pair whether it is played last.
void break_symmetries(MirroredBoard& board, const Literals& last);

}  // namespace checker::quarto
