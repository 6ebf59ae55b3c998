#include "checker/clausal/propagator.hpp"

#include <algorithm>
#include <utility>

namespace checker::clausal {
namespace {

template <class T, class Test>
void erase_first(std::vector<T>& list, Test test) {
  *std::ranges::find_if(list, test) = list.back();
  list.pop_back();
}

}  // namespace

void Propagator::reserve_literals(std::size_t count) {
  watches_.resize(count);
  implied_.resize(count);
  marked_.resize(count);
  values_.resize(count, Value::open);
}

std::uint64_t Propagator::hash(std::span<const Literal> clause) {
  std::uint64_t sum = 0;  // the same for any order of the literals
  for (const Literal literal : clause) {
    const std::uint64_t mixed = literal * 0x9e3779b97f4a7c15U;
    sum += mixed * (mixed >> 32);
  }
  return sum;
}

void Propagator::add(std::span<const Literal> clause) {
  // A clause that is true for good never propagates, and its resolvents are implied.
  const auto is_true = [&](Literal literal) { return values_[literal] == Value::yes; };
  if (conflict_ || std::ranges::any_of(clause, is_true)) return;
  Clause sorted(clause.begin(), clause.end());
  const auto open = std::partition(sorted.begin(), sorted.end(),
                                   [&](Literal literal) { return values_[literal] == Value::open; }) -
                    sorted.begin();
  if (open < 2) {
    if (open == 1) assign(sorted[0]);
    conflict_ = open == 0 || propagate();
    return;
  }
  const Reference reference = store_.add(sorted);
  by_hash_.emplace(hash(clause), reference);
  for (const std::size_t i : {0U, 1U}) {
    if (sorted.size() == 2) {
      implied_[sorted[i]].push_back(sorted[1 - i]);
    } else {
      watches_[sorted[i]].push_back({reference, sorted[1 - i]});
    }
  }
}

void Propagator::remove(std::span<const Literal> clause) {
  const auto [first, last] = by_hash_.equal_range(hash(clause));
  for (const Literal literal : clause) marked_[literal] = true;
  const auto found = std::find_if(first, last, [&](const auto& entry) {
    const std::span<Literal> stored = store_[entry.second];  // no clause repeats a literal
    return stored.size() == clause.size() &&
           std::ranges::all_of(stored, [&](Literal literal) { return marked_[literal]; });
  });
  for (const Literal literal : clause) marked_[literal] = false;
  if (found == last) return;
  const Reference reference = found->second;
  const std::span<Literal> stored = store_[reference];
  for (const std::size_t i : {0U, 1U}) {
    if (stored.size() == 2) {
      erase_first(implied_[stored[i]], [&](Literal other) { return other == stored[1 - i]; });
    } else {
      erase_first(watches_[stored[i]], [&](const Watch& watch) { return watch.clause == reference; });
    }
  }
  by_hash_.erase(found);
  store_.discard(reference);
  if (2 * store_.garbage() > store_.size() + watches_.size()) compact();
}

// Moves the live clauses together, so that memory follows their number and not the length of the proof.
void Propagator::compact() {
  ClauseStore fresh;
  for (auto& [key, reference] : by_hash_) {
    const Reference moved = fresh.add(store_[reference]);
    store_[reference].front() = moved;  // a forwarding address, for the watches
    reference = moved;
  }
  for (std::vector<Watch>& list : watches_) {
    for (Watch& watch : list) watch.clause = store_[watch.clause].front();
  }
  store_ = std::move(fresh);
}

inline void Propagator::assign(Literal literal) {
  values_[literal] = Value::yes;
  values_[negated(literal)] = Value::no;
  trail_.push_back(literal);
}

void Propagator::backtrack(std::size_t size) {
  for (; trail_.size() > size; trail_.pop_back()) {
    values_[trail_.back()] = values_[negated(trail_.back())] = Value::open;
  }
  propagated_ = size;
}

// The watched literals of a clause are its first two. Returns whether there is a conflict.
inline bool Propagator::visit_watches(Literal falsified) {
  std::vector<Watch>& list = watches_[falsified];
  const Value* const values = values_.data();
  Watch* last = list.data() + list.size();
  bool conflict = false;
  for (Watch* next = list.data(); next != last;) {
    Watch* const watch = next++;
    if (values[watch->blocker] == Value::yes) continue;
    const std::span<Literal> clause = store_[watch->clause];
    const Literal other = clause[0] ^ clause[1] ^ falsified;
    watch->blocker = other;
    if (values[other] == Value::yes) continue;
    auto spare = clause.begin() + 2;
    while (spare != clause.end() && values[*spare] == Value::no) ++spare;
    if (spare == clause.end()) {
      conflict = values[other] == Value::no;
      if (conflict) break;
      assign(other);
    } else if (values[*spare] == Value::yes) {
      watch->blocker = *spare;
    } else {
      clause[0] = other;
      clause[1] = std::exchange(*spare, falsified);
      watches_[clause[1]].push_back(*watch);
      *--next = *--last;
    }
  }
  list.resize(static_cast<std::size_t>(last - list.data()));
  return conflict;
}

// Clauses of two literals go first, since they are cheap. Returns whether there is a conflict.
bool Propagator::propagate() {
  for (std::size_t ahead = propagated_; propagated_ < trail_.size();) {
    while (ahead < trail_.size()) {
      for (const Literal literal : implied_[negated(trail_[ahead++])]) {
        if (values_[literal] == Value::no) return true;
        if (values_[literal] == Value::open) assign(literal);
      }
    }
    if (visit_watches(negated(trail_[propagated_++]))) return true;
  }
  return false;
}

// Makes the literals false and propagates. Returns whether there is a conflict.
bool Propagator::falsify(std::span<const Literal> clause, Literal except) {
  for (const Literal literal : clause) {
    if (literal == except) continue;
    if (values_[literal] == Value::yes) return true;
    if (values_[literal] == Value::open) assign(negated(literal));
  }
  return propagate();
}

bool Propagator::implies(std::span<const Literal> clause) {
  const std::size_t fixed = trail_.size();
  const bool implied = conflict_ || falsify(clause, no_literal);
  backtrack(fixed);
  return implied;
}

bool Propagator::is_rat(std::span<const Literal> clause) {
  const Literal opposite = negated(clause.front());
  if (values_[opposite] == Value::yes) return false;  // its resolvent with that unit is the clause itself
  const std::size_t fixed = trail_.size();
  const bool implied = falsify(clause, no_literal);
  const std::size_t assumed = trail_.size();
  const bool rat = implied || std::ranges::all_of(by_hash_, [&](const auto& entry) {
                     const std::span<Literal> candidate = store_[entry.second];
                     if (std::ranges::find(candidate, opposite) == candidate.end()) return true;
                     const bool conflict = falsify(candidate, opposite);
                     backtrack(assumed);
                     return conflict;
                   });
  backtrack(fixed);
  return rat;
}

}  // namespace checker::clausal
