// The plays against a fixed strategy, as the mirror search and the win rate see them. A *round* is a move of
// the opponent and the strategy's answer. A family describes them by a class `Plays` with these members:
//
//   Position, Move                      a position has the opponent to move, and the play is not over
//   after(position, move)               the position after a round that does not end the play
//   expand(position, path, max_length)  its `Rounds`. `path` has the opponent's moves that led to it. It may
//   leave
//                                       out those through which every play has more than `max_length` moves
//   may_end(fate, length)               false only if no play of that length ends so
#pragma once

#include <vector>

#include "encoder/game_graph/fate.hpp"

namespace pairproof {

inline constexpr std::size_t any_length = SIZE_MAX;

// One entry stands for as many of the opponent's moves as it has `ways`.
template <class Move>
struct Rounds {
  struct Ending {
    Move move;
    Fate fate;           // of the strategy
    std::size_t length;  // of the play, in moves of both players
    std::size_t ways = 1;
    bool is_careless = false;  // the move leaves the strategy a winning move
  };
  struct Continuation {
    Move move;
    std::uint64_t key;  // the same for two positions only if they have one length, and their plays end alike
    std::size_t ways = 1;
  };

  std::vector<Ending> endings;
  std::vector<Continuation> continuations;
};

}  // namespace pairproof
