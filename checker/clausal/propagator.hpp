// A set of clauses under unit propagation, with two watched literals a clause.
//
// Literals that follow from the clauses alone stay assigned for good, as if they were unit clauses,
// even when the clauses behind them are deleted. They were implied, so this is sound; drat-trim
// does the same.
#pragma once

#include <span>

#include "checker/clausal/clauses.hpp"

namespace checker::clausal {

class Propagator {
 public:
  void reserve_literals(std::size_t count);
  void add(const Clause& clause);
  void remove(const Clause& clause);  // one copy; a clause that is not there is ignored

  // Reverse unit propagation: whether making every literal false leads to a conflict.
  bool implies(const Clause& clause);
  // Resolution asymmetric tautology on the first literal. The clause is not empty.
  bool is_rat(const Clause& clause);

 private:
  using Reference = std::uint32_t;  // where a clause's size stands in `store_`; its literals follow
  struct Watch {
    Reference clause;
    Literal blocker;  // another literal of the clause: while it is true, the clause needs no look
  };
  enum class Value : std::int8_t { no = -1, open = 0, yes = 1 };

  std::span<Literal> literals(Reference clause) { return {&store_[clause + 1], store_[clause]}; }
  static std::uint64_t hash(const Clause& clause);
  void assign(Literal literal);
  bool falsify(std::span<const Literal> clause, Literal except);
  bool propagate();
  bool visit_watches(Literal falsified);
  void backtrack(std::size_t size);
  void compact();

  std::vector<Literal> store_;
  std::size_t garbage_ = 0;
  std::unordered_multimap<std::uint64_t, Reference> by_hash_;  // exactly the live clauses
  std::vector<std::vector<Watch>> watches_;
  std::vector<std::vector<Literal>> implied_;  // the other literal of each clause of two
  std::vector<Value> values_;
  std::vector<Literal> trail_;
  std::size_t propagated_ = 0;
  bool conflict_ = false;  // the clauses alone propagate to a conflict
};

}  // namespace checker::clausal
