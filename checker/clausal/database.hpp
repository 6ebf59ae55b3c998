// What DRAT and LRAT share: the live clauses, an assignment, and the rule for a lemma. They differ only in how
// they propagate units. Each adds these:
//
//   check(lemma)   throws unless the lemma is redundant, and changes no later verdict
//   apply(step)    adds or deletes, and is safe to call whether or not the step is valid
//   conflict()     whether the proof may end here, without the empty clause
#pragma once

#include "checker/clausal/steps.hpp"

namespace checker::clausal {

inline Literal negated(Literal literal) { return literal ^ 1U; }

class Database {
 protected:
  using Slot = std::uint32_t;  // where the literals of a clause start in `words_`, which is never at 0
  enum class Value : std::int8_t { open, yes, no };
  static constexpr Literal no_literal = 0;

  std::span<Literal> at(Slot slot) { return {words_.data() + slot, words_[slot - 1]}; }

  Slot store(Clause clause) {
    if (clause.size() >= free_slots_.size()) free_slots_.resize(clause.size() + 1);
    std::vector<Slot>& free = free_slots_[clause.size()];
    if (free.empty()) {
      if (words_.size() + clause.size() + 1 >= UINT32_MAX) throw std::bad_alloc();
      words_.push_back(static_cast<Literal>(clause.size()));
      free.push_back(static_cast<Slot>(words_.size()));
      words_.resize(words_.size() + clause.size());
    }
    const Slot slot = free.back();
    free.pop_back();
    std::ranges::copy(clause, at(slot).begin());
    return slot;
  }

  void discard(Slot slot) {
    std::ranges::fill(at(slot), no_literal);
    free_slots_[at(slot).size()].push_back(slot);
  }

  void assign(Literal literal) {
    values_[literal] = Value::yes;
    values_[negated(literal)] = Value::no;
    trail_.push_back(literal);
  }

  // A lemma is redundant if adding it keeps satisfiable clauses satisfiable. It is so if making it false leads
  // to a conflict (RUP), or else if the same holds of each resolvent on its first literal (RAT). `propagate`
  // tells whether the literals of the trail from `start` on lead to a conflict. It is told the clause that the
  // lemma is resolved with, or 0.
  bool is_redundant(Clause lemma, const std::function<bool(std::size_t start, Slot)>& propagate) {
    const std::size_t fixed = trail_.size();
    // If the first literal is false for good, its resolvent with that unit is the lemma itself.
    const bool has_pivot = !lemma.empty() && values_[lemma.front()] != Value::no;
    const auto refutes = [&](Clause clause, Literal except, Slot slot) {
      const std::size_t start = trail_.size();
      for (const Literal literal : clause) {
        if (literal == except) continue;
        if (values_[literal] == Value::yes) return true;
        if (values_[literal] == Value::open) assign(negated(literal));
      }
      return propagate(start, slot);
    };
    bool redundant = refutes(lemma, no_literal, 0);
    if (!redundant && has_pivot) {
      const Literal opposite = negated(lemma.front());
      const std::size_t assumed = trail_.size();
      redundant = true;
      for (Slot slot = 1; redundant && slot < words_.size(); slot += words_[slot - 1] + 1) {
        if (std::ranges::count(at(slot), opposite) == 0) continue;
        redundant = refutes(at(slot), opposite, slot);
        backtrack(assumed);
      }
    }
    backtrack(fixed);
    return redundant;
  }

  std::vector<Value> values_;   // of each literal
  std::vector<Literal> trail_;  // the true literals, in the order of their assignment

 private:
  void backtrack(std::size_t size) {
    for (; trail_.size() > size; trail_.pop_back())
      values_[trail_.back()] = values_[negated(trail_.back())] = Value::open;
  }

  std::vector<Literal> words_;  // the clauses end to end, each after its size, for the sake of the cache
  std::vector<std::vector<Slot>> free_slots_;  // by size; they hold only `no_literal`
};

}  // namespace checker::clausal
