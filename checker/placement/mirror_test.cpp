// A mirror strategy without a tree.
//
// Suppose that turns alternate, no line ends the game, and there is no gravity. Then a move is legal if it is
// the player's, has a copy left, and *clashes* with no piece on the board: two pieces clash if they share a
// cell, or if one forbids the other. So a move that is legal later was legal in the first round.
//
// Suppose also that f maps lines to lines, if they forbid. Then two pieces clash exactly if their images do,
// with their owners exchanged.
//
// Let the opponent make a legal move, after rounds in which each reply was the image of the move before it. If
// the strategy can answer that move in the first round, then its image is a move of the mirror player's, and
// clashes neither with it nor with the opening. Any other piece on the board is the image of a piece on the
// board, with which the move does not clash; so the image of the move does not clash with it. Without an
// opening, the mirror player has used as many of theta(x) as the opponent has of x. So the reply is legal, and
// every play ends with the opponent stuck.
#include "checker/placement/claims.hpp"

namespace checker::placement {

Ending test_mirror(const Rules& rules, const Strategy& strategy, const Place& where) {
  require(rules.alternates(), where, "the test of a mirror needs turns of one move");
  require(rules.ends == Ends::never, where, "the test of a mirror needs a game that no line ends");
  require(!rules.copies || !strategy.opening, where, "the opening uses a limited copy");
  std::size_t smallest = max_cells;
  for (const Placement& piece : rules.placements) {
    require(piece.support.empty(), where, "the test of a mirror needs a game without gravity");
    smallest = std::min(smallest, piece.cells.size());
  }
  for (const Cells& line : rules.board.lines()) {
    require(!(rules.own_forbid || rules.opposing_forbid) || rules.board.maps_to_line(strategy.f, line), where,
            "f maps a line to no line");
  }
  const WideGame game(rules);
  const WideGame::Position start = strategy.opening ? game.after({}, *strategy.opening) : WideGame::start();
  game.for_each_move(start, [&](Move move) {
    require(strategy.answer(game, game.after(start, move), move).has_value(), where,
            "the strategy cannot answer ", game.name(move));
  });
  return {opposite(rules.stuck.at(game.mover(start))), rules.board.size() / smallest, where};
}

}  // namespace checker::placement
