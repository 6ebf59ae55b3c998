#include "encoder/positional/input/diagram_reader.hpp"

#include <algorithm>

#include "encoder/positional/input/diagram_marks.hpp"
#include "encoder/positional/input/name_layout.hpp"
#include "encoder/positional/input/named_cells.hpp"
#include "encoder/positional/rules/diagrams.hpp"

namespace pairproof::positional {
namespace {

// The letters are columns, unless only the other way fits. Two grids of 2x4 below one another are also two of
// 4x2 side by side, so a way that has the width of the rows comes first.
const NameLayout& layout_for(const GridRows& grid, const std::vector<NameLayout>& layouts) {
  for (const bool must_have_width : {true, false}) {
    for (const NameLayout& layout : layouts) {
      const bool has_width = grid.rows[0].size() <= layout.box.columns();
      if ((has_width || !must_have_width) && layout.fits(grid)) return layout;
    }
  }
  throw InputError(
      grid.rows[0][0].origin,
      "by their names the cells lie in {} of {}, and the grid has another shape; mend it, or name the "
      "pairs, as in (a b)(c d)",
      counted(layouts[0].box.rows(), "row"), layouts[0].box.columns());
}

class DiagramReader {
 public:
  explicit DiagramReader(const Game& game)
      : game_(game),
        spellings_(game.board),
        layouts_(game.board.is_grid() ? std::vector<NameLayout>() : layouts_by_name(game.board)) {}

  void add(const Source& source) {
    const auto opens = [&](const CellMark& mark) { return is_first_move(game_, mark); };
    for (const CellMarks& marks : names_its_cells(source, game_.board)
                                      ? read_named_cells(source, spellings_, opens)
                                      : lay(read_grid_rows(source, game_.board))) {
      if (reading.diagrams.size() >= max_diagrams)
        throw InputError(source.origin, "more than the limit of {} diagrams", max_diagrams);
      reading.diagrams.push_back(diagram_of(game_, marks));
    }
  }

  DiagramReading reading;

 private:
  std::vector<CellMarks> lay(const GridRows& grid) {
    const Board& board = game_.board;
    const bool is_list =
        std::ranges::all_of(grid.rows, [&](const Words& row) { return row.size() == board.size(); });
    const bool lists_its_cells = !game_.of_file.file.empty();  // under #positions
    if (!layouts_.empty() && (!is_list || (layouts_[0].box.rows() == 1 && !lists_its_cells))) {
      const NameLayout& layout = layout_for(grid, layouts_);
      note(grid, "by the cells' names, " + layout.description(board));
      return layout.lay(grid);
    }
    if (!board.is_grid()) {
      if (!lists_its_cells) refuse_doubtful_order(board, grid.rows);
      note(grid, fmt::format("in the game{}'s order of cells ({:.40})", game_.is_listed() ? " file" : "",
                             fmt::format("{}", fmt::join(board.names, " "))));
    }
    std::vector<CellMarks> marked;
    for (const Words& words : cut_into_grids(grid.rows, board)) marked.push_back(marks_in_order(words));
    return marked;
  }

  void note(const GridRows& grid, const std::string& order) {
    const std::string text = fmt::format("{}: the grids are laid {}.", grid.rows[0][0].origin.name, order);
    if (std::ranges::count(reading.notes, text) == 0) reading.notes.push_back(text);
  }

  const Game& game_;
  CellSpellings spellings_;
  std::vector<NameLayout> layouts_;
};

}  // namespace

DiagramReading read_diagrams(const Game& game, const std::vector<Source>& sources) {
  DiagramReader reader(game);
  for (const Source& source : sources) reader.add(source);
  return std::move(reader.reading);
}

std::string diagram_text(const Game& game, const Diagram& diagram) {
  const std::vector<std::string> words = diagram_words(game, diagram);
  return game.board.is_grid() ? grid_text(game.board, words, "\n") : named_cells_text(game.board, words);
}

}  // namespace pairproof::positional
