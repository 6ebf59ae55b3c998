// safe-by-induction: a formula shows that it holds, and a position that it does not.
#include "checker/quarto/claims.hpp"
#include "checker/quarto/formulas.hpp"
#include "checker/quarto/play.hpp"

namespace checker::quarto {
namespace {

std::string check_counterexample(const Game& game, const Strategy& strategy, Reader& in) {
  const Line line = in.take("position");
  const Line taken_back = in.take("take-back", 1);
  const Cell cell = game.board.cell(taken_back, taken_back.word(0));
  const std::vector<Move> moves = read_moves(game, line);
  Position position;
  Position earlier;
  for (const Move move : moves) {
    require(!game.completes(position, move), line, "the position is won already");
    position.put(move);
    if (move.cell != cell) earlier.put(move);
  }
  for (const Move move : moves) {
    const Move reply = Game::image(move, strategy.f, strategy.theta);
    require(has(position.filled, reply.cell) && position.on(reply.cell) == reply.piece, line,
            "the position is not mirrored");
  }
  require(game.winning_move(position).has_value(), line, "the position has no winning move");
  require(!game.winning_move(earlier), taken_back, "there still is a winning move without this piece");
  return "a position of " + counted(moves.size(), "piece");
}

// A counterexample is a mirrored position that is not won, a winning move in it, and a piece whose removal
// leaves no winning move. Complete it to a mirrored board in which the piece of the winning move is on that
// move's cell.
class InductionFormula : public MirroredBoard {
 public:
  InductionFormula(const Game& rules, const Strategy& mirror)
      : MirroredBoard(rules, mirror), filled_(formula.fresh(pairs())) {
    forbid_won_lines();
    require_winning_move();
    forbid_winning_moves(take_one_piece_back());
  }

 private:
  [[nodiscard]] Literal is_filled(Cell cell) const { return filled_[pair_of[cell]]; }

  // The position is not won.
  void forbid_won_lines() {
    for (const Set line : game.lines) {
      for (const Value value : values) {
        Literals won = all_have(line, value);
        for (const Cell cell : Members<Cell>{line}) won.push_back(is_filled(cell));
        formula.forbid(won);
      }
    }
  }

  // Set `in_line`, `by_value` and `gap` for just the line, the value and the cell of the winning move. That
  // cell is the line's only empty one, and on the completed board the whole line has the value.
  void require_winning_move() {
    const Literals in_line = formula.fresh(game.lines.size());
    const Literals by_value = formula.fresh(values.size());
    const Literals gap = formula.fresh(game.size());
    formula.add(in_line);
    formula.add(by_value);
    formula.at_most_one(gap);
    for (const Cell cell : game.cells()) formula.forbid({gap[cell], is_filled(cell)});
    for (std::size_t line = 0; line < game.lines.size(); ++line) {
      Literals without_gap{in_line[line]};
      for (const Cell cell : Members<Cell>{game.lines[line]}) {
        without_gap.push_back(~gap[cell]);
        formula.imply({in_line[line], ~gap[cell]}, is_filled(cell));
        for (std::size_t i = 0; i < values.size(); ++i)
          formula.imply({in_line[line], by_value[i]}, has(cell, values[i]));
      }
      formula.forbid(without_gap);
    }
  }

  // Set `taken_back` for the cell whose piece is removed, and `stays` for the other filled cells.
  Literals take_one_piece_back() {
    const Literals taken_back = formula.fresh(game.size());
    Literals stays = formula.fresh(game.size());
    formula.add(taken_back);
    formula.at_most_one(taken_back);
    for (const Cell cell : game.cells()) {
      formula.imply({taken_back[cell]}, is_filled(cell));
      formula.imply({stays[cell]}, is_filled(cell));
      formula.forbid({stays[cell], taken_back[cell]});
      formula.imply({is_filled(cell), ~taken_back[cell]}, stays[cell]);
    }
    return stays;
  }

  // Set `in_hand` if a piece that does not stay has the value. It would win in the only gap of a line with that
  // value.
  void forbid_winning_moves(const Literals& stays) {
    for (const Value value : values) {
      const Literal in_hand = formula.fresh();
      for (const Cell cell : game.cells()) formula.imply({~stays[cell], has(cell, value)}, in_hand);
      for (const Set line : game.lines) {
        for (const Cell gap : Members<Cell>{line}) {
          Literals threat = all_have(line & ~only(gap), value);
          for (const Cell cell : Members<Cell>{line}) threat.push_back(stays[cell].is(cell != gap));
          formula.imply(threat, ~in_hand);
        }
      }
    }
  }

  Literals filled_;  // by pair
};

}  // namespace

Claim read_induction(const Line& line, const SharedSubject& subject) {
  Claim claim = read_claim(line, subject->text, true);
  claim.if_holds =
      "every mirrored position that is not won and has a winning move still has one when any one piece is "
      "taken back";
  claim.if_fails =
      "some mirrored position that is not won has a winning move, but none once a certain piece is taken back";
  claim.formula = [=](std::uint64_t /*cnf_bytes*/) {
    return InductionFormula(subject->game, subject->strategy).formula;
  };
  claim.check = [=](bool holds, Reader& in) {
    require(!holds, in.next(), "only a formula can show that this claim holds");
    return check_counterexample(subject->game, subject->strategy, in);
  };
  return claim;
}

}  // namespace checker::quarto
