// A list of sets as it is written: its rows, and the words and brackets in them. No meaning is given to them
// yet.
#pragma once

#include "encoder/core/input/sets/tokens.hpp"

namespace pairproof::sets {

struct Node {
  enum class Kind : char {
    word,
    quoted,
    row,  // items with no brackets around them
    round,
    square,
    curly
  };

  Kind kind = Kind::row;
  Gap gap;
  std::size_t line = 0;
  std::string text;   // the word, or what stands right before the bracket, as in frozenset(...) or x[1]
  std::string label;  // as in "L1:", "e2 =" or "3)"
  std::vector<Node> items;

  [[nodiscard]] bool is_word() const { return kind == Kind::word || kind == Kind::quoted; }
  [[nodiscard]] bool is_labelled() const { return !label.empty(); }
  [[nodiscard]] std::size_t height() const;  // 0 for a word, 1 for a list of words, and so on
};

// A node of kind `row` for each row that has items. A row goes on while a bracket is open.
std::vector<Node> parse_rows(const Source& source, Doubts& doubts);

}  // namespace pairproof::sets
