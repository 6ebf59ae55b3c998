// Chooses the subgames and the cover of a split. Every job on every machine must come to the same ones, so this
// uses whole numbers only, no clock, and the group of symmetries rather than the generators that bliss picks.
#pragma once

#include "encoder/positional/split/split.hpp"

namespace pairproof::positional {

inline constexpr std::size_t max_subgames = 5000;
inline constexpr std::size_t max_split_moves = 20;  // in a play, so that the name of a subgame can be a file's

struct SplitRequest {
  struct Play {
    Cells moves;  // legal ones, after which the game is not over
    Origin origin;
  };

  Origin origin;
  std::size_t depth = 1;    // every subgame has so many moves of the loser, unless the game ends sooner
  std::vector<Play> plays;  // each is split further, with the winner's moves as they are given
};

// Whether the names of the cells will do in that of a file, even where case is ignored. If not, the name of a
// subgame has their numbers, from 1.
bool has_plain_names(const Board& board);

// Fills in the subgames and the cover. Throws InputError if plays contradict one another, if there is nothing
// to split, or if there are too many subgames.
void plan_split(Split& split, const SplitRequest& request);

}  // namespace pairproof::positional
