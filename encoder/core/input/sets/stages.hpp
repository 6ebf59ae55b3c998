// The stages in which a list of sets is read. docs/input.md has the rule that they follow.
#pragma once

#include <set>
#include <span>

#include "encoder/core/input/sets/tokens.hpp"

namespace pairproof::sets {

// A word, a list in brackets, or a row of those without brackets.
struct Node {
  enum class Kind : char { word, quoted, row, round, square, curly };

  Kind kind = Kind::row;
  Gap gap;
  std::size_t line = 0;
  std::string text;   // the word, or what stands right before the bracket, as in frozenset(...)
  std::string label;  // as in "L1:", "e2 =" or "3)"
  std::vector<Node> items;
  bool is_under_heading = false;  // its label stands alone, on the row above

  [[nodiscard]] bool is_word() const { return kind == Kind::word || kind == Kind::quoted; }
  [[nodiscard]] bool is_labelled() const { return !label.empty(); }
  [[nodiscard]] bool is_bare() const { return kind == Kind::row && !is_labelled(); }
  [[nodiscard]] std::size_t height() const;  // 0 for a word, 1 for a list of words, and so on
};
using Nodes = std::vector<Node>;

// What a name is made of: "12", "0.5", "a", "r1c2", "Ann", or anything else, such as "1-2".
enum class NameKind { number, fraction, letter, indexed, word, other };
NameKind kind_of(const std::string& name);

// "v" and 12 for "v12".
std::string stem_of(const std::string& name);
std::optional<std::uint64_t> index_of(const std::string& name);

// Whether the first entries of the rows are like 1, 2, 3, or 0, 1, 2, or e1, e2, e3.
bool first_entries_count(std::span<const Node> rows);

// 1. A node of kind `row` for each row that has items. A row goes on while a bracket is open.
Nodes parse_rows(const Source& source, const Report& report);

// 2. Takes away the titles and the header on top, and a column of ids that the header announces.
void drop_titles(Nodes& rows, Report& report);

// 3. Which brackets are the list, which the sets and which coordinates. All items of the result are words.
struct Table {
  Nodes sets;
  std::optional<Node> cells;  // if the file lists them apart
};
Table table_of(Nodes rows, Report& report);

// 4. Refuses what has no brackets, and may be something other than a set or a cell.
void refuse_doubts(const Nodes& sets, const Report& report);

}  // namespace pairproof::sets
