#include "encoder/placement/rules/symmetry.hpp"

#include "encoder/board/symmetry.hpp"

namespace pairproof::placement {
namespace {

using Sets = std::vector<Mask>;

// The permutations that map each family of sets to itself. bliss gets one board, on which the sets of a family
// share an extra cell with a mark of its own.
Group group_keeping(std::size_t size, const std::vector<Sets>& families, std::size_t limit) {
  Board board{{std::vector<std::string>(size + families.size()), {}}, {}};
  std::string marks(size, '.');
  for (const Sets& family : families) {
    for (const Mask set : family) {
      board.lines.push_back({cells_of(set)});
      board.lines.back().cells.emplace_back(marks.size());
    }
    marks += static_cast<char>('a' + marks.size() - size);
  }
  std::vector<Permutation> generators;
  Group group{identity(size)};
  for (Permutation generator : symmetry_generators(board, marks)) {
    generator.resize(size);
    generators.push_back(std::move(generator));
    if (std::optional<Group> larger = generate(generators, size, limit)) {
      group = std::move(*larger);
    } else {
      generators.pop_back();
    }
  }
  return group;
}

Sets swaps_in(const Permutation& involution) {
  Sets swaps;
  for (std::size_t i = 0; i < involution.size(); ++i) {
    if (i < involution[i]) swaps.push_back(bit(i) | bit(involution[i]));
  }
  return swaps;
}

// The lines and each player's spots. With gravity, also each cell with the one under it, and the lowest cells.
std::vector<Sets> sets_of_rules(const SmallGame& game) {
  const auto masks_of = [](const Covers& covers) {
    Sets masks;
    for (const Cells& spot : covers.spots) masks.push_back(mask_of(spot));
    return masks;
  };
  std::vector<Sets> families{{}, masks_of(game.covers[0])};
  for (const Line& line : game.board.lines) families[0].push_back(mask_of(line.cells));
  if (game.covers[1].spots != game.covers[0].spots) families.push_back(masks_of(game.covers[1]));
  if (game.below.empty()) return families;
  Sets stacked;
  Sets lowest;
  for (const Cell cell : game.board.cells())
    (game.below[cell] ? stacked : lowest).push_back(mask_of({cell, game.below[cell].value_or(cell)}));
  families.insert(families.end(), {stacked, lowest});
  return families;
}

}  // namespace

Group board_symmetries(const SmallGame& game) {
  return group_keeping(game.board.size(), sets_of_rules(game), max_symmetries);
}

Symmetries symmetries_of(const SmallGame& game, const Strategy& strategy) {
  constexpr std::size_t max_renamings = 128;  // which leaves room for the symmetries of a square
  Sets opening_cells;
  Sets opening_kind;
  if (strategy.opening) {
    opening_cells = {game.cells(*strategy.opening)};
    opening_kind = {bit(game.kind(*strategy.opening))};
  }
  Group kinds = group_keeping(game.kinds.size(), {swaps_in(strategy.theta), opening_kind}, max_renamings);
  std::vector<Sets> families = sets_of_rules(game);
  families.insert(families.end(), {swaps_in(strategy.f), opening_cells});
  Group cells = group_keeping(game.board.size(), families, max_symmetries / kinds.size());
  return {std::move(cells), std::move(kinds)};
}

}  // namespace pairproof::placement
