// Finds the symmetries of a board. Some results say "under no symmetry", and a list from a certificate
// cannot show that: the checker has to know them all.
#pragma once

#include <string>

#include "checker/board.hpp"

namespace checker {

// Whether a symmetry maps one position to the other. A position has a character for each cell.
bool are_alike(const Board& board, const std::string& from, const std::string& to);

std::vector<Permutation> all_symmetries(const Board& board);

}  // namespace checker
