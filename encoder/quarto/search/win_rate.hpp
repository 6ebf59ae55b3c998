// The win rate of a strategy whose tree is too large to be worth a certificate. A pair without symmetry has
// some seven million positions; this takes them layer by layer, and keeps only two layers.
#pragma once

#include "encoder/quarto/search/search.hpp"

namespace pairproof::quarto {

// Against an opponent who draws evenly from all moves. At most 16 cells.
Fraction win_rate(const Game& game, const Strategy& strategy, std::size_t jobs, const Deadline& deadline);

}  // namespace pairproof::quarto
