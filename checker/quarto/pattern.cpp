#include "checker/quarto/pattern.hpp"

#include <algorithm>

namespace checker::quarto {
namespace {

bool agrees(const Game& game, const Pattern& pattern, Move move) {
  return !has(pattern.fixed, move.cell) || (move.piece & ~game.ignored) == pattern.pieces[move.cell];
}

bool agrees(const Game& game, const Pattern& pattern, const Position& position) {
  for (const Cell cell : Members<Cell>{pattern.fixed & position.filled}) {
    if (!agrees(game, pattern, Move{cell, position.on(cell)})) return false;
  }
  return true;
}

}  // namespace

Pattern read_pattern(const Game& game, const Line& line) {
  Pattern pattern;
  for (const Cell cell : game.cells()) {
    if (line.word(cell) == "x") {
      pattern.last |= only(cell);
    } else if (line.word(cell) != ".") {
      pattern.show({cell, game.piece(line, line.word(cell))}, game.ignored);
    }
  }
  require(pattern.last == 0 || std::popcount(pattern.last) == 2, line, "a board must have two x or none");
  return pattern;
}

Set image(const Permutation& map, Set set) {
  Set result = 0;
  for (const std::size_t element : Members<>{set}) result |= only(map[element]);
  return result;
}

Pattern image(const Game& game, const Symmetry& symmetry, const Pattern& pattern) {
  Pattern result{.last = image(symmetry.cells, pattern.last)};
  for (const Cell cell : Members<Cell>{pattern.fixed}) {
    result.show({Cell{symmetry.cells[cell]}, Piece{symmetry.pieces[pattern.pieces[cell]]}}, game.ignored);
  }
  return result;
}

// A full board no longer tells which cells came last. The position two moves before it did.
bool may_end_on(const Game& game, const Position& position, const Pattern& pattern) {
  return (position.filled == game.all || (position.filled & pattern.last) == 0) &&
         agrees(game, pattern, position);
}

bool must_end_on_one(const Game& game, const Position& position, const std::set<Pattern>& patterns) {
  const Set empty = game.all & ~position.filled;
  return std::ranges::any_of(patterns, [&](const Pattern& pattern) {
    return (pattern.fixed & empty) == 0 && (pattern.last == 0 || pattern.last == empty) &&
           agrees(game, pattern, position);
  });
}

bool is_vacuous(const Game& game, const Strategy& strategy, const Pattern& pattern) {
  if (image(strategy.f, pattern.last) != pattern.last) return true;
  std::set<Set> ways{0};  // the sets of pieces that can fill the pairs so far
  for (const Cell cell : first_cells(strategy.f)) {
    std::set<Set> longer;
    for (const Piece piece : game.pieces()) {
      const Move move{cell, piece};
      if (!agrees(game, pattern, move) || !agrees(game, pattern, Game::image(move, strategy.f, strategy.theta)))
        continue;
      for (const Set used : ways) {
        if (!has(used, piece)) longer.insert(used | only(piece) | only(strategy.theta[piece]));
      }
    }
    ways = std::move(longer);
  }
  return ways.empty();
}

}  // namespace checker::quarto
