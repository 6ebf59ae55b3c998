// What there is to show. An exhibit carries its own geometry, so the terminal, the web page and LaTeX draw it
// without knowing the game.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "encoder/board/board.hpp"

namespace pairproof {

// What stands on a cell.
struct Mark {
  enum class Shape {
    none,
    stone,
    tile,  // a part of one of `Picture::pieces`
    disc,
    square
  };  // a stone fills its cell, and a piece leaves room for its name
  enum class Size { small, medium, large };

  std::string word = ".";  // in a terminal
  std::string label;       // in a drawing
  Shape shape = Shape::none;
  Size size = Size::medium;
  bool dark = false;
  bool hollow = false;
  bool left_bar = false;
  bool right_bar = false;
  std::size_t tint = 0;  // cells with the same number have the same background; 0 is none
};

// The word and no shape. A "." is drawn as an empty cell.
Mark label_mark(const std::string& word);

struct Picture {
  Picture(const Board& board, std::vector<Mark> by_cell);
  Picture(const Board& board, const std::vector<std::string>& labels);

  // What a layer, a row or a column of the picture is called. They count from 0 here.
  enum class Axis { column, row, layer };
  [[nodiscard]] long number(Axis axis, std::size_t index) const;
  [[nodiscard]] std::string heading(Axis axis, std::size_t index) const;  // of a row or a column, as "c3"
  static constexpr long left_out = std::numeric_limits<long>::max();  // the number of one that stands for many

  Layout layout;
  std::vector<Mark> marks;     // by cell
  std::vector<Cells> pieces;   // those that cover several cells; `order` has the first cell of each
  std::vector<Cells> marked;   // lines, or other cells, to draw attention to
  std::vector<Cells> strokes;  // sets, each drawn as a thin line through its cells in turn
  // If the picture is only a part of a board: for each of its sides, what its layers, rows or columns are
  // called.
  std::vector<std::vector<long>> numbers;
  Cells order;               // the cells in the order of play, if this is a play
  std::string description;   // for those who cannot see it, if the caption will not do
  bool marks_ending = true;  // of a play: `marked` is how it ends, and so not shown before its last move
};

// A caption, and perhaps a figure or a play.
struct Exhibit {
  std::string caption;
  std::optional<Picture> picture;
  std::vector<std::string> moves;         // one for each of `picture->order`
  std::vector<std::vector<Mark>> groups;  // pieces that belong together, shown off the board
};

// A command that the reader of a report can run.
struct Invocation {
  std::vector<std::string> words;
  std::optional<std::size_t> file;  // which word, if any, names a file in the evidence folder
};

// One of many small exhibits that stand side by side, such as a case.
struct Card {
  std::string title;
  std::string result;  // the name of a result whose verdict and evidence the card shows, if any
  Exhibit exhibit;
  std::string small_print;
  std::string footer;
  std::vector<Card> within;
  std::optional<Invocation> command;
};

struct Table {
  std::string caption;
  std::vector<std::vector<std::string>> rows;  // the first has the headings
};

// A strategy that the reader of a page plays against, by clicking cells.
//
// `follower` is a JavaScript function of `data`. It returns a function from the reader's moves, as cells, to
// what there is to see: {stones, labels, marked, legal, moves, status}. A stone is {cell, dark, name, move},
// where `move` is 0 for one that was there from the start. `labels` is a Map from cells to at most two
// letters, `marked` and `legal` list cells, and `moves` and `status` are text.
struct Explorer {
  Picture board;  // without marks
  std::string_view follower;
  std::string data;  // JSON
};

// A part of a report.
struct Section {
  std::string heading;
  std::string text;
  std::vector<Exhibit> figures;
  std::vector<Card> cards;
  std::vector<Table> tables;
  std::optional<Explorer> explorer;
  std::vector<std::string> results;  // the names of those that it illustrates
};

}  // namespace pairproof
