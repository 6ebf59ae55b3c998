// DRAT, checked forwards, with two watched literals a clause.
//
// Literals that follow from the clauses alone stay assigned for good, as if they were unit clauses, even when
// the clauses behind them are deleted. They were implied, so this is sound; drat-trim does the same.
//
// A check reorders the watches, but undoes its assignments. Propagation finds a conflict in any order if it
// finds one in some order, so the verdicts depend only on the clauses added and deleted.
#pragma once

#include <utility>

#include "checker/clausal/database.hpp"

namespace checker::clausal {

class Drat : Database {
 public:
  void check(const Step& lemma) {
    if (conflict_) return;
    make_room(lemma);
    const bool redundant =
        is_redundant(lemma.clause, [&](std::size_t start, Slot) { return propagate(start); });
    require(redundant, lemma.place, "lemma ", lemma.id, " does not follow from the clauses before it");
  }

  void apply(const Step& step) {
    if (conflict_) return;
    make_room(step);
    return step.deletion ? remove(step.clause) : add(step.clause);
  }

  [[nodiscard]] bool conflict() const { return conflict_; }

 private:
  struct Watch {
    Slot clause;
    Literal blocker;  // another literal of the clause: while it is true, the clause needs no look
  };

  void make_room(const Step& step) {
    values_.resize(step.literal_bound);
    watches_.resize(step.literal_bound);
  }

  // The same for any order of the literals.
  static std::uint64_t hash(Clause clause) {
    std::uint64_t sum = 0;
    for (const Literal literal : clause) {
      const std::uint64_t mixed = literal * 0x9e3779b97f4a7c15U;
      sum += mixed * (mixed >> 32);
    }
    return sum;
  }

  void add(Clause given) {
    std::vector<Literal> clause(given.begin(), given.end());
    // A clause that is true for good never propagates, and its resolvents are implied.
    if (std::ranges::any_of(clause, [&](Literal literal) { return values_[literal] == Value::yes; })) return;
    const auto is_open = [&](Literal literal) { return values_[literal] == Value::open; };
    const auto open = std::partition(clause.begin(), clause.end(), is_open) - clause.begin();
    if (open < 2) {
      if (open == 1) assign(clause[0]);
      conflict_ = open == 0 || propagate(trail_.size() - 1);
      return;
    }
    const Slot slot = store(clause);
    by_hash_.emplace(hash(clause), slot);
    watches_[clause[0]].push_back({slot, clause[1]});
    watches_[clause[1]].push_back({slot, clause[0]});
  }

  static std::vector<Literal> sorted(Clause clause) {
    std::vector<Literal> literals(clause.begin(), clause.end());
    std::ranges::sort(literals);
    return literals;
  }

  // Removes one copy, if there is any.
  void remove(Clause clause) {
    const auto [first, last] = by_hash_.equal_range(hash(clause));
    const auto found = std::find_if(
        first, last, [&](const auto& entry) { return sorted(at(entry.second)) == sorted(clause); });
    if (found == last) return;
    const Slot slot = found->second;
    for (const Literal watched : at(slot).first(2)) {
      *std::ranges::find(watches_[watched], slot, &Watch::clause) = watches_[watched].back();
      watches_[watched].pop_back();
    }
    by_hash_.erase(found);
    discard(slot);
  }

  // Both return whether there is a conflict.
  bool propagate(std::size_t start) {
    for (std::size_t i = start; i < trail_.size(); ++i) {
      if (visit_watches(negated(trail_[i]))) return true;
    }
    return false;
  }

  bool visit_watches(Literal falsified) {
    std::vector<Watch>& list = watches_[falsified];
    const Value* const values = values_.data();
    for (std::size_t i = list.size(); i-- > 0;) {
      Watch& watch = list[i];
      if (values[watch.blocker] == Value::yes) continue;
      const std::span<Literal> clause = at(watch.clause);
      const Literal other = clause[0] ^ clause[1] ^ falsified;
      watch.blocker = other;
      if (values[other] == Value::yes) continue;
      auto spare = clause.begin() + 2;
      while (spare != clause.end() && values[*spare] == Value::no) ++spare;
      if (spare == clause.end()) {
        if (values[other] == Value::no) return true;
        assign(other);
      } else if (values[*spare] == Value::yes) {
        watch.blocker = *spare;
      } else {
        clause[0] = other;
        clause[1] = std::exchange(*spare, falsified);
        watches_[clause[1]].push_back(watch);
        watch = list.back();
        list.pop_back();
      }
    }
    return false;
  }

  std::unordered_multimap<std::uint64_t, Slot> by_hash_;  // exactly the live clauses
  std::vector<std::vector<Watch>> watches_;  // for each literal, the clauses that have it among their first two
  bool conflict_ = false;                    // the clauses alone have propagated to a conflict
};

}  // namespace checker::clausal
