// A board whose name has n in place of a length, such as `tictactoe 4xn k=4` or `domination on P3xPn`. A second
// length may be n too, or m. Here *columns* are what n counts, even if they are the rows of the board.
//
// Every argument for all n rests on one property of the boards that this file admits. Each line has an *anchor*
// column, and lies within `reach` columns of it. The lines at an anchor, as seen from there, depend only on its
// distances from the two ends, and only as far as these are below the reach.
//
//   k in a row, or a shape   the anchor is the line's first column, and the line is there if it fits
//   a neighbourhood          it is that of the vertex, and the ends cut the line short
//   an edge, or a subgraph   it is the first column; a graph with a name is connected, so its copies are short
//
// On a ring, which is a cycle or a torus, a line wraps round. If the ring has more than twice as many columns
// as the reach, then all anchors are alike.
#pragma once

#include "checker/board.hpp"

namespace checker {

struct Size {
  std::uint64_t n = 1, m = 1;  // m is 1 if the name has none
};

class Strip {
 public:
  explicit Strip(const Line& line);  // from its second word on

  std::uint64_t reach = 1;
  bool is_ring = false;
  bool is_nested = false;  // each line of a board is a line of every longer one
  bool has_m = false;
  bool grows_both_ways = false;

  [[nodiscard]] std::string sides() const { return joined(sides_, "x"); }  // such as P3xPn
  [[nodiscard]] std::string sides_of(Size size) const;
  [[nodiscard]] std::string name(Size size) const { return before_ + sides_of(size) + after_; }

  // These need a board that grows one way. An edge is a cell with two vertices, and is in the later column.
  [[nodiscard]] std::uint64_t column(const Line& line, const std::string& cell) const;
  // The name of the cell that is so many columns further on, which may be fewer than none, on the board n.
  [[nodiscard]] std::string shifted(const Line& line, const std::string& cell, std::int64_t columns,
                                    std::uint64_t n) const;

 private:
  void read_sides(const Line& line, std::size_t word);
  // The place and the length of the column's digits in the name of a vertex.
  [[nodiscard]] std::pair<std::size_t, std::size_t> digits_in(const std::string& vertex) const;

  std::string before_, after_;      // the words around the size
  std::vector<std::string> sides_;  // such as P3 and Pn
  bool counts_rows_ = false;
};

// How far the cells of the shape lie apart, in rows or in columns.
std::uint64_t reach_of_shape(const Line& line, const std::string& shape);

}  // namespace checker
