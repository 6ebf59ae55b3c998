// Grids as people paste them: plain, from a spreadsheet, as a Markdown table or as a LaTeX matrix.
#pragma once

#include "encoder/board/board.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

struct Word {
  std::string text;
  Origin origin;
};
using Words = std::vector<Word>;

// The rows that have words. A row ends at a newline, "/" or "\\". What stands in braces is one word.
std::vector<Words> read_rows(const Source& source);

// One or more grids, each with a word for each cell. They may stand below or beside one another, and so
// may the layers of a cube. For a game without a grid, the words follow the order of its cells.
std::vector<Words> read_grids(const Source& source, const Board& board);
Words read_grid(const Source& source, const Board& board);

// A line of a table that has no content, such as |---|---|.
bool is_rule(std::string_view line);

}  // namespace pairproof
