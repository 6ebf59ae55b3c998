// The board of a step in a case analysis: a description of how a drawn play might end.
#pragma once

#include "checker/quarto/tree.hpp"

namespace checker::quarto {

struct Pattern {
  Set fixed = 0;                                      // the cells that show a piece
  std::array<std::uint8_t, max_tree_cells> pieces{};  // by cell, with the ignored traits clear
  Set last = 0;                                       // the two cells that are filled last, if they are named

  void show(Move move, Set ignored) {
    fixed |= only(move.cell);
    pieces[move.cell] = static_cast<std::uint8_t>(move.piece & ~ignored);
  }
  friend auto operator<=>(const Pattern&, const Pattern&) = default;
};

Pattern read_pattern(const Game& game, const Line& line);
Set image(const Permutation& map, Set set);
Pattern image(const Game& game, const Symmetry& symmetry, const Pattern& pattern);

// Nothing that has been played contradicts the pattern.
bool may_end_on(const Game& game, const Position& position, const Pattern& pattern);
// Every way to fill the board ends on one of the patterns.
bool must_end_on_one(const Game& game, const Position& position, const std::set<Pattern>& patterns);
// Mirrored moves could not fill the pattern, even if no line won.
bool is_vacuous(const Game& game, const Strategy& strategy, const Pattern& pattern);

}  // namespace checker::quarto
