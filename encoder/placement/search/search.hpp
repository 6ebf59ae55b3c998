// The plays against a mirror strategy in a placement game, for the engines of encoder/game_graph/.
#pragma once

#include "encoder/game_graph/mirror_search.hpp"
#include "encoder/placement/rules/symmetry.hpp"

namespace pairproof::placement {

inline constexpr std::size_t max_positions = 4'000'000;

// Its positions are up to these symmetries, and to what the rules can see. It has none if the opening ends the
// game.
struct Tree : MirrorTree<Move> {
  Symmetries symmetries;
};

struct SearchResult {
  std::optional<Play> play;  // that breaks the claim
  bool is_shortest = true;
  Tree tree;  // whole only if there is no such play
};

SearchResult search(const SmallGame& game, const Strategy& strategy, const MirrorQuery<Move>& query,
                    const Deadline& deadline);

// No certificate backs these figures.
struct Rates {
  std::string uniform = "1/1";  // in lowest terms, against an opponent who draws evenly from the legal moves
  double careful = 1;           // against one who avoids leaving a winning move, where that can be done
};

// Nothing if the plays have too many positions.
std::optional<Rates> win_rates(const SmallGame& game, const Strategy& strategy, const Deadline& deadline);

}  // namespace pairproof::placement
