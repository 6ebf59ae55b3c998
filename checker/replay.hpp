// A play: every move of one game against a mirror strategy, the opening included.
#pragma once

#include "checker/mirror.hpp"

namespace checker {

template <class Game, class Position, class Move>
void require_legal(const Game& game, const Position& position, Move move, const Place& where) {
  const bool is_legal = game.allows(position, move);
  require(is_legal, where, is_legal ? "" : game.name(move), " is illegal as move ", position.length + 1);
}

// Requires that the mirror player follows the strategy, with any winning move where there is one, and that the
// last move, and no other, ends the game or breaks the strategy down.
template <class Game, class Move>
Ending replay(const Game& game, const Mirror<Move>& strategy, const std::vector<Move>& moves,
              const Place& where) {
  typename Game::Position position;
  std::optional<Fate> fate;
  const auto is_mirror_turn = [&] { return (position.length % 2 == 0) == strategy.opening.has_value(); };
  for (const Move move : moves) {
    const std::size_t made = position.length;
    require(!fate, where, "the play was over after move ", made);
    require_legal(game, position, move, where);
    if (!is_mirror_turn()) {
      fate = game.play(position, move);
      if (fate) fate = opposite(*fate);
      if (!fate && !strategy.answer(game, position, move)) fate = Fate::loses;
      continue;
    }
    if (made == 0) {
      require(move == strategy.opening, where, "move 1 is not the opening");
    } else if (game.winning_move(position)) {
      require(game.completes(position, move), where, "the mirror player declines a win at move ", made + 1);
    } else {
      require(move == strategy.answer(game, position, moves[made - 1]), where, "move ", made + 1,
              " is not the strategy's reply");
    }
    fate = game.play(position, move);
  }
  require(fate.has_value(), where, "the play stops before ",
          is_mirror_turn() ? "the strategy's reply" : "the game is over");
  return {fate.value(), moves.size(), where};
}

}  // namespace checker
