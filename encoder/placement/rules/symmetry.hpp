// The symmetries that a tree may use. The rules treat all kinds alike, so each symmetry is any map of the cells
// from one group, together with any map of the kinds from another.
#pragma once

#include "encoder/placement/rules/strategy.hpp"

namespace pairproof::placement {

// A certificate lists them all, and the checker tries each on each position. Of a larger group, a subgroup is
// used.
inline constexpr std::size_t max_symmetries = 1024;

struct Symmetries {
  Group cells;
  Group kinds;

  [[nodiscard]] std::size_t size() const { return cells.size() * kinds.size(); }
};

// Those that keep the lines, the spots and gravity.
Group board_symmetries(const SmallGame& game);
// Those that also commute with f and theta, and keep the opening, if the strategy has them.
Symmetries symmetries_of(const SmallGame& game, const Strategy& strategy);

}  // namespace pairproof::placement
