// Where three lines cross three others, the nine crossings form a block that O wins: a grid. It serves those
// six lines with three cells fewer than pairs would need.
#pragma once

#include "encoder/positional/rules/placed_block.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// All of them, unless there are more than `limit` or they take long to list.
std::vector<PlacedBlock> list_grids(const Board& board, std::size_t limit, const Deadline& deadline);

}  // namespace pairproof::positional
