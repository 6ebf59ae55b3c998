// Whether given sets block every line.
#pragma once

#include "encoder/core/finding.hpp"
#include "encoder/positional/exhibits/sets.hpp"

namespace pairproof::positional {

// On a finite board. If they do, the certificate is O's strategy in the game of the sets.
Finding judge_sets(const Game& game, const Sets& sets, const Deadline& deadline);
// O's strategy that consists of these sets, if they block every line.
std::optional<Proof> proof_by_sets(const Game& game, const Sets& sets, const Deadline& deadline);

// For the plane too: the finding once every line is known to contain a set.
Finding judge_promises(const Game& promises, const Places& places, const Deadline& deadline);

}  // namespace pairproof::positional
