// Of the many cards that hold after a winning move, a few are enough. The fewer stones and cells those need
// between them, the more often the new card will hold.
#pragma once

#include "encoder/positional/cards/deck.hpp"

namespace pairproof::positional {

// The zones of the `threats` must meet only in X's stones.
Gambit choose_gambit(const Deck& deck, const Spots& x_stones, Spot move, std::vector<Laid> threats);

}  // namespace pairproof::positional
