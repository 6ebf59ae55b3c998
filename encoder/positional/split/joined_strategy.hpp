// One strategy for a whole game, from the cover and the subgames of a split, so that `play` and a report need
// know of no other kind. It is never evidence, and leaves out the blocks, which they do not read.
#pragma once

#include "encoder/positional/split/split.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {

// As the body of a certificate. The checker must have proved the split claim from this folder.
Source joined_strategy(Split split, const fs::path& folder);

}  // namespace pairproof::positional
