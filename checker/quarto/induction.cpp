// safe-by-induction: a formula shows that it holds, and a position that it does not.
#include "checker/quarto/claims.hpp"

namespace checker::quarto {
namespace {

std::string check_counterexample(const Game& game, const Strategy& strategy, Reader& in) {
  const Line line = in.take("position");
  const Line taken_back = in.take("take-back", 1);
  const Cell cell = game.board.cell(taken_back, taken_back.word(0));
  const std::vector<Move> moves = game.read_moves(line);
  Position position;
  Position earlier;
  for (const Move move : moves) {
    position = position.play(move);
    if (move.cell != cell) earlier = earlier.play(move);
  }
  for (const Move move : moves) {
    const Move reply = strategy.reply(move);
    require(has(position.filled, reply.cell) && position.on(reply.cell) == reply.piece, line,
            "the position is not mirrored");
  }
  require(!game.is_won(position), line, "the position is won already");
  require(game.has_winning_move(position), line, "the position has no winning move");
  require(!game.has_winning_move(earlier), taken_back, "there still is a winning move without this piece");
  return join("a position of ", moves.size(), " pieces");
}

}  // namespace

void define_induction(Claim& claim, const SharedSubject& subject) {
  claim.if_holds =
      "a mirrored position that is not won keeps a winning move, if it has one, whichever piece is taken back";
  claim.if_fails =
      "some mirrored position that is not won has a winning move, but none once a piece is taken back";
  claim.formula_shows = true;
  claim.formula_alone = true;
  claim.check = [=](bool holds, Reader& in) {
    require(!holds, in.next(), "only a formula can show that this claim holds");
    return check_counterexample(subject->game, subject->strategy, in);
  };
}

}  // namespace checker::quarto
