// Arguments by matching and counting, which settle in an instant what takes a SAT solver for ever.
#pragma once

#include <variant>

#include "encoder/positional/rules/game.hpp"
#include "encoder/support/deadline.hpp"

namespace pairproof::positional {

// Shows that there is no pairing. No two cells lie in lines that demand more than the two supply, and yet
// all lines together demand more than all cells supply.
struct Count {
  std::vector<std::uint64_t> supply;  // by cell
  std::vector<std::uint64_t> demand;  // by line
};

// A pairing, a count, or neither.
using PairingAnswer = std::variant<std::monostate, Pairs, Count>;

// Gives each line two cells of its own. That decides the question if no two lines share two cells.
PairingAnswer match_lines(const std::vector<Cells>& lines, std::size_t cells, const Deadline& deadline);

// Finds a count, with a fair margin, if not even fractions of pairs can serve all lines.
std::optional<Count> weigh_lines(const std::vector<Cells>& lines, std::size_t cells, const Deadline& deadline);

}  // namespace pairproof::positional
