// A strategy as a person reads it: cases within cases, most of them with a figure.
#pragma once

#include "encoder/core/picture.hpp"

namespace pairproof {

struct Case {
  std::string number;  // such as "2.1"; the start of the game has none
  std::string moves;   // a sentence on those that lead to it, if any do
  std::string text;    // why the strategy wins from there, in whole sentences
  std::optional<Picture> figure;
  // These are indices in the tree.
  std::optional<std::size_t> same_as;  // the case that its text refers to
  std::vector<std::size_t> within;

  [[nodiscard]] std::string title() const { return number.empty() ? "The start" : "Case " + number; }
  [[nodiscard]] std::string words() const { return moves + (moves.empty() || text.empty() ? "" : " ") + text; }
};

// It is built level by level, so that what is cut off a large one lies deepest.
struct CaseTree {
  std::vector<Case> cases{Case()};  // the first is the start
  bool is_cut = false;
  bool has_gaps = false;  // which the certificate leaves to the checker's own search

  // Whether a tree of figures of this size has room for so many more.
  [[nodiscard]] bool has_room(std::size_t more, std::size_t cells) const;
  // In place of the cases that it has no room for.
  void cut(std::size_t index);
  std::size_t add_within(std::size_t parent);

  [[nodiscard]] std::size_t figures() const;
  // If so, it is printed whole.
  [[nodiscard]] bool is_small() const;
  // What is printed, each case before those within it: all of a small tree, and the top of any other.
  [[nodiscard]] std::vector<std::size_t> printed() const;
  [[nodiscard]] std::string size_text() const;  // "7 cases and 5 figures"
};

}  // namespace pairproof
