// Fills a ledger, in rounds of growing effort. Each looks for lemmas about endlessly many boards, and then
// decides the least open boards one by one. Without a time limit it gives up after a few rounds.
#pragma once

#include "encoder/every_n/games.hpp"

namespace pairproof {

// Returns why some board is still open, if one is.
std::string fill_ledger(Ledger& ledger, const StripGames& games, const std::string& claim,
                        const Context& context);

}  // namespace pairproof
