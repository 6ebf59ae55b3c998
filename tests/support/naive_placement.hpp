// Placement games by brute force: a list of pieces, and no symmetry. It takes from the product only the data of
// a statement.
#pragma once

#include <set>

#include "encoder/placement/rules/game.hpp"

namespace testing::naive {

struct Mirror {
  pairproof::Permutation f;
  pairproof::Permutation theta;
  pairproof::Mask opening = 0;  // its cells, if there is one
  std::size_t opening_kind = 0;
};

// The lengths of the plays that the mirror player wins, draws and loses.
struct Lengths {
  std::set<std::size_t> wins;
  std::set<std::size_t> draws;
  std::set<std::size_t> losses;
  double win_rate = 0;  // against a uniform opponent
};

Lengths placement_plays(const pairproof::placement::Rules& rules, const Mirror& mirror);
// With best play: 1 if the first player wins, -1 if the second does, and 0 for a draw.
int placement_value(const pairproof::placement::Rules& rules);

}  // namespace testing::naive
