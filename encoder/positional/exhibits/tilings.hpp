// Tilings as exhibits.
#pragma once

#include "encoder/positional/exhibits/sets.hpp"
#include "encoder/positional/rules/plane.hpp"

namespace pairproof::positional {

Places places_of(const SetGame& set_game);

// The tile, if it is one; a window with its repetitions; and each block with its sets.
std::vector<Exhibit> tiling_exhibits(const Tiling& tiling);
// Any part of the plane, with arrows or numbers that are the same in every part.
Picture repetitions_picture(const Tiling& tiling, const Box& box);
std::string open_line_text(const Tiling& tiling, const Shape& line);
Exhibit open_line_exhibit(const Tiling& tiling, const Shape& line);

}  // namespace pairproof::positional
