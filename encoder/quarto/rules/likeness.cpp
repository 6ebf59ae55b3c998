#include "encoder/quarto/rules/likeness.hpp"

#include <algorithm>

namespace pairproof::quarto {

std::optional<std::size_t> broken_line(const Game& game, const Strategy& strategy) {
  for (std::size_t line = 0; line < game.lines().size(); ++line) {
    if (std::ranges::count(game.lines(), image(strategy.f, game.lines()[line])) == 0) return line;
  }
  return std::nullopt;
}

std::optional<Mask> flipped_traits(const Strategy& strategy) {
  for (std::size_t piece = 0; piece < strategy.theta.size(); ++piece) {
    if ((strategy.theta[piece] ^ piece) != strategy.theta[0]) return std::nullopt;
  }
  return strategy.theta[0];
}

std::optional<Disguise> find_disguise(const Game& game, const Strategy& original, const Strategy& strategy) {
  const Symmetries all = symmetries_of(game);
  const auto cells = std::ranges::find_if(
      all.cells, [&](const auto& map) { return conjugate(original.f, map) == strategy.f; });
  const auto pieces = std::ranges::find_if(
      all.pieces, [&](const auto& map) { return conjugate(original.theta, map) == strategy.theta; });
  if (cells == all.cells.end() || pieces == all.pieces.end()) return std::nullopt;
  return Disguise{*cells, *pieces};
}

}  // namespace pairproof::quarto
