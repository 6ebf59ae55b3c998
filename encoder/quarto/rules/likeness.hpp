// What kind of strategy a pair (f, theta) is. None of this is evidence.
#pragma once

#include <optional>

#include "encoder/quarto/rules/symmetry.hpp"

namespace pairproof::quarto {

// A line that f maps to no line, if there is one.
std::optional<std::size_t> broken_line(const Game& game, const Strategy& strategy);
// The traits that theta flips, if it flips the same ones on every piece.
std::optional<Mask> flipped_traits(const Strategy& strategy);

struct Disguise {
  Permutation cells;
  Permutation pieces;
};

// A symmetry of the game that turns `original` into `strategy`.
std::optional<Disguise> find_disguise(const Game& game, const Strategy& original, const Strategy& strategy);

}  // namespace pairproof::quarto
