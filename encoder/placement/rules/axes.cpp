#include "encoder/placement/rules/axes.hpp"

namespace pairproof::placement {
namespace {

std::size_t along_axis(AxisMap map, std::size_t place, std::size_t side) {
  if (map == AxisMap::keep) return place;
  return map == AxisMap::reverse ? side - 1 - place : (place + side / 2) % side;
}

}  // namespace

std::optional<Permutation> Axes::map_of(const Layout& grid) const {
  const std::size_t across = std::max<std::size_t>(grid.columns(), 1);
  const std::size_t down = grid.size() / across;
  if ((rows == AxisMap::shift && down % 2 == 1) || (columns == AxisMap::shift && across % 2 == 1))
    return std::nullopt;
  Permutation map;
  for (const Cell place : grid.cells())
    map.push_back(along_axis(rows, place / across, down) * across +
                  along_axis(columns, place % across, across));
  return map;
}

std::optional<Strategy> AxesStrategy::on(const Game& game) const {
  const std::optional<Permutation> f = axes.map_of(game.board);
  if (!f) return std::nullopt;
  Strategy strategy{*f, identity(game.kinds.size())};
  if (!opens_in_centre) return strategy;
  const Moves centres = centres_of(game, strategy);
  if (centres.size() != 1) return std::nullopt;
  strategy.opening = centres[0];
  return strategy;
}

std::vector<AxesStrategy> all_axes_strategies() {
  constexpr std::array order{AxisMap::reverse, AxisMap::keep, AxisMap::shift};
  std::vector<AxesStrategy> all;
  for (const AxisMap columns : order) {
    for (const AxisMap rows : order) {
      for (const bool opens : {false, true}) all.push_back({{rows, columns}, opens});
    }
  }
  return all;
}

Moves centres_of(const Game& game, const Strategy& strategy) {
  const Game::Position start;
  Moves centres = game.moves_of(0);
  std::erase_if(centres, [&](Move move) {
    return strategy.mirror_move(game, move) != move || !game.allows(start, move);
  });
  return centres;
}

}  // namespace pairproof::placement
