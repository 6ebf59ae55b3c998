// Pairing diagrams: grids of stones, unpaired cells and labels.
#pragma once

#include "encoder/pairing/game.hpp"
#include "encoder/statement/text.hpp"

namespace pairproof {

inline constexpr std::size_t max_diagrams = 10'000;

// Adds the diagrams of `source`, which holds one or more.
void read_diagrams(const pairing::Game& game, const Source& source, std::vector<pairing::Diagram>& diagrams);

}  // namespace pairproof
