#include "encoder/placement/search/keys.hpp"

#include <algorithm>

#include "encoder/game_graph/position_table.hpp"

namespace pairproof::placement {
namespace {

enum Feature : std::uint64_t { filled_cell, used_copy, covered_spot };

std::uint64_t feature_weight(Feature feature, std::uint64_t where, std::size_t kind, std::size_t player) {
  return scrambled(scrambled(scrambled(scrambled(feature) + where) + kind) + player);
}

}  // namespace

// docs/formats.md says what the rules can see.
std::uint64_t piece_weight(const SmallGame& game, Move move, std::size_t player) {
  const bool sees_owners = game.ends == Ends::one_owner || game.ends == Ends::first_owns ||
                           game.forbid == Forbid::own || game.forbid == Forbid::opposing;
  const bool sees_kinds =
      game.ends == Ends::one_kind || game.ends == Ends::all_kinds_differ || game.forbid != Forbid::nothing;
  std::uint64_t sum = 0;
  for (const Cell cell : Members<Cell>{game.cells(move)})
    sum += feature_weight(filled_cell, cell, sees_kinds ? game.kind(move) : 0, sees_owners ? player : 0);
  if (game.copies) sum += feature_weight(used_copy, 0, game.kind(move), player);
  if (game.ends == Ends::all_kinds_differ) sum += feature_weight(covered_spot, game.cells(move), 0, 0);
  return sum;
}

Keys::Keys(const SmallGame& game, const Symmetries& symmetries,
           const std::function<std::uint64_t(Move)>& weight)
    : size_(symmetries.size()) {
  std::vector<std::uint64_t> plain;
  for (const Move move : game.moves()) plain.push_back(weight(move));
  for (const Move move : game.moves()) {
    for (const Permutation& of_cells : symmetries.cells) {
      const Mask cells = image(of_cells, game.cells(move));
      for (const Permutation& of_kinds : symmetries.kinds)
        weights_.push_back(plain[game.find_move(of_kinds[game.kind(move)], cells).value()]);
    }
  }
}

void Keys::add(Sums& sums, Move move) const {
  for (std::size_t i = 0; i < size_; ++i) sums[i] += weights_[move * size_ + i];
}

std::uint64_t Keys::after(const Sums& sums, Move move) const {
  std::uint64_t least = ~std::uint64_t{0};
  for (std::size_t i = 0; i < size_; ++i) least = std::min(least, sums[i] + weights_[move * size_ + i]);
  return least;
}

}  // namespace pairproof::placement
