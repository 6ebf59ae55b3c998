// Mirror strategies in games whose rules are data: players take turns to put pieces on empty cells.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof::placement {

std::shared_ptr<const Family> family();

}  // namespace pairproof::placement
