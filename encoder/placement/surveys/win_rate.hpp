// How often a mirror strategy wins against an opponent who moves at random. No certificate backs these figures.
#pragma once

#include "encoder/placement/rules/strategy.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::placement {

struct WinRate {
  std::string uniform = "1/1";  // in lowest terms, against an opponent who draws evenly from the legal moves
  double careful = 1;           // against one who avoids leaving a winning move, where that can be done
};

// Nothing if the plays have too many positions.
std::optional<WinRate> win_rate(const Game& game, const Strategy& strategy, const Deadline& deadline);

}  // namespace pairproof::placement
