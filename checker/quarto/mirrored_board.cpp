// The variables for the traits on each cell, and the clauses that every full, mirrored board satisfies.
#include <algorithm>

#include "checker/quarto/formulas.hpp"

namespace checker::quarto {
namespace {

// Whether theta(x) has `trait` primed for exactly those x that have `value`.
bool follows_from(const Strategy& strategy, std::size_t trait, Value value) {
  for (std::size_t piece = 0; piece < strategy.theta.size(); ++piece) {
    if (has(strategy.theta[piece], trait) != (has(piece, value.trait) == value.primed)) return false;
  }
  return true;
}

// The second cell of a pair has theta of the piece on the first. Where one value of that piece decides a trait,
// its literal serves for the trait. Otherwise the trait gets a variable, and a clause for each piece.
void mirror_trait(MirroredBoard& board, const std::vector<Value>& all_values, std::size_t trait) {
  const auto source =
      std::ranges::find_if(all_values, [&](Value value) { return follows_from(board.strategy, trait, value); });
  for (const Cell cell : board.first_cells) {
    Literals& second = board.primed[board.strategy.f[cell]];
    if (source != all_values.end()) {
      second.push_back(board.has(cell, *source));
      continue;
    }
    second.push_back(board.formula.fresh());
    for (const Piece piece : board.game.pieces()) {
      board.formula.imply(board.holds({cell, piece}),
                          second.back().is(has(board.strategy.theta[piece], trait)));
    }
  }
}

// A piece and its partner lie on exactly one pair of f. Set `place` for the pair whose first cell has one of
// the two. That cell has the traits that the two share; and in those in which they differ, it is like the piece
// in all or in none. If they differ in just one, any piece with the shared traits is one of the two.
void place_once(MirroredBoard& board, Piece piece, Piece partner) {
  Formula& formula = board.formula;
  const Literals places = formula.fresh(board.pairs());
  formula.add(places);
  formula.at_most_one(places);
  const Set differing = Set{piece} ^ partner;
  for (const Cell cell : board.first_cells) {
    const Literal place = places[board.pair_of[cell]];
    for (const Piece either : {piece, partner}) {
      formula.imply(board.holds({cell, either}, std::has_single_bit(differing) ? differing : 0), place);
    }
    const Literals like = board.holds({cell, piece});  // by trait
    for (std::size_t trait = 0; trait < board.game.traits; ++trait) {
      if (has(differing, trait)) {
        formula.imply({place, like[lowest(differing)]}, like[trait]);
        formula.imply({place, like[trait]}, like[lowest(differing)]);
      } else {
        formula.imply({place}, like[trait]);
      }
    }
  }
}

}  // namespace

MirroredBoard::MirroredBoard(const Game& rules, const Strategy& mirror)
    : game(rules),
      strategy(mirror),
      first_cells(checker::first_cells(mirror.f)),
      pair_of(rules.size()),
      primed(rules.size()) {
  for (std::size_t pair = 0; pair < pairs(); ++pair) {
    const Cell cell = first_cells[pair];
    pair_of[cell] = pair_of[strategy.f[cell]] = pair;
    primed[cell] = formula.fresh(game.traits);
  }
  for (std::size_t trait = 0; trait < game.traits; ++trait)
    values.insert(values.end(), {{trait, false}, {trait, true}});
  for (std::size_t trait = 0; trait < game.traits; ++trait) mirror_trait(*this, values, trait);
  std::erase_if(values, [&](Value value) { return checker::has(game.ignored, value.trait); });
  for (const Piece piece : game.pieces()) {
    if (piece < strategy.theta[piece]) place_once(*this, piece, Piece{strategy.theta[piece]});
  }
}

Literals MirroredBoard::all_have(Set cells, Value value) const {
  Literals literals;
  for (const Cell cell : Members<Cell>{cells}) literals.push_back(has(cell, value));
  return literals;
}

Literals MirroredBoard::holds(Move move, Set except) const {
  Literals literals;
  for (const std::size_t trait : Members<>{(game.size() - 1) & ~except}) {
    literals.push_back(has(move.cell, {trait, checker::has(move.piece, trait)}));
  }
  return literals;
}

}  // namespace checker::quarto
