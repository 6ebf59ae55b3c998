// Proofs of Galvin's shape: for each opening, up to symmetry, one reply and then a pairing.
#pragma once

#include "encoder/positional/proof/proof.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

std::optional<Solution> find_one_reply_proof(const Game& game, const Deadline& deadline);
// The smallest case: a pairing from the start.
Solution proof_by_pairing(const Game& game, const Pairs& pairs);

}  // namespace pairproof::positional
