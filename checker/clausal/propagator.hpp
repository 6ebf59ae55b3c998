// A set of clauses under unit propagation, with two watched literals a clause.
//
// Literals that follow from the clauses alone stay assigned for good, as if they were unit clauses,
// even when the clauses behind them are deleted. They were implied, so this is sound; drat-trim
// does the same.
//
// A question reorders the watches, but undoes its assignments. Propagation finds a conflict in any order if it
// finds one in some order, so the answers depend only on the clauses added and removed.
#pragma once

#include "checker/clausal/store.hpp"

namespace checker::clausal {

class Propagator {
 public:
  void reserve_literals(std::size_t count);
  void add(std::span<const Literal> clause);
  void remove(std::span<const Literal> clause);  // one copy; a clause that is not there is ignored

  // Reverse unit propagation: whether making every literal false leads to a conflict.
  bool implies(std::span<const Literal> clause);
  // Resolution asymmetric tautology on the first literal. The clause is not empty.
  bool is_rat(std::span<const Literal> clause);

 private:
  using Reference = ClauseStore::Reference;
  struct Watch {
    Reference clause;
    Literal blocker;  // another literal of the clause: while it is true, the clause needs no look
  };
  enum class Value : std::int8_t { no = -1, open = 0, yes = 1 };

  static std::uint64_t hash(std::span<const Literal> clause);
  void assign(Literal literal);
  bool falsify(std::span<const Literal> clause, Literal except);
  bool propagate();
  bool visit_watches(Literal falsified);
  void backtrack(std::size_t size);
  void compact();

  ClauseStore store_;
  std::unordered_multimap<std::uint64_t, Reference> by_hash_;  // exactly the live clauses
  std::vector<std::vector<Watch>> watches_;
  std::vector<std::vector<Literal>> implied_;  // the other literal of each clause of two
  std::vector<Value> values_;
  std::vector<bool> marked_;  // while `remove` looks for a clause, its literals
  std::vector<Literal> trail_;
  std::size_t propagated_ = 0;
  bool conflict_ = false;  // the clauses alone propagate to a conflict
};

}  // namespace checker::clausal
