// Text as rows of words, whether it is plain, from a spreadsheet, or a table in Markdown, LaTeX or a wiki.
#pragma once

#include "encoder/support/text.hpp"

namespace pairproof {

inline constexpr std::size_t max_grid_entries = 2'000'000;

struct Word {
  std::string text;
  Origin origin;
  std::string font;  // in LaTeX, such as "underline"
};
using Words = std::vector<Word>;

// The rows of a table. A row ends at a newline, "/" or "\\". What stands in braces is one word. An empty entry
// next to "&", or in a wiki table, is a word without text.
std::vector<Words> read_table(const Source& source);
std::vector<Words> without_empty_entries(std::vector<Words> rows);
// The rows that have words, and only their words.
std::vector<Words> read_rows(const Source& source);

// A line of a table that has no content, such as |---|---|.
bool is_rule(std::string_view line);
// A line such as "Diagram 2:".
bool is_diagram_caption(std::string_view line);

}  // namespace pairproof
