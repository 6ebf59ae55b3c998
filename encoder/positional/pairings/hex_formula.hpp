// Whether a pairing stops every path on a Hex board, which needs no list of them. The board of `game` has no
// lines.
#pragma once

#include "encoder/positional/rules/game.hpp"
#include "encoder/sat/solver.hpp"

namespace pairproof::positional {

// It has a model exactly when a path from the top row to the bottom has no O and no pair.
sat::Formula hex_formula(const Game& game, const Pairs& pairs);
// A shortest such path among the cells of a model.
Cells path_in(const Game& game, const sat::Model& model);

// A shortest path from the top row to the bottom, through cells that `is_open` accepts.
std::optional<Cells> shortest_crossing(const Layout& board, const std::function<bool(Cell)>& is_open);

}  // namespace pairproof::positional
