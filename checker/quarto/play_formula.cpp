// The formulas whose counterexamples are plays: never-loses, never-draws and the steps.
//
// Until the second player can win, each move and its reply fill a pair of f with a pair of theta. Continue a
// play that the first player wins with mirrored moves, in any way, until the board is full. A play is then a
// mirrored board, the cell of each pair that the first player takes, and the order of the pairs. At every turn,
// the unused pieces are those that the full board has on the cells that are still empty.
#include "checker/quarto/formulas.hpp"

namespace checker::quarto {
namespace {

class PlayFormula : public MirroredBoard {
 public:
  PlayFormula(const Game& rules, const Strategy& mirror)
      : MirroredBoard(rules, mirror), opens_first_(formula.fresh(pairs())) {
    order_pairs();
  }

  // The first player wins by completing a line whose pieces share a value. Set `win` for that line and value,
  // `placed` for the cells that are filled by then, and `answered` for the pairs that are full by then. The
  // pair of a placed cell is full unless the first player took that cell, and so is every earlier pair.
  Literals require_loss() {
    Literals answered = formula.fresh(pairs());
    const Literals placed = formula.fresh(game.size());
    for (const Cell cell : game.cells()) {
      const std::size_t pair = pair_of[cell];
      formula.imply({placed[cell], ~is_opened(cell)}, answered[pair]);
      for (std::size_t other = 0; other < pairs(); ++other) {
        if (other != pair) formula.imply({placed[cell], before_[other][pair]}, answered[other]);
      }
    }
    Literals wins;
    for (const Set line : game.lines) {
      for (const Value value : values) {
        const Literal win = wins.emplace_back(formula.fresh());
        for (const Cell cell : Members<Cell>{line}) {
          formula.imply({win}, placed[cell]);
          formula.imply({win}, has(cell, value));
        }
      }
    }
    formula.add(wins);
    return answered;
  }

  // In a drawn play no line is won, and every pair is answered. Returns, for each pair, whether it is the last.
  Literals require_draw() {
    for (const Set line : game.lines) {
      for (const Value value : values) formula.forbid(all_have(line, value));
    }
    forbid_missed_wins({});
    return mark_last_pair();
  }

  // The second player answers a pair with the mirror move only if there is no winning move at that turn. Set
  // `shared` if the cells of a line other than `gap` have a value, and `one_short` if a pair is answered at a
  // turn at which they are filled and `gap` is not. With that value in hand as well, a winning move would have
  // been missed. If `answered` is empty, every pair is answered.
  void forbid_missed_wins(const Literals& answered) {
    const std::vector<Literals> in_hand = mark_values_in_hand();
    for (const Set line : game.lines) {
      for (const Cell gap : Members<Cell>{line}) {
        const Set others = line & ~only(gap);
        const Literals shared = formula.fresh(values.size());
        for (std::size_t i = 0; i < values.size(); ++i) formula.imply(all_have(others, values[i]), shared[i]);
        for (std::size_t pair = 0; pair < pairs(); ++pair) {
          Literals turn{~is_filled(gap, pair)};
          for (const Cell cell : Members<Cell>{others}) turn.push_back(is_filled(cell, pair));
          if (!answered.empty()) turn.push_back(answered[pair]);
          const Literal one_short = formula.fresh();
          formula.imply(turn, one_short);
          for (std::size_t i = 0; i < values.size(); ++i)
            formula.forbid({one_short, shared[i], in_hand[pair][i]});
        }
      }
    }
  }

  // These are all true exactly when the play ends on the pattern.
  [[nodiscard]] Literals ends_on(const Pattern& pattern, const Literals& last) const {
    Literals literals;
    for (const Cell cell : Members<Cell>{pattern.last}) literals.push_back(last[pair_of[cell]]);
    for (const Cell cell : Members<Cell>{pattern.fixed}) {
      const Literals piece = holds({cell, Piece{pattern.pieces[cell]}}, game.ignored);
      literals.insert(literals.end(), piece.begin(), piece.end());
    }
    return literals;
  }

 private:
  // The first player takes this cell, and leaves its partner to the second.
  [[nodiscard]] Literal is_opened(Cell cell) const {
    return opens_first_[pair_of[cell]].is(cell == first_cells[pair_of[cell]]);
  }

  // The cell is filled at the turn at which the second player is to answer `pair`.
  [[nodiscard]] Literal is_filled(Cell cell, std::size_t pair) const {
    return pair_of[cell] == pair ? is_opened(cell) : before_[pair_of[cell]][pair];
  }

  // The pairs are played in some order, and an order has no cycle.
  void order_pairs() {
    before_.assign(pairs(), Literals(pairs()));
    for (std::size_t i = 0; i < pairs(); ++i) {
      for (std::size_t j = i + 1; j < pairs(); ++j) {
        before_[i][j] = formula.fresh();
        before_[j][i] = ~before_[i][j];
      }
    }
    for (std::size_t i = 0; i < pairs(); ++i) {
      for (std::size_t j = i + 1; j < pairs(); ++j) {
        for (std::size_t k = i + 1; k < pairs(); ++k) {
          if (k != j) formula.forbid({before_[i][j], before_[j][k], before_[k][i]});
        }
      }
    }
  }

  // For each pair and value, set a variable if an unused piece has the value when that pair is to be answered.
  std::vector<Literals> mark_values_in_hand() {
    std::vector<Literals> in_hand(pairs());
    for (std::size_t pair = 0; pair < pairs(); ++pair) {
      for (const Value value : values) {
        const Literal unused = in_hand[pair].emplace_back(formula.fresh());
        for (const Cell cell : game.cells()) formula.imply({~is_filled(cell, pair), has(cell, value)}, unused);
      }
    }
    return in_hand;
  }

  // Set `last` for the pair that comes after all the others, and for no other.
  Literals mark_last_pair() {
    Literals last = formula.fresh(pairs());
    formula.add(last);
    for (std::size_t pair = 0; pair < pairs(); ++pair) {
      for (std::size_t other = 0; other < pairs(); ++other) {
        if (other != pair) formula.imply({last[pair]}, before_[other][pair]);
      }
    }
    return last;
  }

  Literals opens_first_;          // by pair: the first player takes its first cell
  std::vector<Literals> before_;  // by two different pairs: the one is played before the other
};

}  // namespace

Formula formula_of_losses(const Game& game, const Strategy& strategy) {
  PlayFormula play(game, strategy);
  play.forbid_missed_wins(play.require_loss());
  return std::move(play.formula);
}

Formula formula_of_draws(const Game& game, const Strategy& strategy) {
  PlayFormula play(game, strategy);
  const Literals last = play.require_draw();
  if (game.size() > max_tree_cells) break_symmetries(play, last);
  return std::move(play.formula);
}

Formula formula_of_step(const Game& game, const Strategy& strategy, const Pattern& board,
                        const std::set<Pattern>& children) {
  PlayFormula play(game, strategy);
  const Literals last = play.require_draw();
  for (const Literal literal : play.ends_on(board, last)) play.formula.add({literal});
  for (const Pattern& child : children) play.formula.forbid(play.ends_on(child, last));
  return std::move(play.formula);
}

}  // namespace checker::quarto
