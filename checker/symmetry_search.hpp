// Finds the symmetries of a board by backtracking. Some results say "under no symmetry", and a list
// from a certificate cannot show that: the checker has to know them all.
#pragma once

#include <functional>
#include <string>

#include "checker/board.hpp"

namespace checker {

class SymmetrySearch {
 public:
  SymmetrySearch(const Place& where, const Board& board);

  // Whether a symmetry maps one position to the other. A position has a character a cell, '.' for none.
  [[nodiscard]] bool relates(const std::string& from, const std::string& to) const;
  [[nodiscard]] std::vector<Permutation> all() const;

 private:
  struct Attempt;
  bool search(const std::string& from, const std::string& to,
              const std::function<bool(const Permutation&)>& accept) const;
  bool extend(Attempt& attempt, std::size_t depth) const;
  [[nodiscard]] bool fits(const Attempt& attempt, std::size_t depth) const;

  Place where_;
  const Board& board_;
  std::vector<std::vector<unsigned>> shared_;  // how many lines pass through both of two cells
  std::vector<std::vector<std::size_t>> lines_through_;
};

}  // namespace checker
