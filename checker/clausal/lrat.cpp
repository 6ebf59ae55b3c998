// LRAT: DRAT in which each lemma lists the clauses that propagate. A hint is never believed, only
// followed, and the candidates of a RAT step come from the clauses, not from the hints.
#include <set>

#include "checker/clausal/database.hpp"
#include "checker/clausal/store.hpp"

namespace checker::clausal {
namespace {

class LratDatabase : public Database {
 public:
  [[nodiscard]] std::unique_ptr<Database> copy() const override {
    return std::make_unique<LratDatabase>(*this);
  }

  void check(const Step& lemma) override {
    lemma_ = lemma;
    truth_.resize(lemma.literal_bound);
    std::size_t next = 0;
    const bool implied = follow_hints(falsify(lemma.clause, no_literal), next);
    if (implied) {
      for (const std::int64_t unneeded : lemma.ids.subspan(next)) hinted(std::abs(unneeded));
    } else {
      require(!lemma.clause.empty(), lemma.place, "the hints of the empty clause lead to no conflict");
      check_resolvents(negated(lemma.clause.front()), next);
    }
    backtrack(0);
  }

  void apply(const Step& step) override {
    if (step.deletion) {
      for (const std::int64_t id : step.ids) remove(id);
    } else {
      live_.insert(step.id, store_.add(step.clause));
      stored_ids_.push_back(step.id);
    }
  }

 private:
  enum class Truth : std::uint8_t { not_true, is_true };

  void remove(std::int64_t id) {
    if (live_.get(id) == NumberMap::none) return;
    store_.discard(live_.get(id));
    live_.erase(id);
    if (store_.garbage() > store_.size() / 2) compact();
  }

  // Moves the live clauses together, so that the store follows their number and not the length of the proof.
  void compact() {
    std::erase_if(stored_ids_, [&](std::int64_t id) { return live_.get(id) == NumberMap::none; });
    ClauseStore fresh;
    for (const std::int64_t id : stored_ids_) live_.insert(id, fresh.add(store_[live_.get(id)]));
    store_ = std::move(fresh);
  }

  std::span<const Literal> hinted(std::int64_t id) {
    const ClauseStore::Reference clause = live_.get(id);
    require(clause != NumberMap::none, lemma_.place, "a hint names clause ", id, ", which is not there");
    return store_[clause];
  }

  [[nodiscard]] bool is_true(Literal literal) const { return truth_[literal] == Truth::is_true; }

  void assign(Literal literal) {
    if (!is_true(literal)) trail_.push_back(literal);
    truth_[literal] = Truth::is_true;
  }

  void backtrack(std::size_t size) {
    for (; trail_.size() > size; trail_.pop_back()) truth_[trail_.back()] = Truth::not_true;
  }

  // Makes the literals false. Returns whether that is a conflict.
  bool falsify(std::span<const Literal> clause, Literal except) {
    for (const Literal literal : clause) {
      if (literal == except) continue;
      if (is_true(literal)) return true;
      assign(negated(literal));
    }
    return false;
  }

  // Follows the positive hints from `next` on. Returns whether there is a conflict.
  bool follow_hints(bool conflict, std::size_t& next) {
    for (; next < lemma_.ids.size() && lemma_.ids[next] > 0; ++next) {
      const std::span<const Literal> clause = hinted(lemma_.ids[next]);
      if (conflict) continue;
      int open = 0;
      Literal unit = no_literal;
      for (const Literal literal : clause) {
        if (is_true(negated(literal))) continue;
        ++open;
        unit = literal;
      }
      require(open <= 1, lemma_.place, "hint ", lemma_.ids[next], " is not a unit clause at that point");
      conflict = open == 0;
      if (!conflict) assign(unit);
    }
    return conflict;
  }

  // Every clause with `opposite` needs hints that lead to a conflict, unless its negation is one already.
  // A negative hint names such a clause, and the positive ones after it are its hints.
  void check_resolvents(Literal opposite, std::size_t next) {
    const std::size_t assumed = trail_.size();
    std::set<std::int64_t> settled;
    while (next < lemma_.ids.size()) {
      const std::int64_t candidate = -lemma_.ids[next++];
      if (follow_hints(falsify(hinted(candidate), opposite), next)) settled.insert(candidate);
      backtrack(assumed);
    }
    for (const std::int64_t id : stored_ids_) {
      if (live_.get(id) == NumberMap::none) continue;
      const std::span<const Literal> clause = store_[live_.get(id)];
      if (std::ranges::find(clause, opposite) == clause.end() || settled.contains(id)) continue;
      const bool conflict = falsify(clause, opposite);
      require(conflict, lemma_.place, "the hints do not show that the lemma follows");
      backtrack(assumed);
    }
  }

  ClauseStore store_;
  std::vector<std::int64_t> stored_ids_;  // of every clause in the store, live or not
  NumberMap live_;                        // from the id of a live clause to its place in the store

  Step lemma_;  // this and the rest have a meaning only during `check`
  std::vector<Truth> truth_;
  std::vector<Literal> trail_;
};

}  // namespace

std::unique_ptr<Database> lrat_database() { return std::make_unique<LratDatabase>(); }

}  // namespace checker::clausal
