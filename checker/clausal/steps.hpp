// The syntax of DRAT and LRAT. A proof is read a stretch of steps at a time, so it may be of any length.
#pragma once

#include <exception>
#include <span>

#include "checker/clausal/clauses.hpp"

namespace checker::clausal {

// A step adds a clause, or deletes: a clause in DRAT, and the clauses `ids` in LRAT.
struct Step {
  bool deletion = false;
  std::int64_t id = 0;  // of an added clause: LRAT gives it, and DRAT lemmas are counted from 1
  std::span<const Literal> clause;
  std::span<const std::int64_t> ids;  // of a lemma, its hints
  std::size_t literal_bound = 0;      // every literal so far is below this
  Place place;
};

// Consecutive steps, with the arrays that their spans point into.
struct Stretch {
  std::vector<Step> steps;
  std::vector<Literal> literals;
  std::vector<std::int64_t> ids;
  std::exception_ptr unreadable;  // why the step after these cannot be read
  bool is_last = false;
};

class StepReader {
 public:
  StepReader(ProofScanner& in, ClauseReader& clauses, const ProofFormat& format, std::int64_t formula_size)
      : in_(in), clauses_(clauses), format_(format), last_id_(formula_size) {}

  void read(Stretch& stretch);  // in place of what it held

  [[nodiscard]] std::int64_t lemmas() const { return lemmas_; }
  [[nodiscard]] bool has_empty_lemma() const { return has_empty_lemma_; }

 private:
  bool find_step();
  Step read_drat_step(Stretch& stretch);
  Step read_lrat_step(Stretch& stretch);
  void read_clause(Stretch& stretch);

  ProofScanner& in_;
  ClauseReader& clauses_;
  ProofFormat format_;
  std::int64_t last_id_;
  std::int64_t lemmas_ = 0;
  bool has_empty_lemma_ = false;
};

}  // namespace checker::clausal
