// What can be claimed of a positional game. docs/statements.md defines each claim.
#pragma once

#include "encoder/positional/solver/proof.hpp"
#include "encoder/positional/subject.hpp"

namespace pairproof::positional {

SharedClaim blocks_every_line(const SharedSubject& subject, bool expected = true);
SharedClaim has_pairing(const SharedSubject& subject, bool expected = true);
SharedClaim breaker_wins(const SharedSubject& subject, bool expected = true);
SharedClaim drawn(const SharedSubject& subject);

// The engine of has-pairing, for a survey that goes on with the pairs.
struct PairingFinding {
  Finding finding;
  std::optional<Pairs> pairs;
};
PairingFinding settle_pairing(const Game& game, const Context& context);

Finding strategy_finding(const Game& game, Proof proof);

}  // namespace pairproof::positional
