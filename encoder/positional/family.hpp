// Positional games, such as tic-tac-toe, played as Maker-Breaker games.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof::positional {

std::shared_ptr<const Family> family();

}  // namespace pairproof::positional
