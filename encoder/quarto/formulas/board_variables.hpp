// Variables for a full board that is mirrored: theta(x) is on f(y) whenever x is on y. Every formula about
// Quarto starts from one. A position that is not full is a part of such a board, and its unused pieces
// are then exactly those on its empty cells.
#pragma once

#include "encoder/quarto/rules/game.hpp"
#include "encoder/sat/solver.hpp"

namespace pairproof::quarto {

// An empty formula that says what its models are.
sat::Formula titled_formula(const Game& game, const std::string& model);

class BoardVariables {
 public:
  BoardVariables(sat::Formula& formula, const Game& game, const Strategy& strategy);

  [[nodiscard]] std::size_t pairs() const { return first_cells_.size(); }
  [[nodiscard]] std::size_t pair_of(Cell cell) const { return pair_of_[cell]; }
  [[nodiscard]] Cell first_cell(std::size_t pair) const { return first_cells_[pair]; }

  [[nodiscard]] sat::Literal primed(Cell cell, std::size_t trait) const { return primed_[cell][trait]; }
  [[nodiscard]] sat::Literal has(Cell cell, Value value) const {
    return primed(cell, value / 2).is(value % 2 == 1);
  }
  [[nodiscard]] sat::Literals all_have(Mask cells, Value value) const;
  // The cell has the piece, but for the traits in `without`.
  [[nodiscard]] sat::Literals holds(Move move, Mask without = 0) const;
  [[nodiscard]] Move move_on(Cell cell, const sat::Model& model) const;

 private:
  void mirror_traits(sat::Formula& formula, const Game& game, const Strategy& strategy);
  void use_each_piece_once(sat::Formula& formula, const Game& game, const Strategy& strategy) const;

  Cells first_cells_;
  std::vector<std::size_t> pair_of_;
  std::vector<sat::Literals> primed_;
};

}  // namespace pairproof::quarto
