// Solves a Maker-Breaker game, and returns the winner's strategy. docs/architecture.md has the method.
#pragma once

#include "encoder/positional/solver/proof.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

Proof solve(const Game& game, const Deadline& deadline);

}  // namespace pairproof::positional
