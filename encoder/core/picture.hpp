// A picture carries its own geometry, so the terminal, the web page and LaTeX draw it without knowing the game.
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
  bool is_shaded = false;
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
  Cells order;                  // the cells in the order of play, if this is a play
  std::string description;      // for those who cannot see it, if the caption will not do
  bool is_one_of_many = false;  // and so drawn small
  bool marks_ending = true;     // of a play: `marked` is how it ends, and so not shown before its last move
};

}  // namespace pairproof
