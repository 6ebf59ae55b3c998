// Keys of positions, equal where a symmetry makes two positions look alike to the rules. What the rules can see
// is a sum of features, each with a random weight. A clash of two sums is all but impossible, and would only
// make the checker refuse the tree.
#pragma once

#include <functional>

#include "encoder/placement/rules/symmetry.hpp"

namespace pairproof::placement {

std::uint64_t piece_weight(const SmallGame& game, Move move, std::size_t player);

class Keys {
 public:
  using Sums = std::vector<std::uint64_t>;  // of a position, under each symmetry

  Keys(const SmallGame& game, const Symmetries& symmetries, const std::function<std::uint64_t(Move)>& weight);

  [[nodiscard]] Sums empty() const { return Sums(size_); }
  void add(Sums& sums, Move move) const;
  // The key of the position after one more move.
  [[nodiscard]] std::uint64_t after(const Sums& sums, Move move) const;

 private:
  std::size_t size_;
  std::vector<std::uint64_t> weights_;  // of each move under each symmetry
};

}  // namespace pairproof::placement
