// Listed cells with names such as r1c1 stand in the rows and columns that their names give.
#pragma once

#include "encoder/core/exhibit.hpp"

namespace pairproof {

struct PlacedPicture {
  Picture picture;                         // of the smallest grid around the cells
  std::vector<std::optional<Cell>> cells;  // by place; none where there is a hole
};

// Nothing for a grid or a graph, or unless each name has a place of its own, or if nearly all would be holes.
std::optional<PlacedPicture> placed_by_names(const Picture& picture);

}  // namespace pairproof
