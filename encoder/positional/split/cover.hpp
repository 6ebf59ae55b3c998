// The cover of a split: the winner's strategy in the whole game, whose first nodes are the subgames.
#pragma once

#include "encoder/positional/split/split.hpp"

namespace pairproof::positional {

// The body of its certificate. Throws ToolError if the forks of the split leave a move uncovered.
std::string cover_text(const Split& split);

}  // namespace pairproof::positional
