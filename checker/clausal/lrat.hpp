// LRAT: each lemma lists the clauses that propagate. A hint is never believed, only followed. A negative hint
// names a clause to resolve with, and the positive ones after it are for that resolvent.
#pragma once

#include "checker/clausal/database.hpp"

namespace checker::clausal {

class Lrat : Database {
 public:
  void check(const Step& lemma) {
    values_.resize(lemma.literal_bound);
    std::unordered_map<Slot, std::size_t> first_hint;  // of each resolvent
    const auto propagate = [&](std::size_t, Slot resolved) {
      if (resolved != 0) return first_hint.contains(resolved) && follow_hints(lemma, first_hint.at(resolved));
      std::size_t next = 0;
      const bool conflict = follow_hints(lemma, next);
      for (; next < lemma.ids.size(); ++next) {
        const Slot slot = hinted(lemma, next);
        if (lemma.ids[next] < 0) first_hint[slot] = next + 1;
      }
      return conflict;
    };
    const bool redundant = is_redundant(lemma.clause, propagate);
    require(redundant, lemma.place,
            lemma.clause.empty() ? "the hints of the empty clause lead to no conflict"
                                 : "the hints do not show that the lemma follows");
  }

  void apply(const Step& step) {
    if (!step.deletion) return live_.set(step.id, store(step.clause));
    for (const std::int64_t id : step.ids) {
      if (live_.get(id) != 0) discard(live_.get(id));
      live_.set(id, 0);
    }
  }

  static bool conflict() { return false; }

 private:
  [[nodiscard, gnu::always_inline]] Slot hinted(const Step& lemma, std::size_t index) const {
    const std::int64_t id = std::abs(lemma.ids[index]);
    const Slot slot = live_.get(id);
    require(slot != 0, lemma.place, "a hint names clause ", id, ", which is not there");
    return slot;
  }

  // Follows the positive hints from `next` on. Returns whether there is a conflict.
  bool follow_hints(const Step& lemma, std::size_t& next) {
    for (; next < lemma.ids.size() && lemma.ids[next] > 0; ++next) {
      std::uint32_t not_false = 0;
      Literal unit = 0;  // the sum of those literals, since a branch here would cost much time
      for (const Literal literal : at(hinted(lemma, next))) {
        const auto counts = static_cast<std::uint32_t>(values_[literal] != Value::no);
        not_false += counts;
        unit += counts * literal;
      }
      if (not_false == 0) return true;
      require(not_false == 1, lemma.place, "hint ", lemma.ids[next], " is not a unit clause at that point");
      if (values_[unit] == Value::open) assign(unit);
    }
    return false;
  }

  NumberMap live_;  // from the id of a live clause to its slot
};

}  // namespace checker::clausal
