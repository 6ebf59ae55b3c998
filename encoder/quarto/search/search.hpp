// Quarto's plays against a mirror strategy, for the engines of encoder/game_graph/. A position takes about a
// microsecond.
#pragma once

#include "encoder/game_graph/mirror_search.hpp"
#include "encoder/quarto/rules/analysis.hpp"
#include "encoder/quarto/rules/fraction.hpp"
#include "encoder/quarto/rules/play.hpp"

namespace pairproof::quarto {

// The undecided positions with the first player to move, and how the plays through them end.
struct Tree {
  std::vector<std::size_t> layers;  // the number of positions after 0, 2, 4, ... moves
  bool can_lose = false;
  bool can_draw = false;
  std::size_t latest_win = 0;
  std::string text;  // the body of its certificate
};

struct SearchResult {
  std::optional<Play> play;  // a shortest one that breaks the claim
  Tree tree;                 // if there is none
};

// Searches the plays that begin with `start`, which is a whole number of turns. Only a search from the empty
// board has a tree.
SearchResult search(const Arena& arena, const Breaks& breaks, const Deadline& deadline, const Play& start = {});
Tree whole_tree(const Arena& arena, const Deadline& deadline);

struct Rates {
  Fraction uniform;    // against an opponent who draws evenly from all moves
  double careful = 0;  // against one who draws from those that leave no winning move, if there are any
};

Rates win_rates(const Arena& arena, const Deadline& deadline);

}  // namespace pairproof::quarto
