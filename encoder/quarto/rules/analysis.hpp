// Case analyses of never-draws, and the weakened game in which each step is judged.
#pragma once

#include <optional>
#include <set>

#include "encoder/quarto/rules/symmetry.hpp"

namespace pairproof::quarto {

// The board of a step.
struct Pattern {
  Mask shown = 0;                         // the cells with a piece
  Mask last = 0;                          // the two cells that are filled last, if they are named
  std::array<std::uint8_t, 64> pieces{};  // with the ignored traits clear, and 0 where none is shown
  friend auto operator<=>(const Pattern&, const Pattern&) = default;
};

struct Step {
  std::string name;                   // cover, or case-NAME
  std::optional<std::size_t> parent;  // an earlier step
  Pattern board;
  std::vector<std::size_t> cited;  // lines of the game, ascending
};

struct Analysis {
  Mask ignored = 0;
  std::vector<Step> steps;  // the cover first

  [[nodiscard]] std::vector<std::size_t> children(std::size_t step) const;
};

// A game and a strategy, and which plays matter: all of them, or those that a step has to rule out.
struct Arena {
  Arena(const Game& full_game, Strategy mirror);
  Arena(Game full_game, Strategy mirror, const Symmetries& of_game);
  Arena(const Game& full_game, const Strategy& mirror, const Analysis& analysis, std::size_t step);

  // Whether a play through this mirrored position might end on the board and on no child's.
  [[nodiscard]] bool matters(const Position& position) const;

  Game game;
  Strategy strategy;
  Pattern board;
  std::set<Pattern> children;  // for the cover, with all their images
  Symmetries symmetries;       // those that keep all of the above
};

// Why mirrored moves cannot fill the board even if no line wins, or nothing if they can.
std::optional<std::string> why_vacuous(const Game& game, const Strategy& strategy, const Pattern& board,
                                       Mask ignored);

// Each cell as a statement writes it: a piece, "x" or ".".
std::vector<std::string> pattern_words(const Game& game, const Pattern& pattern, Mask ignored);

}  // namespace pairproof::quarto
