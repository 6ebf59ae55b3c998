// The claims that take the place of one that is split: the cover, and each subgame.
#pragma once

#include "encoder/positional/claims/subject.hpp"

namespace pairproof::positional {

// The subject must have a split, of the claim `whole`.
std::vector<SharedClaim> parts_of_split(const SharedSubject& subject, const SharedClaim& whole);

}  // namespace pairproof::positional
