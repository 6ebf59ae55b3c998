#include "encoder/placement/rules/strategy.hpp"

namespace pairproof::placement {

Round play_round(const Game& game, const Strategy& strategy, Position& position, Move move) {
  if (const std::optional<Fate> fate = game.play(position, move)) return {std::nullopt, opposite(*fate)};
  if (const std::optional<Move> win = game.winning_move(position))
    return {win, game.play(position, *win), true};
  const std::optional<Move> reply = strategy.mirror_move(game, move);
  if (!reply || !game.allows(position, *reply)) return {std::nullopt, Fate::loses};
  return {reply, game.play(position, *reply)};
}

Play play_out(const Game& game, const Strategy& strategy, const Moves& opposing) {
  Play play;
  Position position;
  if (strategy.opening) play = {{*strategy.opening}, game.play(position, *strategy.opening)};
  for (const Move move : opposing) {
    if (play.fate || !game.allows(position, move)) break;
    const Round round = play_round(game, strategy, position, move);
    play.moves.push_back(move);
    if (round.reply) play.moves.push_back(*round.reply);
    play.fate = round.fate;
  }
  return play;
}

Moves opposing_moves(const Strategy& strategy, const Moves& play) {
  Moves opposing;
  for (std::size_t i = 1 - strategy.player(); i < play.size(); i += 2) opposing.push_back(play[i]);
  return opposing;
}

}  // namespace pairproof::placement
