// How often the second player wins against a random opponent, from a tree.
#pragma once

#include "checker/quarto/tree.hpp"

namespace checker::quarto {

struct WinRate {
  // Checks the tree, and shows each of its endings to `also` too.
  WinRate(const Game& game, const Strategy& strategy, Reader& in,
          const std::function<void(const Ending&)>& also);

  [[nodiscard]] std::string exact() const;  // in lowest terms

  std::size_t positions = 0;
  std::uint64_t wins = 0, all = 0;  // the chance against a uniform opponent, as a fraction
  double careful = 0;               // the chance against one who offers a winning move only when forced to
};

}  // namespace checker::quarto
