// A play: every move of one game against the strategy, to its end.
#pragma once

#include "checker/quarto/rules.hpp"

namespace checker::quarto {

enum class Ending { first_wins, second_wins, draw };

// Requires that the second player follows the strategy and that the last move, and no other, ends the game.
Ending replay(const Game& game, const Strategy& strategy, const std::vector<Move>& moves, const Place& where);

}  // namespace checker::quarto
