#include "checker/quarto/play.hpp"

namespace checker::quarto {

Ending replay(const Game& game, const Strategy& strategy, const std::vector<Move>& moves, const Place& where) {
  Position position;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    require(!game.is_won(position), where, "the game was over before move ", i + 1);
    const Position after = position.play(moves[i]);
    if (i % 2 == 1 && game.has_winning_move(position)) {
      require(game.is_won(after), where, "the second player declines a win at move ", i + 1);
    } else if (i % 2 == 1) {
      require(moves[i] == strategy.reply(moves[i - 1]), where, "move ", i + 1, " is not the strategy's reply");
    }
    position = after;
  }
  if (game.is_won(position)) return moves.size() % 2 == 1 ? Ending::first_wins : Ending::second_wins;
  require(position.filled == game.all, where, "the play stops before the game is over");
  return Ending::draw;
}

}  // namespace checker::quarto
