// Decides a Maker-Breaker game of a dozen cells in microseconds. Unlike the solver it sets nothing up and gives
// no proof, so it can sift thousands of would-be blocks.
#pragma once

#include <span>

#include "encoder/support/index.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_small_game = 32;  // cells, and sets

// Whether O, moving second, can put a stone in each of these sets of cells.
bool o_wins_small_game(std::span<const Mask> sets);

}  // namespace pairproof::positional
