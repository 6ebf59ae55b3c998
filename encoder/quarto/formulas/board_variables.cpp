#include "encoder/quarto/formulas/board_variables.hpp"

#include "encoder/support/format.hpp"

namespace pairproof::quarto {
namespace {

// The value that x has exactly when theta(x) has `trait` primed, if there is one.
std::optional<Value> source_of(const Game& game, const Strategy& strategy, std::size_t trait) {
  const Mask sources = image(strategy.theta, game.pieces_with(Value(2 * trait + 1)));
  for (const Value value : Below<Value>{2 * game.traits()}) {
    if (game.pieces_with(value) == sources) return value;
  }
  return std::nullopt;
}

}  // namespace

sat::Formula titled_formula(const Game& game, const std::string& model) {
  sat::Formula formula;
  formula.comment(fmt::format("Written by pairproof. Game: {}. A model is {}.", game.name(), model));
  return formula;
}

BoardVariables::BoardVariables(sat::Formula& formula, const Game& game, const Strategy& strategy)
    : first_cells_(strategy.first_cells()), pair_of_(game.size()), primed_(game.size()) {
  std::vector<std::string> names;
  for (std::size_t pair = 0; pair < pairs(); ++pair) {
    const Cell cell = first_cells_[pair];
    pair_of_[cell] = pair_of_[strategy.partner(cell)] = pair;
    names.push_back("(" + game.board().list({cell, strategy.partner(cell)}) + ")");
  }
  formula.comment(fmt::format("The pairs of f, in order: {}", fmt::join(names, "")));
  formula.explain(
      fmt::format("for each pair, whether the piece on its first cell has trait {} primed, and so on down to a",
                  game.trait_name(0)));
  for (const Cell cell : first_cells_) primed_[cell] = formula.fresh(game.traits());
  mirror_traits(formula, game, strategy);
  use_each_piece_once(formula, game, strategy);
}

// Where theta only renames or flips a trait, the second cell needs no variable of its own.
void BoardVariables::mirror_traits(sat::Formula& formula, const Game& game, const Strategy& strategy) {
  formula.explain("the second cell of each pair has theta of the piece on the first");
  for (std::size_t trait = 0; trait < game.traits(); ++trait) {
    const std::optional<Value> source = source_of(game, strategy, trait);
    for (const Cell cell : first_cells_) {
      const sat::Literal mirrored = source ? has(cell, *source) : formula.fresh();
      primed_[strategy.partner(cell)].push_back(mirrored);
      if (source) continue;
      for (const Piece piece : game.pieces()) {
        formula.add_implication(holds({cell, piece}), {mirrored.is(contains(strategy.partner(piece), trait))});
      }
    }
  }
}

void BoardVariables::use_each_piece_once(sat::Formula& formula, const Game& game,
                                         const Strategy& strategy) const {
  formula.explain(
      "for each pair of theta and each pair of f, whether the one is on the other; each is on exactly one");
  for (const Piece piece : game.pieces()) {
    const Piece partner = strategy.partner(piece);
    if (partner < piece) continue;
    const sat::Literals places = formula.fresh(pairs());
    formula.add(places);
    formula.at_most_one(places);
    const Mask differing = piece ^ partner;
    for (std::size_t pair = 0; pair < pairs(); ++pair) {
      const Cell cell = first_cells_[pair];
      const auto like = [&](std::size_t trait) { return primed(cell, trait).is(contains(piece, trait)); };
      if (at_most_one(differing)) {
        formula.add_implication(holds({cell, piece}, differing), {places[pair]});
      } else {
        for (const Piece either : {piece, partner})
          formula.add_implication(holds({cell, either}), {places[pair]});
      }
      // The cell has the traits that the two pieces share, and all the others of one of them.
      for (std::size_t trait = 0; trait < game.traits(); ++trait) {
        if (!contains(differing, trait)) {
          formula.add({~places[pair], like(trait)});
        } else {
          formula.add({~places[pair], ~like(first(differing)), like(trait)});
          formula.add({~places[pair], like(first(differing)), ~like(trait)});
        }
      }
    }
  }
}

sat::Literals BoardVariables::all_have(Mask cells, Value value) const {
  sat::Literals literals;
  for (const Cell cell : Members<Cell>{cells}) literals.push_back(has(cell, value));
  return literals;
}

sat::Literals BoardVariables::holds(Move move, Mask without) const {
  sat::Literals literals;
  for (std::size_t trait = 0; trait < primed_[move.cell].size(); ++trait) {
    if (!contains(without, trait)) literals.push_back(primed(move.cell, trait).is(contains(move.piece, trait)));
  }
  return literals;
}

Move BoardVariables::move_on(Cell cell, const sat::Model& model) const {
  Mask piece = 0;
  for (std::size_t trait = 0; trait < primed_[cell].size(); ++trait)
    piece |= model[primed(cell, trait)] ? bit(trait) : 0;
  return {cell, Piece(piece)};
}

}  // namespace pairproof::quarto
