// Mirror strategies in games whose rules are data: players take turns to put pieces on empty cells.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof::placement {

// `lines` reads the game files that can be a board.
std::shared_ptr<const Family> family(std::shared_ptr<const Family> lines);

}  // namespace pairproof::placement
