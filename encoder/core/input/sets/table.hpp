// A list of sets as rows of names, between the reading of its brackets and the building of its game.
#pragma once

#include "encoder/core/input/sets/tree.hpp"

namespace pairproof::sets {

struct TableRow {
  std::vector<std::string> names;
  std::size_t line = 0;
  std::string label;
  bool is_bare = false;  // it has neither brackets nor a label, and so may be something other than a set
  Gap gap;               // before it
};

struct Table {
  std::vector<TableRow> rows;
  std::optional<TableRow> cells;  // if the file lists them apart from the sets
};

// Decides which brackets are the list, which the sets and which coordinates.
Table table_of(std::vector<Node> rows, Doubts& doubts);

// Drops the rows and columns that are very likely no part of the game, and notes those that may be none.
void trim_table(Table& table, Doubts& doubts);

}  // namespace pairproof::sets
