// The symmetries of a board: the permutations of its cells that map lines to lines. bliss finds them as
// the automorphisms of the graph that joins each line to its cells.
#pragma once

#include <set>
#include <string>

#include "encoder/board/board.hpp"
#include "encoder/board/permutation.hpp"

namespace pairproof {

// bliss cannot be interrupted, and above this size a very large group keeps it busy for seconds. So a search
// that can do without symmetries does.
inline constexpr std::size_t max_symmetry_cells = 512;

Cells image_of_line(const Permutation& map, Cells line);  // ascending
bool keeps_lines(const Permutation& map, const std::set<Cells>& lines);

// `marks` has a character for each cell, and a symmetry keeps it.
std::vector<Permutation> symmetry_generators(const Board& board, const std::string& marks);

// All symmetries, unless there are more than `limit`.
std::optional<Group> symmetries(const Board& board, std::size_t limit);

// Two markings have equal keys exactly when a symmetry maps one to the other. That symmetry is then
// `inverse(second.labels) * first.labels`.
struct CanonicalForm {
  std::vector<std::size_t> key;
  Permutation labels;
};
CanonicalForm canonical_form(const Board& board, const std::string& marks);

}  // namespace pairproof
