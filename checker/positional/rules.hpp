// The rules by which a race is won. Each function requires that its rule holds, and then the state is *won*:
// the loser owns no line there, and the winner wins from there. X is to move, unless it is said otherwise.
#pragma once

#include "checker/positional/race.hpp"

namespace checker::positional {

struct Node {
  // A position that is known to be won, or a leaf, whose rule is tested wherever it is used.
  enum class Kind { position, pairs, potential, threats };

  Kind kind = Kind::position;
  bool o_to_move = false;            // only in a subgame of a split
  std::string picture;               // a character a cell: the position, or the labels of the pairs
  std::uint64_t stones = unlimited;  // those that X has left in the position
  Cells moves;                       // the threats
};

// Embed, or the rule of a leaf. The node's cell i stands for the cell `source[i]`, and `source` must be a
// symmetry. This uses up `state`.
void require_served(const Place& where, const Board& board, const Node& node, const Cells& source,
                    State& state);

// Branch. The loser is to move and owns no line, and each `answered` move leads to a won state.
void require_branch(const Place& where, const Board& board, const State& state,
                    const std::vector<bool>& answered);

// Sum. O wins some disjoint Maker-Breaker games on free cells, moving second, and answers each move there
// inside its game. A pair is the least such game. So O gets a stone in each of their `sets`, and X completes no
// line that contains one. This leaves the rest of the race, in which X has all their cells, as `taken` shows: X
// gains nothing more by taking one, and O counts on no line through them. The state is won if that rest is.
void leave_rest_of_sum(State& state, const Sets& sets, const Position& taken);

}  // namespace checker::positional
