// A winning strategy for X or for O in a race, as a list of nodes. A node with a position is won by a rule that
// refers only to earlier nodes, so by induction all of them are won.
#pragma once

#include <deque>

#include "checker/positional/rules.hpp"

namespace checker::positional {

// Each checks a strategy, and says what it was. The first nodes may be `given`, and are then taken to be won.
std::string check_race(const Race& race, bool for_o, Reader& in, std::deque<Node> given = {});
std::string check_strategy(const Game& game, bool for_breaker, Reader& in);
// Breaker's, in the game whose lines are the sets that a statement or a tiling promises.
std::string check_promises(const Game& sets, Reader& in);

}  // namespace checker::positional
