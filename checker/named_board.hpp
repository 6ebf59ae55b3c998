// The boards that a statement gives by a rule, such as `domination on P5`. The checker makes their lines.
#pragma once

#include "checker/board.hpp"

namespace checker {

struct NamedBoard {
  Board board;
  std::string name;   // for a referee: "domination on the path P5"
  std::string words;  // whole lines that give its rule, and list its graphs
};

// From the words of `line`, from `first` on. The lines that list its graphs follow, and join `text`.
NamedBoard read_named_board(const Line& line, std::size_t first, Reader& in, std::vector<std::string>& text);

}  // namespace checker
