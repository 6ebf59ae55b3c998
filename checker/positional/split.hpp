// A claim that is split: its winner wins each of some subgames, and a cover shows that every play leads to one.
#pragma once

#include "checker/positional/race.hpp"
#include "checker/statement.hpp"

namespace checker::positional {

struct Split {
  Claim whole;       // as the `split` line states it. Its check is never made, but it keeps the race's boards
  Race race;         // the claim is proved if this is won...
  bool for_o;        // ...by O, or else by X
  std::string aim;   // X's, in words that follow "X can"
  std::string step;  // what leads from the race to the claim, if anything need be said
};

// Adds the subgames that follow as claims. With the line `cover` after them it adds that claim too, and the
// whole as their conclusion. A certificate has either one subgame or the cover, and so concludes nothing.
void read_subgames(const Split& split, Reader& in, Statement& statement);

}  // namespace checker::positional
