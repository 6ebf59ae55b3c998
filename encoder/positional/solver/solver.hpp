// Solves a Maker-Breaker game, and returns the winner's strategy. docs/architecture.md has the method.
#pragma once

#include "encoder/positional/solver/proof.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// `pairing` is one from the start, which the caller has looked for.
Solution find_solution(const Game& game, const std::optional<Pairs>& pairing, const Deadline& deadline);

struct SearchPlan {
  bool blocks = true;     // may be leaves
  bool is_brief = false;  // the game is tiny, and any proof will do: no symmetries, and no deepening
  std::size_t max_work = ~std::size_t{0};  // in lines that are looked at, which is roughly time
};

// The search alone. It gives nothing only if it runs out of work.
std::optional<Proof> solve(const Game& game, const Deadline& deadline, const SearchPlan& plan = {});

}  // namespace pairproof::positional
