// Clauses that keep at least one play of each class under symmetry, so that a formula stays satisfiable
// exactly if it was. Each rests on symmetries that are tested on the strategy at hand.
//
// The two kinds do not interfere: first move the last pair by a symmetry of the board, and then rename the
// traits, which moves no cell.
#pragma once

#include "encoder/quarto/formulas/board_variables.hpp"
#include "encoder/quarto/rules/analysis.hpp"

namespace pairproof::quarto {

// A trait whose flip commutes with theta is unprimed on the first cell. Of two such traits whose swap
// commutes with theta, the column of one, read over the pairs, is lexicographically no greater.
void break_trait_symmetries(sat::Formula& formula, const BoardVariables& board, const Arena& arena);

// The last pair is the least of its orbit.
void break_cell_symmetries(sat::Formula& formula, const BoardVariables& board, const Arena& arena,
                           const sat::Literals& last);

}  // namespace pairproof::quarto
