// The cover of a split: the winner's strategy in the whole game, whose first nodes are the subgames.
#pragma once

#include "encoder/positional/proof/strategy.hpp"
#include "encoder/positional/split/split.hpp"
#include "encoder/support/files.hpp"

namespace pairproof::positional {

// The body of its certificate. Throws ToolError if the forks of the split leave a move uncovered.
std::string cover_text(const Split& split);

// The cover and the strategies of the subgames as one, from the certificates in a folder that has been checked.
SharedStrategy read_whole_strategy(const Split& split, const fs::path& folder);

}  // namespace pairproof::positional
