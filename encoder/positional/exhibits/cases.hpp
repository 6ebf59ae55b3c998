// Any strategy of nodes as a tree of cases, up to symmetry.
#pragma once

#include "encoder/core/exhibit.hpp"
#include "encoder/positional/exhibits/sketch.hpp"

namespace pairproof::positional {

// The first has the cases, and lacks a heading. Any others say how O wins the blocks in them.
std::vector<Section> proof_sections(const Sides& sides, const Strategy& strategy);
// How many figures those have. For a tree that is cut, it is more than any whole one has.
std::size_t figures_of(const Sides& sides, const Strategy& strategy);
// O's strategy in a small Maker-Breaker game, without figures.
CaseTree cases_in_words(const Game& game, const Strategy& strategy);

}  // namespace pairproof::positional
