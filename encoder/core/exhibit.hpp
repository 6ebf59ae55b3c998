// What there is to show: pictures with their words, and the parts of a report.
#pragma once

#include "encoder/core/case_tree.hpp"

namespace pairproof {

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
// what there is to see: {stones, labels, marked, legal, moves, status, reason}. A stone is {cell, dark, name,
// move}, where `move` is 0 for one that was there from the start. `labels` is a Map from cells to a [text,
// tint]. `marked` lists the cells that the status speaks of, and `legal` those that the reader may take.
// `moves` and `status` are text, and `reason` is one word for why the last reply was made.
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
  std::optional<CaseTree> proof;
  std::vector<std::string> results;  // the names of those that it illustrates
};

}  // namespace pairproof
