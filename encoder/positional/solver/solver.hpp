// Solves a Maker-Breaker game or a race, and returns the winner's strategy. docs/tictactoe.md has the method.
#pragma once

#include "encoder/positional/proof/proof.hpp"
#include "encoder/positional/search/plan.hpp"

namespace pairproof::positional {

// These take a Maker-Breaker game or a race. The first gives O's strategy if it is `sets` or a pairing, and the
// second goes on to search for the winner's.
std::optional<Proof> find_plain_block(const Game& game, const Sets& sets, const Deadline& deadline);
Proof find_winner(const Game& game, const Sets& sets, const SearchPlan& plan, const Deadline& deadline);

// `pairing` is one from the start, which the caller has looked for.
Solution find_solution(const Game& game, const std::optional<Pairs>& pairing, const Deadline& deadline,
                       const SearchPlan& plan = {});

// The search alone. It gives nothing only if it runs out of work, and that of a saved search counts.
std::optional<Proof> solve(const Game& game, const Deadline& deadline, const SearchPlan& plan = {});

}  // namespace pairproof::positional
