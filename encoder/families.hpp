#pragma once

#include "encoder/core/family.hpp"

namespace pairproof {

// Every family of games that pairproof knows.
Families all_families();

}  // namespace pairproof
