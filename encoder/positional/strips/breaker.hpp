// Breaker's lemmas: caps that complete a middle to a strategy for whole boards.
#pragma once

#include "encoder/positional/strips/caps.hpp"
#include "encoder/positional/strips/middles.hpp"

namespace pairproof::positional {

// Adds a lemma for each class of lengths that the ledger wants, as far as it finds caps.
void add_caps_around(const Middle& middle, Trial& trial);
// `all` are one set of caps, or on a ring one for each of X's first moves. They must serve all their boards.
void add_lemma_of(const std::vector<Caps>& all, Trial& trial);

}  // namespace pairproof::positional
