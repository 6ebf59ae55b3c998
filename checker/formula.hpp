// A formula that the checker builds itself, from a statement. A .cnf file counts as evidence only if each of
// its clauses is in that formula: a refutation of some of the clauses then refutes them all.
//
// Variables are numbered from 1 in the order in which they are made. That order is part of the format.
#pragma once

#include <span>
#include <string>
#include <unordered_set>
#include <vector>

namespace checker {

struct Literal {
  int number = 0;  // as in DIMACS
  Literal operator~() const { return {-number}; }
  [[nodiscard]] Literal is(bool value) const { return {value ? number : -number}; }
};
using Literals = std::vector<Literal>;

// Some literals as an argument: a vector, or a list in braces.
struct Some : std::span<const Literal> {
  Some(const Literals& literals) : span(literals) {}
  Some(std::initializer_list<Literal> literals) : span(literals.begin(), literals.size()) {}
};

class Formula {
 public:
  // A clause as a set: its numbers, sorted and without repeats. A string keeps a short one without allocating.
  using Numbers = std::u32string;

  Literal fresh() { return {++variables_}; }
  Literals fresh(std::size_t count);

  void add(Some clause);                          // one of these is true
  void forbid(Some conjunction);                  // one of these is false
  void imply(Some premises, Literal conclusion);  // if all these are true, so is that
  void at_most_one(const Literals& literals);     // may make variables of its own

  [[nodiscard]] bool has(std::span<const int> clause) const;
  [[nodiscard]] const std::unordered_set<Numbers>& clauses() const { return clauses_; }

 private:
  int variables_ = 0;
  std::unordered_set<Numbers> clauses_;
};

}  // namespace checker
