// Blocks lines by pairs, and by the simplest blocks that save a cell.
//
// A *ring* is three or more lines, each of which crosses the next. Its sets have the two crossings on each line
// and, on all lines but one, a third cell. O wins it: after any move of X, one crossing leaves a pairing.
//
//     a---b       {a, b}, {b, c, x}, {c, a, y}: three lines on five cells, where pairs need six
//      y x
//       c
#pragma once

#include <optional>
#include <vector>

#include "encoder/support/index.hpp"

namespace pairproof::positional {

// Lines that share two cells or more are replaced by what they share. Returns whether each met at most one
// other so, in which case no pairing is lost by it.
bool bundle_lines(std::vector<Mask>& lines);

// A set in each line, as pairs and at most so many rings. `work` grows by the lines that are looked at.
std::optional<std::vector<Mask>> cover_by_rings(const std::vector<Mask>& lines, std::size_t rings,
                                                std::size_t& work);

}  // namespace pairproof::positional
