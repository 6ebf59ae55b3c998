// Every renaming and flipping of traits. With those of the board, these are a game's symmetries.
#pragma once

#include <algorithm>

#include "checker/quarto/tree.hpp"

namespace checker::quarto {

inline std::vector<Permutation> all_renamings(const Game& game) {
  std::vector<Permutation> renamings;
  Permutation letters = identity(game.traits);
  do {
    for (Set flips = 0; flips < game.size(); ++flips) renamings.push_back(rename_traits(letters, flips));
  } while (std::next_permutation(letters.begin(), letters.end()));
  return renamings;
}

}  // namespace checker::quarto
