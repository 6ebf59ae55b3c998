// Pairing diagrams: grids of stones, unpaired cells and labels.
#pragma once

#include "encoder/positional/rules/game.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_diagrams = 10'000;

// Adds the diagrams of `source`, which holds one or more.
void read_diagrams(const Game& game, const Source& source, std::vector<Diagram>& diagrams);

}  // namespace pairproof::positional
