// Finds the symmetries of a board. Some results say "under no symmetry", and a list from a certificate
// cannot show that: the checker has to know them all. On some boards the search takes exponential time, so
// each of these functions stops with Exit::limit after a few seconds of work.
#pragma once

#include <string>

#include "checker/board.hpp"

namespace checker {

// Whether a symmetry maps one position to the other. A position has a character for each cell.
bool are_alike(const Board& board, const std::string& from, const std::string& to);

std::vector<Permutation> all_symmetries(const Board& board);

}  // namespace checker
