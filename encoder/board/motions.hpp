// Symmetries as a reader of a figure sees them.
#pragma once

#include "encoder/board/board.hpp"
#include "encoder/board/permutation.hpp"

namespace pairproof {

// The rotations and reflections of a grid of up to three dimensions, whether or not they keep its lines. The
// identity is first, and any other board has no more.
std::vector<Permutation> rigid_motions(const Layout& board);

// What the map does to a figure: "as it is drawn", "reflected left to right", "with rows 1 to 4 as rows 2 1 4
// 3", or else its cycles.
std::string symmetry_words(const Layout& board, const Permutation& map);

}  // namespace pairproof
