// Maps of the cells that fit a board of any size: one for its rows, and one for its columns.
#pragma once

#include "encoder/placement/rules/strategy.hpp"

namespace pairproof::placement {

enum class AxisMap { keep, reverse, shift };  // a shift is by half of the side, and wraps round

inline constexpr std::array<Named<AxisMap>, 3> axis_map_names{
    {{"keep", AxisMap::keep}, {"reverse", AxisMap::reverse}, {"shift", AxisMap::shift}}};

struct Axes {
  AxisMap rows = AxisMap::keep, columns = AxisMap::keep;

  // Of the places of a grid. The layers of a cube are rows too, and any other board is one row. Nothing if an
  // odd side would be shifted.
  [[nodiscard]] std::optional<Permutation> map_of(const Layout& grid) const;
};

// A strategy that needs no particular board.
struct AxesStrategy {
  Axes axes;
  bool opens_in_centre = false;

  // With theta as the identity. Nothing if the board has no such map, or no centre.
  [[nodiscard]] std::optional<Strategy> on(const Game& game) const;
};

std::vector<AxesStrategy> all_axes_strategies();  // the most familiar first

// The first moves that are their own images.
Moves centres_of(const Game& game, const Strategy& strategy);

}  // namespace pairproof::placement
