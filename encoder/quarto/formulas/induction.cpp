#include "encoder/quarto/formulas/induction.hpp"

namespace pairproof::quarto {
namespace {

using sat::Literal;
using sat::Literals;

constexpr const char* failure_in_words =
    "a mirrored position that is not won and has a winning move,\nbut has none once one piece is taken back. "
    "Its unused pieces are put on its empty cells";

}  // namespace

InductionFormula::InductionFormula(const Game& game, const Strategy& strategy)
    : game_(game), formula_(titled_formula(game, failure_in_words)), board_(formula_, game, strategy) {
  formula_.explain("for each pair, whether it is filled");
  filled_ = formula_.fresh(board_.pairs());
  forbid_won_lines();
  require_winning_move();
  premise_ = formula_;
  take_one_piece_back();
  forbid_earlier_winning_moves();
}

void InductionFormula::forbid_won_lines() {
  formula_.explain("no filled line shares a trait");
  for (const Mask line : game_.lines()) {
    for (const Value value : Members<Value>{game_.values()}) {
      Literals won = board_.all_have(line, value);
      for (const Cell cell : Members<Cell>{line}) won.push_back(filled(cell));
      formula_.add_implication(won, {});
    }
  }
}

// The unused pieces can lie on the empty cells in any mirrored way, so the winning piece may as well lie in the
// gap.
void InductionFormula::require_winning_move() {
  formula_.explain(
      "for each line, whether the winning move is there; for each value and cell, whether it is that value and "
      "gap");
  threatens_ = formula_.fresh(game_.lines().size());
  const Literals by_value = formula_.fresh(2 * game_.traits());
  const Literals gap = formula_.fresh(game_.size());
  formula_.add(threatens_);
  formula_.add(by_value);
  formula_.at_most_one(gap);
  for (std::size_t line = 0; line < game_.lines().size(); ++line) {
    Literals somewhere{~threatens_[line]};
    for (const Cell cell : Members<Cell>{game_.lines()[line]}) {
      somewhere.push_back(gap[cell]);
      formula_.add({~threatens_[line], gap[cell], filled(cell)});
      for (const Value value : Members<Value>{game_.values()}) {
        formula_.add({~threatens_[line], ~by_value[value], board_.has(cell, value)});
      }
    }
    formula_.add(somewhere);
  }
  for (const Cell cell : game_.board().cells()) formula_.add({~gap[cell], ~filled(cell)});
}

void InductionFormula::take_one_piece_back() {
  formula_.explain(
      "for each cell, whether its piece is taken back, and whether a piece stays on it; exactly one is taken "
      "back");
  taken_back_ = formula_.fresh(game_.size());
  stays_ = formula_.fresh(game_.size());
  formula_.add(taken_back_);
  formula_.at_most_one(taken_back_);
  for (const Cell cell : game_.board().cells()) {
    formula_.add({~taken_back_[cell], filled(cell)});
    formula_.add({~stays_[cell], filled(cell)});
    formula_.add({~stays_[cell], ~taken_back_[cell]});
    formula_.add({stays_[cell], ~filled(cell), taken_back_[cell]});
  }
}

void InductionFormula::forbid_earlier_winning_moves() {
  formula_.explain(
      "for each value: true if a piece with it is then in hand; no line then lacks just such a piece");
  for (const Value value : Members<Value>{game_.values()}) {
    const Literal in_hand = formula_.fresh();
    for (const Cell cell : game_.board().cells())
      formula_.add({stays_[cell], ~board_.has(cell, value), in_hand});
    for (const Mask line : game_.lines()) {
      for (const Cell gap : Members<Cell>{line}) {
        Literals threat = board_.all_have(line & ~bit(gap), value);
        for (const Cell cell : Members<Cell>{line}) threat.push_back(stays_[cell].is(cell != gap));
        formula_.add_implication(threat, {~in_hand});
      }
    }
  }
}

InductionFailure InductionFormula::decode(sat::Model model, const Deadline& deadline) const {
  if (game_.has_trees()) {
    Literals order(filled_.rbegin(), filled_.rend());
    order.insert(order.end(), taken_back_.begin(), taken_back_.end());
    for (std::size_t pair = 0; pair < board_.pairs(); ++pair) {
      for (std::size_t trait = game_.traits(); trait-- > 0;)
        order.push_back(board_.primed(board_.first_cell(pair), trait));
    }
    model = sat::Solver(formula_, deadline).least_model(model, order);
  }
  InductionFailure failure;
  for (const Cell cell : game_.board().cells()) {
    if (model[filled(cell)]) failure.pieces.push_back(board_.move_on(cell, model));
    if (model[taken_back_[cell]]) failure.taken_back = cell;
  }
  return failure;
}

std::vector<bool> InductionFormula::threatened_lines(const Deadline& deadline) const {
  sat::Solver solver(premise_, deadline);
  std::vector<bool> threatened;
  for (const Literal line : threatens_) threatened.push_back(solver.solve({line}).has_value());
  return threatened;
}

}  // namespace pairproof::quarto
