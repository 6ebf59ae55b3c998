// What can be said of a mirror strategy on a board of any size. checker/placement/mirror_test.cpp has the
// reason why the first round is enough.
#pragma once

#include "encoder/game_graph/mirror_search.hpp"
#include "encoder/placement/rules/axes.hpp"

namespace pairproof::placement {

struct EveryPlay {
  Fate fate = Fate::wins;   // of the mirror player
  std::size_t longest = 0;  // no play has more moves
};

bool keeps_lines(const Game& game, const Permutation& f);

// How every play ends, if the mirror move is always legal by the checker's test.
std::optional<EveryPlay> test_mirror(const Game& game, const Strategy& strategy);

// Whether it fits the board, passes that test, and wins.
bool wins_by_test(const Game& game, const AxesStrategy& mirror);

// Tries each move of the first round, and then a few whole plays.
std::optional<Play> find_breaking_play(const Game& game, const Strategy& strategy, const Breaks& breaks,
                                       const Deadline& deadline);

}  // namespace pairproof::placement
