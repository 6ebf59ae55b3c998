// The census: every mirror strategy of a game, judged. One play beats all strategies that give its replies,
// so some thousands of plays dispose of all the classes that lose. docs/results.md has the method.
#pragma once

#include "encoder/game_graph/census.hpp"
#include "encoder/quarto/search/search.hpp"

namespace pairproof::quarto {

struct SafeClass : SafeCount {
  Strategy strategy;  // its first member
  Fraction win_rate;
};

struct Census {
  CensusCounts counts;
  std::vector<SafeClass> safe;     // the best first
  std::vector<std::string> trees;  // one for each of them
  std::vector<Play> losses;        // each beats some class that no other does
};

Census take_census(const Game& game, const Context& context);

}  // namespace pairproof::quarto
