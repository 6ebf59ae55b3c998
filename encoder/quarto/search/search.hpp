// The exhaustive search: every play against a strategy, with positions merged by symmetry. It takes about a
// microsecond a position, and gives the same bytes for the same input.
#pragma once

#include <functional>

#include "encoder/quarto/rules/analysis.hpp"
#include "encoder/quarto/rules/fraction.hpp"
#include "encoder/quarto/rules/play.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::quarto {

// In how many ways the first player could choose all moves, with so many cells empty, if no line won.
std::uint64_t ways_to_fill(std::size_t empty);

// The undecided positions with the first player to move, and how the plays through them end.
struct Tree {
  std::vector<std::size_t> layers;  // the number of positions after 0, 2, 4, ... moves
  bool can_lose = false;
  bool can_draw = false;
  std::size_t latest_win = 0;
  Fraction win_rate;            // against an opponent who draws evenly from all moves
  double careful_win_rate = 0;  // against one who draws from those that leave no winning move, if there are any
  std::string text;             // the body of its certificate
};

// Which plays to look for, by their ending and number of moves.
using Goal = std::function<bool(Ending, std::size_t moves)>;

inline bool is_loss(Ending ending, std::size_t /*moves*/) { return ending == Ending::first_wins; }
inline bool is_draw(Ending ending, std::size_t /*moves*/) { return ending == Ending::draw; }

struct SearchResult {
  std::optional<Play> play;  // a shortest one that meets the goal
  Tree tree;                 // if there is none
};

// Searches the plays that begin with `start`, which is a whole number of turns.
SearchResult search(const Arena& arena, const Goal& goal, const Deadline& deadline, const Play& start = {});
Tree whole_tree(const Arena& arena, const Deadline& deadline);

}  // namespace pairproof::quarto
