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
  template <class AnyGame>
  [[nodiscard]] std::optional<Move> mirror_move(const AnyGame& game, Move move) const {
    return game.image(move, f, theta);
  }
};

struct Round {
  std::optional<Move> reply;  // none if the opponent ended the game, or the strategy broke down
  std::optional<Fate> fate;   // if the play is over
  bool takes_win = false;     // the reply is a winning move
};

// Makes a legal move of the opponent, and then the strategy's answer.
template <class AnyGame>
Round play_round(const AnyGame& game, const Strategy& strategy, typename AnyGame::Position& position,
                 Move move) {
  if (const std::optional<Fate> fate = game.play(position, move)) return {std::nullopt, opposite(*fate)};
  if (const std::optional<Move> win = game.winning_move(position))
    return {win, game.play(position, *win), true};
  const std::optional<Move> reply = strategy.mirror_move(game, move);
  if (!reply || !game.allows(position, *reply)) return {std::nullopt, Fate::loses};
  return {reply, game.play(position, *reply)};
}

struct Play {
  Moves moves;               // of both players, the opening included
  std::optional<Fate> fate;  // if it is over

  void add(Move move, const Round& round) {
    moves.push_back(move);
    if (round.reply) moves.push_back(*round.reply);
    fate = round.fate;
  }
};

// It stops where it is over, or before the first of the opponent's moves that is illegal.
template <class AnyGame>
Play play_out(const AnyGame& game, const Strategy& strategy, const Moves& opposing) {
  Play play;
  typename AnyGame::Position position;
  if (strategy.opening) play = {{*strategy.opening}, game.play(position, *strategy.opening)};
  for (const Move move : opposing) {
    if (play.fate || !game.allows(position, move)) break;
    play.add(move, play_round(game, strategy, position, move));
  }
  return play;
}

inline Moves opposing_moves(const Strategy& strategy, const Moves& play) {
  Moves opposing;
  for (std::size_t i = 1 - strategy.player(); i < play.size(); i += 2) opposing.push_back(play[i]);
  return opposing;
}

}  // namespace pairproof::placement
