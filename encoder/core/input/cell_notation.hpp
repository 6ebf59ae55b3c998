// Cells, and pairs of them, as papers write them: read leniently, written plainly.
#pragma once

#include "encoder/board/permutation.hpp"
#include "encoder/core/input/grid.hpp"
#include "encoder/core/json.hpp"

namespace pairproof {

// A row and a column as a name counts them, with the letter a as 1.
struct GridPlace {
  std::size_t row = 0;
  std::size_t column = 0;
};
std::optional<GridPlace> place_of_r1c1(const std::string& name);
std::optional<GridPlace> place_of_a1(const std::string& name);  // the letter is the column

// By its name, in any case if only one cell is so called. On a flat grid, a1 is r1c1 and b1 is r1c2.
std::optional<Cell> find_cell(const Board& board, const std::string& name);
Cell read_cell(const Board& board, const Word& word);
Cells read_cells(const Board& board, const Words& words);

bool has_bracketed_pairs(const Source& source);
// The words of "(a b)(c d)", two by two.
std::vector<Words> read_bracketed_pairs(const Source& source);
// The map that swaps each pair. Each of the things called `names` must be in exactly one.
Permutation involution_of(const std::vector<Words>& pairs, const Origin& origin, const std::string& noun,
                          const std::vector<std::string>& names,
                          const std::function<std::size_t(const Word&)>& read);
Permutation cell_involution(const Board& board, const std::vector<Words>& pairs, const Origin& origin);

struct CellMark {
  Cell cell;
  Word word;
};
using CellMarks = std::vector<CellMark>;

CellMarks marks_in_order(const Words& grid);
bool is_unpaired(const Word& word);  // in a diagram: ".", "*" or an empty entry
// Their texts. Where a text stands more than twice, its fonts tell the labels apart.
std::vector<std::string> label_names(const CellMarks& labels);
// For a grid over cells that have no places: throws if it has rows, and the cells are not in their natural
// order.
void refuse_doubtful_order(const Layout& board, const std::vector<Words>& rows);
// The cells that have each label, which must be two.
std::vector<std::pair<Cell, Cell>> pairs_of_labels(const Board& board, const CellMarks& labels);
// From a grid of labels, or from pairs in brackets.
Permutation read_cell_pairs(const Board& board, const Source& source);

std::string grid_text(const Board& board, const std::vector<std::string>& words, std::string_view row_end);
Json cells_json(const Board& board, const Cells& cells);

}  // namespace pairproof
