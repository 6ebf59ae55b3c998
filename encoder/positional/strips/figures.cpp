#include "encoder/positional/strips/figures.hpp"

#include <numeric>

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/exhibits/sets.hpp"
#include "encoder/positional/strips/unroll.hpp"

namespace pairproof::positional {
namespace {

// A grid of the cells, with dots in place of `count` columns from `first` on. Edges lie in no grid, and are
// drawn whole.
Picture with_dots(const Strip& strip, const StripBoard& board, const Picture& whole, std::size_t first,
                  std::size_t count) {
  if (board.game.board.form == Layout::Form::edges) return whole;
  std::vector<long> across(board.rows);
  std::iota(across.begin(), across.end(), 1);
  std::vector<long> along;
  for (std::size_t column = 1; column <= board.length; ++column) {
    if (column == first) along.push_back(Picture::left_out);
    if (column < first || column >= first + count) along.push_back(static_cast<long>(column));
  }
  const bool is_upright = strip.counts_rows && board.game.board.is_grid();
  Board grid;
  grid.sides = is_upright ? std::vector{along.size(), across.size()} : std::vector{across.size(), along.size()};
  grid.names.resize(along.size() * across.size());
  Picture picture(grid, std::vector(grid.size(), label_mark("...")));
  picture.numbers = is_upright ? std::vector{along, across} : std::vector{across, along};
  for (const Cell cell : board.game.board.cells()) {
    const auto place = static_cast<std::size_t>(
        std::ranges::find(along, static_cast<long>(board.column[cell])) - along.begin());
    const std::size_t row = board.row[cell];
    if (place < along.size())
      picture.marks[is_upright ? place * across.size() + row : row * along.size() + place] = whole.marks[cell];
  }
  return picture;
}

// Its cells have the same labels in each copy. Every second copy has another tint, and primes.
std::vector<Exhibit> caps_exhibits(StripBoards& boards, const Caps& caps) {
  constexpr std::size_t copies = 4, hidden_copy = 2;
  const StripBoard& first = boards.at(caps.lengths.first);
  const StripBoard& board = boards.at(caps.lengths.term(copies - 1));
  const Sets named = unrolled_sets(boards, caps, first.length);
  const std::vector<Block> blocks = blocks_of(named);
  const std::vector<Mark> labels = block_marks(blocks);
  std::map<std::string, Mark> label_of;
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    for (const std::string& cell : first.names(blocks[block].cells)) label_of[cell] = labels[block];
  }
  Picture picture = position_picture(board.game, after_first_moves(board, caps.moves).value());
  const std::vector<NameSets> originals = caps.parts_on(boards, first.length);
  const std::vector<NameSets> parts = caps.parts_on(boards, board.length);
  std::size_t hidden = board.length;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const bool is_copy = part > 0 && part <= copies;
    for (std::size_t set = 0; set < parts[part].size(); ++set) {
      Mark mark = label_of.at(originals[is_copy ? 1 : std::min<std::size_t>(part, 2)][set].at(0));
      if (is_copy && part % 2 == 0) mark = label_mark(mark.word + "'");
      mark.tint = is_copy ? 2 + part % 2 : 1;
      const Cells cells = board.find(parts[part][set]).value();
      for (const Cell cell : cells) picture.marks[cell] = mark;
      if (part == hidden_copy + 1) hidden = std::min(hidden, board.first_column(cells));
    }
  }
  const std::string x = board.game.called('X');
  const std::string o = board.game.called('O');
  std::string caption = caps.moves.empty() ? ""
                        : caps.moves.size() == 1
                            ? fmt::format("{} starts on {}. ", o, caps.moves[0])
                            : fmt::format("If {} starts on {}, up to rotation, {} takes {}. ", x, caps.moves[0],
                                          o, caps.moves[1]);
  if (named.empty()) return {{caption + "No line is left to block."}};
  caption += fmt::format(
      "{} answers each move among the nearby cells with its label. The labels repeat every {}{}. The figure is "
      "for n = {}",
      o, counted(caps.lengths.step, boards.strip.counts_rows ? "row" : "column"),
      caps.left.empty() && caps.right.empty() ? "" : " between the caps", board.length);
  if (boards.strip.is_nested) caption += ", and a shorter board is a part of a longer one";
  caption += boards.strip.is_ring ? ", and its ends are joined." : ".";
  std::vector<Exhibit> exhibits = block_exhibits(first.game.board, places_of(first.game.board), named);
  exhibits.insert(exhibits.begin(),
                  {caption, with_dots(boards.strip, board, picture, hidden, caps.lengths.step)});
  return exhibits;
}

Exhibit window_exhibit(StripBoards& boards, const Caps& window) {
  const StripBoard& board = boards.at(window.lengths.first + 3);
  Picture picture = position_picture(board.game, board.game.start);
  for (const Cells& set : unrolled_sets(boards, window, board.length)) {
    for (const Cell cell : set) {
      picture.marks[cell].word = "+";
      picture.marks[cell].tint = 1;
    }
  }
  return {fmt::format("Every one of these boards has the {} of this window, and that is enough.",
                      counted(window.sets().size(), "line")),
          with_dots(boards.strip, board, picture,
                    std::max(boards.last_column(window.left), boards.last_stone) + 2, 1)};
}

Exhibit induction_exhibit(StripBoards& boards, const Caps& induction) {
  const auto [first, step] = induction.lengths;
  const std::size_t shown = std::max(boards.last_column({induction.moves}), step) + 2;
  const StripBoard& board = boards.at(induction.lengths.term(shown / step + 2));
  const Game& game = board.game;
  Picture picture = position_picture(game, game.after(board.find(induction.moves).value()));
  std::vector<std::string> threats;
  for (std::size_t move = 0; move < induction.moves.size(); move += 2)
    threats.push_back(fmt::format("{} forces {}", induction.moves[move], induction.moves[move + 1]));
  for (const Cell cell : game.board.cells()) {
    if (board.column[cell] > step) picture.marks[cell].tint = 1;
  }
  return {
      fmt::format("By induction from n = {}: {}, and then {} plays past the first {} as on the board n - {}.",
                  first, listing(threats, "and"), game.called('X'),
                  counted(step, boards.strip.counts_rows ? "row" : "column"), step),
      with_dots(boards.strip, board, picture, shown + 1, board.length - shown - 1)};
}

}  // namespace

std::vector<Exhibit> argument_exhibits(StripBoards& boards, const Argument& argument) {
  if (argument.kind == Argument::Kind::window) return {window_exhibit(boards, argument.caps.at(0))};
  if (argument.kind == Argument::Kind::induction) return {induction_exhibit(boards, argument.caps.at(0))};
  std::vector<Exhibit> exhibits;
  for (const Caps& caps : argument.caps)
    std::ranges::move(caps_exhibits(boards, caps), std::back_inserter(exhibits));
  return exhibits;
}

}  // namespace pairproof::positional
