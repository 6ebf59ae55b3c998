// Searches the plays against a strategy breadth first, so that the first counter-play is a shortest one. If
// there is none, the positions that were reached are the proof. Each takes 8 bytes, and a slot in a table while
// its layer is built.
#pragma once

#include <functional>

#include "encoder/placement/rules/symmetry.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::placement {

inline constexpr std::size_t max_positions = 4'000'000;

// Whether a play with this fate of the mirror player, and of this length, breaks a claim.
using Breaks = std::function<bool(Fate fate, std::size_t moves)>;

inline bool is_loss(Fate fate, std::size_t /*moves*/) { return fate == Fate::loses; }
inline bool is_draw(Fate fate, std::size_t /*moves*/) { return fate == Fate::draws; }

// The positions with the opponent to move, up to symmetry and to what the rules can see.
struct Tree {
  struct Node {
    std::uint32_t parent = 0;
    Move move;  // of the opponent
  };

  Symmetries symmetries;
  std::vector<Node> nodes;          // the first is the start, unless the opening ends the game
  std::vector<std::size_t> layers;  // how many there are after each round
  std::optional<Play> shortest_draw;
  std::size_t latest_win = 0;
};

struct Query {
  Breaks breaks;
  Moves opposing;  // the opponent's moves so far
  bool wants_shortest = true;
  std::size_t limit = max_positions;
};

struct SearchResult {
  std::optional<Play> play;  // that breaks the claim
  bool is_shortest = true;
  Tree tree;  // whole only if there is no such play
};

// Past the limit it tries random plays, and throws OutOfBudget unless one of them breaks the claim.
SearchResult search(const Game& game, const Strategy& strategy, const Query& query, const Deadline& deadline);

}  // namespace pairproof::placement
