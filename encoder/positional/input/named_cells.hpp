// Diagrams that name their cells: pairs "(a b)(c d)", and marks "a=X b=O c=A d=A".
#pragma once

#include <functional>
#include <map>

#include "encoder/core/input/cell_notation.hpp"

namespace pairproof::positional {

// The ways of writing each cell that have been met so far, so that no name is sought twice.
struct CellSpellings {
  explicit CellSpellings(const Board& cells);

  const Board& board;
  std::map<std::string, Cell, std::less<>> known;
  std::size_t longest_name = 0;
};

// Whether the text starts with a pair or a mark.
bool names_its_cells(const Source& source, const Board& board);

// The marks of each diagram. A new one starts after a caption such as "Diagram 2", and at a paragraph or else a
// line that has a first move when the diagram before it has one too. `is_first_move` tells which marks are.
std::vector<CellMarks> read_named_cells(const Source& source, CellSpellings& spellings,
                                        const std::function<bool(const CellMark&)>& is_first_move);

// The marks of one diagram, given by cell, as a line that reads back whatever the names are.
std::string named_cells_text(const Board& board, const std::vector<std::string>& words);

}  // namespace pairproof::positional
