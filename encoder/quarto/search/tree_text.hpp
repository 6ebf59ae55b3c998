// The body of a tree's certificate: its symmetries, and then its positions.
#pragma once

#include "encoder/quarto/rules/analysis.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::quarto {

// The number of filled pairs, and below it five bits for each pair: the piece on its first cell, or 16.
using PackedPosition = std::uint64_t;

PackedPosition pack(const Position& position, const Cells& first_cells);
inline std::size_t filled_pairs(PackedPosition packed) { return packed >> 40; }

// `positions` has one of each class under the arena's symmetries.
std::string tree_text(const Arena& arena, std::vector<PackedPosition> positions, const Deadline& deadline);

}  // namespace pairproof::quarto
