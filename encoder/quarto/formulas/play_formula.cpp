#include "encoder/quarto/formulas/play_formula.hpp"

#include <algorithm>

#include "encoder/quarto/formulas/symmetry_breaking.hpp"
#include "encoder/quarto/rules/play.hpp"
#include "encoder/support/format.hpp"

namespace pairproof::quarto {

using sat::Literal;
using sat::Literals;

PlayFormula::PlayFormula(const Arena& arena, const std::string& purpose)
    : arena_(&arena),
      formula_(titled_formula(arena.game, purpose)),
      board_(formula_, arena.game, arena.strategy) {
  formula_.explain("for each pair, whether the first player takes its first cell");
  opened_first_ = formula_.fresh(board_.pairs());
  order_pairs();
}

Literal PlayFormula::opened(Cell cell) const {
  const std::size_t pair = board_.pair_of(cell);
  return opened_first_[pair].is(cell == board_.first_cell(pair));
}

Literal PlayFormula::filled(std::size_t pair, Cell cell) const {
  return board_.pair_of(cell) == pair ? opened(cell) : before_[board_.pair_of(cell)][pair];
}

void PlayFormula::order_pairs() {
  formula_.explain("for pairs i < j, whether i is played before j; no three pairs form a cycle");
  const std::size_t pairs = board_.pairs();
  before_.assign(pairs, Literals(pairs));
  for (std::size_t i = 0; i < pairs; ++i) {
    for (std::size_t j = i + 1; j < pairs; ++j) {
      before_[i][j] = formula_.fresh();
      before_[j][i] = ~before_[i][j];
    }
  }
  for (std::size_t i = 0; i < pairs; ++i) {
    for (std::size_t j = i + 1; j < pairs; ++j) {
      for (std::size_t k = i + 1; k < pairs; ++k) {
        if (k != j) formula_.add({~before_[i][j], ~before_[j][k], ~before_[k][i]});
      }
    }
  }
}

// The second player declines no win: if a pair is answered by the mirror move, then at that turn no line
// lacked just one piece while a piece that fits was unused. With `answered` empty, all pairs are answered.
void PlayFormula::forbid_missed_wins(const Literals& answered) {
  const Game& game = arena_->game;
  formula_.explain("for each turn of the second player and each trait value: true if an unused piece has it");
  std::vector<Literals> in_hand(board_.pairs(), Literals(2 * game.traits()));
  for (std::size_t pair = 0; pair < board_.pairs(); ++pair) {
    for (const Value value : Members<Value>{game.values()}) {
      in_hand[pair][value] = formula_.fresh();
      for (const Cell cell : game.board().cells()) {
        formula_.add({filled(pair, cell), ~board_.has(cell, value), in_hand[pair][value]});
      }
    }
  }
  for (std::size_t line = 0; line < game.lines().size(); ++line) {
    formula_.explain(
        fmt::format("the second player misses no win in {}: for each gap, its other cells share a value; they "
                    "alone are filled "
                    "at a turn; not both with that value in hand",
                    game.board().lines[line].name()));
    for (const Cell gap : Members<Cell>{game.lines()[line]}) {
      const Mask others = game.lines()[line] & ~bit(gap);
      Literals shared(2 * game.traits());
      for (const Value value : Members<Value>{game.values()}) {
        shared[value] = formula_.fresh();
        formula_.add_implication(board_.all_have(others, value), {shared[value]});
      }
      for (std::size_t pair = 0; pair < board_.pairs(); ++pair) {
        Literals state{~filled(pair, gap)};
        if (!answered.empty()) state.push_back(answered[pair]);
        for (const Cell cell : Members<Cell>{others}) state.push_back(filled(pair, cell));
        const Literal one_short = formula_.fresh();
        formula_.add_implication(state, {one_short});
        for (const Value value : Members<Value>{game.values()}) {
          formula_.add({~one_short, ~shared[value], ~in_hand[pair][value]});
        }
      }
    }
  }
}

void PlayFormula::forbid_won_lines() {
  formula_.explain("on the final board, the pieces of no line share a trait");
  for (const Mask line : arena_->game.lines()) {
    for (const Value value : Members<Value>{arena_->game.values()})
      formula_.add_implication(board_.all_have(line, value), {});
  }
}

void PlayFormula::define_last_pair() {
  formula_.explain("for each pair, whether it is played last");
  last_ = formula_.fresh(board_.pairs());
  formula_.add(last_);
  for (std::size_t pair = 0; pair < board_.pairs(); ++pair) {
    for (std::size_t other = 0; other < board_.pairs(); ++other) {
      if (other != pair) formula_.add({~last_[pair], before_[other][pair]});
    }
  }
}

Literals PlayFormula::ends_on(const Pattern& pattern) const {
  Literals literals;
  for (const Cell cell : Members<Cell>{pattern.last}) literals.push_back(last_[board_.pair_of(cell)]);
  for (const Cell cell : Members<Cell>{pattern.shown}) {
    const Literals piece = board_.holds({cell, Piece(pattern.pieces[cell])}, arena_->game.ignored());
    literals.insert(literals.end(), piece.begin(), piece.end());
  }
  return literals;
}

void PlayFormula::restrict_to_step() {
  formula_.explain("the play ends on the step's board");
  for (const Literal literal : ends_on(arena_->board)) formula_.add({literal});
  formula_.explain("it ends on no child's board");
  for (const Pattern& child : arena_->children) formula_.add_implication(ends_on(child), {});
}

// The first player wins if some line is won on the final board, and the second player has no winning move
// before all its cells are placed. Returns, for each pair, whether the mirror move has to be played in it.
Literals PlayFormula::require_loss() {
  const Game& game = arena_->game;
  formula_.explain(
      "for each pair, whether it is answered; for each cell, whether it is placed before the game ends");
  Literals answered = formula_.fresh(board_.pairs());
  const Literals placed = formula_.fresh(game.size());
  for (const Cell cell : game.board().cells()) {
    const std::size_t pair = board_.pair_of(cell);
    formula_.add({~placed[cell], opened(cell), answered[pair]});
    for (std::size_t other = 0; other < board_.pairs(); ++other) {
      if (other != pair) formula_.add({~placed[cell], ~before_[other][pair], answered[other]});
    }
  }
  formula_.explain(
      "for each line and value, whether all its cells are placed and have the value; one of these holds");
  Literals wins;
  for (const Mask line : game.lines()) {
    for (const Value value : Members<Value>{game.values()}) {
      wins.push_back(formula_.fresh());
      for (const Cell cell : Members<Cell>{line}) {
        formula_.add({~wins.back(), placed[cell]});
        formula_.add({~wins.back(), board_.has(cell, value)});
      }
    }
  }
  formula_.add(wins);
  return answered;
}

PlayFormula PlayFormula::of_losses(const Arena& arena, std::optional<std::size_t> max_moves) {
  PlayFormula result(arena, "a play that the first player wins");
  const Literals answered = result.require_loss();
  result.forbid_missed_wins(answered);
  if (max_moves) result.formula_.at_most(answered, (*max_moves - 1) / 2);
  return result;
}

PlayFormula PlayFormula::of_draws(const Arena& arena) {
  PlayFormula result(arena, "a drawn play");
  if (arena.game.ignored() != 0) {
    result.formula_.comment("Ignored traits: " + arena.game.trait_names(arena.game.ignored()));
  }
  result.forbid_won_lines();
  result.forbid_missed_wins({});
  result.define_last_pair();
  result.restrict_to_step();
  return result;
}

void PlayFormula::break_symmetries() {
  break_trait_symmetries(formula_, board_, *arena_);
  if (!last_.empty()) break_cell_symmetries(formula_, board_, *arena_, last_);
}

Play PlayFormula::decode(const sat::Model& model) const {
  Play openings(board_.pairs());
  for (const Cell cell : arena_->game.board().cells()) {
    if (!model[opened(cell)]) continue;
    const std::size_t pair = board_.pair_of(cell);
    std::size_t earlier = 0;
    for (std::size_t other = 0; other < board_.pairs(); ++other) {
      if (other != pair && model[before_[other][pair]]) ++earlier;
    }
    openings[earlier] = board_.move_on(cell, model);
  }
  return play_out(arena_->game, arena_->strategy, openings);
}

Literals PlayFormula::fix(const Play& openings) const {
  Literals literals;
  Mask played = 0;
  for (const Move opening : openings) {
    const Literals piece = board_.holds(opening);
    literals.insert(literals.end(), piece.begin(), piece.end());
    literals.push_back(opened(opening.cell));
    const std::size_t pair = board_.pair_of(opening.cell);
    played |= bit(pair);
    for (const std::size_t later : Members<>{(bit(board_.pairs()) - 1) & ~played})
      literals.push_back(before_[pair][later]);
  }
  return literals;
}

}  // namespace pairproof::quarto
