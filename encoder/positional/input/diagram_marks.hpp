// What the marks of one diagram mean: stones, unpaired cells and labels.
#pragma once

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/rules/game.hpp"

namespace pairproof::positional {

// Cells without a mark are unpaired.
Diagram diagram_of(const Game& game, const CellMarks& marks);
bool is_first_move(const Game& game, const CellMark& mark);

}  // namespace pairproof::positional
