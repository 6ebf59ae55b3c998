// Of the many cards that hold after a winning move, a few are enough. The fewer stones and cells those need
// between them, the more often the new card will hold.
#pragma once

#include "encoder/positional/cards/card_library.hpp"

namespace pairproof::positional {

// The zones of the `threats` must meet only in X's stones.
Derivation choose_derivation(const CardLibrary& library, const RegionSet& x_stones, RegionCell move,
                             std::vector<PlacedCard> threats);

}  // namespace pairproof::positional
