// Looks for a tiling by blocks among the walls of bricks. A brick is some rows of equal length, each perhaps
// one cell to the side of the last. Bricks lie side by side in courses, and a course may be shifted against the
// one above, or be its mirror image.
#pragma once

#include "encoder/positional/rules/plane.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// Tries the walls whose bricks have so many cells.
std::optional<Tiling> find_wall(const Plane& plane, long cells, const Deadline& deadline);

}  // namespace pairproof::positional
