// Mirror strategies in Quarto without the twist.
#pragma once

#include "encoder/core/family.hpp"

namespace pairproof::quarto {

std::shared_ptr<const Family> family();

}  // namespace pairproof::quarto
