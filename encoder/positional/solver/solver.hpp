// Solves a Maker-Breaker game, and returns the winner's strategy. docs/architecture.md has the method.
#pragma once

#include "encoder/positional/solver/proof.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// `pairing` is one from the start, which the caller has looked for.
Solution find_solution(const Game& game, const std::optional<Pairs>& pairing, const Deadline& deadline);
// The search alone.
Proof solve(const Game& game, const Deadline& deadline);

}  // namespace pairproof::positional
