#include "encoder/quarto/formulas/symmetry_breaking.hpp"

#include <algorithm>

#include "encoder/support/format.hpp"

namespace pairproof::quarto {
namespace {

bool keeps_theta(const Arena& arena, const Permutation& traits, Mask flips) {
  Permutation map;
  for (const Piece piece : arena.game.pieces()) map.push_back(image(traits, piece) ^ flips);
  return std::ranges::binary_search(arena.symmetries.pieces, map);
}

void order_columns(sat::Formula& formula, const BoardVariables& board, std::size_t lower, std::size_t higher) {
  sat::Literal equal_so_far = formula.fresh();
  formula.add({equal_so_far});
  for (std::size_t pair = 0; pair < board.pairs(); ++pair) {
    const sat::Literal a = board.primed(board.first_cell(pair), lower);
    const sat::Literal b = board.primed(board.first_cell(pair), higher);
    const sat::Literal still_equal = formula.fresh();
    formula.add({~equal_so_far, ~a, b});
    formula.add({~equal_so_far, ~a, still_equal});
    formula.add({~equal_so_far, b, still_equal});
    equal_so_far = still_equal;
  }
}

}  // namespace

void break_trait_symmetries(sat::Formula& formula, const BoardVariables& board, const Arena& arena) {
  const Game& game = arena.game;
  std::vector<std::size_t> flippable;
  for (std::size_t trait = 0; trait < game.traits(); ++trait) {
    if (!keeps_theta(arena, identity(game.traits()), bit(trait))) continue;
    formula.explain(fmt::format("by symmetry, the first cell has {}", game.trait_name(trait)));
    formula.add({~board.primed(board.first_cell(0), trait)});
    flippable.push_back(trait);
  }
  // Swaps that keep theta sort the traits into classes. Each trait is compared with the next of its class.
  for (auto trait = flippable.begin(); trait != flippable.end(); ++trait) {
    const auto next = std::find_if(trait + 1, flippable.end(), [&](std::size_t other) {
      Permutation swap = identity(game.traits());
      std::swap(swap[*trait], swap[other]);
      return keeps_theta(arena, swap, 0);
    });
    if (next == flippable.end()) continue;
    formula.explain(fmt::format("by symmetry, trait {} is primed no earlier than {} where they first differ",
                                game.trait_name(*trait), game.trait_name(*next)));
    order_columns(formula, board, *trait, *next);
  }
}

void break_cell_symmetries(sat::Formula& formula, const BoardVariables& board, const Arena& arena,
                           const sat::Literals& last) {
  formula.explain("by symmetry, the last pair is the first of those that the board's symmetries map it to");
  for (std::size_t pair = 0; pair < board.pairs(); ++pair) {
    const auto lowers = [&](const Permutation& map) {
      return board.pair_of(Cell(map[board.first_cell(pair)])) < pair;
    };
    if (std::ranges::any_of(arena.symmetries.cells, lowers)) formula.add({~last[pair]});
  }
}

}  // namespace pairproof::quarto
