// Looks for a periodic pairing: for each lattice, that is a small formula.
#pragma once

#include "encoder/positional/rules/plane.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// Tries the lattices with more than `from_area` classes and at most `to_area`, smallest first, and gives each
// formula so many conflicts. Dominoes are preferred to other neighbours, and those to pairs that lie apart.
std::optional<Tiling> find_periodic_pairing(const Plane& plane, long from_area, long to_area, int conflicts,
                                            const Deadline& deadline);

}  // namespace pairproof::positional
