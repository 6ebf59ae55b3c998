// Lines of the checker's format: a keyword and words, one space apart. See docs/formats.md.
#pragma once

#include <istream>

#include "encoder/core/input/grid.hpp"

namespace pairproof {

std::string plain_line(std::string_view keyword, const std::string& rest = "");

struct PlainLine {
  std::string keyword;
  Source rest;  // what follows the keyword
  Words words;  // the same, one by one

  [[nodiscard]] std::string text() const { return plain_line(keyword, rest.text); }
  [[nodiscard]] std::vector<Words> pairs() const;  // of the words "a b / c d / ..."
};

// Reads back text that the checker has accepted, a line at a time. It does not judge that text again, and
// throws InputError only where it cannot go on.
class PlainReader {
 public:
  PlainReader(std::istream& in, const std::string& file);

  [[nodiscard]] bool at(std::string_view keyword) const { return next_.keyword == keyword; }
  [[nodiscard]] bool at_end() const { return next_.keyword.empty(); }
  [[nodiscard]] const PlainLine& next() const { return next_; }
  PlainLine take(std::string_view keyword);
  void skip();

 private:
  std::istream& in_;
  PlainLine next_;
};

}  // namespace pairproof
