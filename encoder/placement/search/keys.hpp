// Keys of positions, equal where a symmetry makes two positions look alike to the rules. What the rules can see
// is a sum of features, each with a random weight. A clash of two sums is all but impossible, and would only
// make the checker refuse the tree.
#pragma once

#include "encoder/placement/rules/symmetry.hpp"

namespace pairproof::placement {

class Keys {
 public:
  Keys(const Game& game, const Strategy& strategy, const Symmetries& symmetries);

  // The position in which these moves of the opponent have been mirrored.
  void start_from(const Moves& opposing);
  // Of that position, once one more has been.
  [[nodiscard]] std::uint64_t after(Move move) const;

 private:
  std::vector<std::vector<std::uint64_t>> weights_;  // of each move with its mirror move, under each symmetry
  std::vector<std::uint64_t> sums_;                  // of the position, under each symmetry
};

}  // namespace pairproof::placement
