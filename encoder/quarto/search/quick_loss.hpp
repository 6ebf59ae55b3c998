// Finds a play that the first player wins on move 7, in about a microsecond, for one f and many theta.
#pragma once

#include <optional>

#include "encoder/quarto/rules/game.hpp"

namespace pairproof::quarto {

class QuickLoss {
 public:
  QuickLoss(const Game& game, const Permutation& f);

  // Low cells and pieces are tried first, since more first members of classes agree on those.
  [[nodiscard]] std::optional<Play> find(const Permutation& theta);

 private:
  // Three cells for the first player, and the lines that lack one piece after each move: as sets of the
  // moves, 0 to 5, that filled them. Only lines of four cells occur.
  struct Route {
    std::array<Cell, 6> cells;
    std::vector<Mask> after_second_opening, after_third_opening;
    std::vector<std::pair<Mask, Cell>> threats;  // after the third reply, with the gap
  };

  void add_routes(std::size_t highest_pair);
  void add_route(const std::array<Cell, 3>& openings);
  [[nodiscard]] std::optional<Play> follow(const Route& route, const Permutation& theta, Mask pieces) const;

  const Game& game_;
  const Permutation& f_;
  Cells first_cells_;
  std::size_t pairs_in_use_ = 2;
  std::vector<Route> routes_;
};

}  // namespace pairproof::quarto
