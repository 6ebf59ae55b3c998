#include "encoder/placement/search/keys.hpp"

#include <algorithm>

#include "encoder/game_graph/position_table.hpp"

namespace pairproof::placement {
namespace {

enum Feature : std::uint64_t { filled_cell, used_copy, covered_spot };

std::uint64_t feature_weight(Feature feature, std::uint64_t where, std::size_t kind, std::size_t player) {
  return split_mix(split_mix(split_mix(split_mix(feature) + where) + kind) + player);
}

// docs/formats.md says what the rules can see.
std::uint64_t piece_weight(const Game& game, Move move, std::size_t player) {
  const bool sees_owners =
      game.ends == Ends::one_owner || game.forbid == Forbid::own || game.forbid == Forbid::opposing;
  const bool sees_kinds =
      game.ends == Ends::one_kind || game.ends == Ends::all_kinds_differ || game.forbid != Forbid::nothing;
  std::uint64_t sum = 0;
  for (const Cell cell : Members<Cell>{game.cells(move)})
    sum += feature_weight(filled_cell, cell, sees_kinds ? game.kind(move) : 0, sees_owners ? player : 0);
  if (game.copies) sum += feature_weight(used_copy, 0, game.kind(move), player);
  if (game.ends == Ends::all_kinds_differ) sum += feature_weight(covered_spot, game.cells(move), 0, 0);
  return sum;
}

}  // namespace

Keys::Keys(const Game& game, const Strategy& strategy, const Symmetries& symmetries)
    : sums_(symmetries.size()) {
  std::vector<std::uint64_t> of_round;
  for (const Move move : game.moves()) {
    const std::optional<Move> reply = strategy.mirror_move(game, move);
    of_round.push_back(reply ? piece_weight(game, move, 0) + piece_weight(game, *reply, 1) : 0);
  }
  for (const Move move : game.moves()) {
    std::vector<std::uint64_t>& weights = weights_.emplace_back();
    weights.reserve(sums_.size());
    for (const Permutation& of_cells : symmetries.cells) {
      const Mask cells = image(of_cells, game.cells(move));
      for (const Permutation& of_kinds : symmetries.kinds)
        weights.push_back(of_round[game.find_move(of_kinds[game.kind(move)], cells).value()]);
    }
  }
}

// The opening is the same in every position and under every symmetry, so it is left out.
void Keys::start_from(const Moves& opposing) {
  std::ranges::fill(sums_, 0);
  for (const Move move : opposing) {
    for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i] += weights_[move][i];
  }
}

std::uint64_t Keys::after(Move move) const {
  std::uint64_t least = ~std::uint64_t{0};
  for (std::size_t i = 0; i < sums_.size(); ++i) least = std::min(least, sums_[i] + weights_[move][i]);
  return least;
}

}  // namespace pairproof::placement
