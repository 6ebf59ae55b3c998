// A person plays X against a strategy by sets.
#pragma once

#include "encoder/core/match.hpp"
#include "encoder/positional/rules/sets.hpp"

namespace pairproof::positional {

// `window` is the grid of the game's first cells, which are all that X may take and that are shown. On a finite
// board it is the whole board. On the plane the blocks that reach into it have more cells.
std::unique_ptr<Match> match_against_sets(Game game, Sets sets, const Layout& window);

}  // namespace pairproof::positional
