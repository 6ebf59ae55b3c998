// The only clauses that a counterexample may break. They are sound because some image of every drawn play meets
// them all at once, under symmetries that keep the lines and commute with the strategy, and so keep it drawn:
//
//   1. Move its last pair to the earliest pair that a symmetry of the board can move it to.
//   2. Flip the traits that can be flipped, so that they are unprimed on the first cell. That moves no cell.
//   3. Sort the columns of those traits, where a column is a trait's values on the first cells of the pairs.
//      If a can be swapped with b, and b with c, then a can be with c. So the traits fall into classes, and
//      each class can be put in any order. That moves no cell either, and the first cell stays unprimed.
#include <algorithm>

#include "checker/quarto/formulas.hpp"
#include "checker/symmetry_search.hpp"

namespace checker::quarto {
namespace {

// Rule 1. No line has just two cells, so a symmetry of the board with the pairs of f as further lines maps
// lines to lines and pairs to pairs: it commutes with f. With only rows and columns there are too many to
// search among.
void move_last_pair(MirroredBoard& board, const Literals& last) {
  const Game& game = board.game;
  if (game.lines.size() == game.board.rows + game.board.columns) return;
  Board with_pairs = game.board;
  for (const Cell cell : board.first_cells)
    with_pairs.add_line({}, {cell, Cell{board.strategy.f[cell]}}, "pair");
  std::vector<std::string> earliest;  // one pair of each orbit so far, marked on an empty board
  for (const Cell cell : board.first_cells) {
    std::string marked(game.size(), '.');
    marked[cell] = marked[board.strategy.f[cell]] = 'x';
    const auto is_image = [&](const std::string& earlier) { return are_alike(with_pairs, marked, earlier); };
    if (std::ranges::any_of(earliest, is_image)) {
      board.formula.forbid({last[board.pair_of[cell]]});
    } else {
      earliest.push_back(marked);
    }
  }
}

bool can_flip(const MirroredBoard& board, std::size_t trait) {
  return commute(rename_traits(identity(board.game.traits), only(trait)), board.strategy.theta);
}

bool can_swap(const MirroredBoard& board, std::size_t trait, std::size_t other) {
  Permutation letters = identity(board.game.traits);
  std::swap(letters[letters.size() - 1 - trait], letters[letters.size() - 1 - other]);
  return commute(rename_traits(letters, 0), board.strategy.theta);
}

// Rule 3. Where the two columns first differ, `greater` is the primed one. Set `equal` while they have not
// differed.
void order_columns(MirroredBoard& board, std::size_t lesser, std::size_t greater) {
  Formula& formula = board.formula;
  Literal equal = formula.fresh();
  formula.add({equal});
  for (const Cell cell : board.first_cells) {
    const Literal still_equal = formula.fresh();
    formula.imply({equal, board.primed[cell][lesser]}, board.primed[cell][greater]);
    formula.imply({equal, board.primed[cell][lesser]}, still_equal);
    formula.imply({equal, ~board.primed[cell][greater]}, still_equal);
    equal = still_equal;
  }
}

}  // namespace

void break_symmetries(MirroredBoard& board, const Literals& last) {
  move_last_pair(board, last);
  for (std::size_t trait = 0; trait < board.game.traits; ++trait) {
    if (!can_flip(board, trait)) continue;
    board.formula.forbid({board.primed[board.first_cells[0]][trait]});  // rule 2
    for (std::size_t next = trait + 1; next < board.game.traits; ++next) {
      if (!can_flip(board, next) || !can_swap(board, trait, next)) continue;
      order_columns(board, trait, next);
      break;
    }
  }
}

}  // namespace checker::quarto
