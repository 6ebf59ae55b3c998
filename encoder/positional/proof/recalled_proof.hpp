// A strategy that an earlier run found, read back so that `find` can say the same of it as that run did.
#pragma once

#include "encoder/positional/proof/proof.hpp"

namespace pairproof::positional {

// The checker must have accepted the certificate.
Proof recall_proof(const Game& game, bool breaker_wins, const fs::path& certificate);

}  // namespace pairproof::positional
