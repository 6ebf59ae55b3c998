// Looks for a proof with few figures. It takes a few out of the proof in hand, and fills the gap greedily, with
// figures that each serve as many of the open positions as they can. A result that is no worse is kept.
#pragma once

#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/search/plan.hpp"

namespace pairproof::positional {

// `winner` must win the race. For O there may be two proofs: one with pairs alone, and then one with rings too.
// There is none if the race has a limit of moves, openings or more than 64 cells, or if no proof of a few
// hundred figures is found. The work is bounded, and unless a deadline ends it early, the same each time.
std::vector<Proof> find_small_proofs(const Game& race, char winner, const Context& context);

}  // namespace pairproof::positional
