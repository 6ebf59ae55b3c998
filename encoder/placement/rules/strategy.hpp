// A mirror strategy, and the plays against it. Every fate here is that of the mirror player.
#pragma once

#include "encoder/placement/rules/game.hpp"

namespace pairproof::placement {

struct Strategy {
  Permutation f;      // an involution of the cells
  Permutation theta;  // and one of the kinds
  std::optional<Move> opening;

  [[nodiscard]] std::size_t player() const { return opening ? 0 : 1; }
  // Legal or not. Nothing if its cells are no piece.
  [[nodiscard]] std::optional<Move> mirror_move(const Game& game, Move move) const {
    return game.find_move(theta[game.kind(move)], image(f, game.cells(move)));
  }
};

struct Round {
  std::optional<Move> reply;  // none if the opponent ended the game, or the strategy broke down
  std::optional<Fate> fate;   // if the play is over
  bool takes_win = false;     // the reply is a winning move
};

// Makes a legal move of the opponent, and then the strategy's answer.
Round play_round(const Game& game, const Strategy& strategy, Position& position, Move move);

struct Play {
  Moves moves;               // of both players, the opening included
  std::optional<Fate> fate;  // if it is over
};

// It stops where it is over, or before the first of the opponent's moves that is illegal.
Play play_out(const Game& game, const Strategy& strategy, const Moves& opposing);
Moves opposing_moves(const Strategy& strategy, const Moves& play);

}  // namespace pairproof::placement
