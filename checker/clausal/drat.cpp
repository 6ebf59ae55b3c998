// DRAT, checked forwards: each lemma must be implied by unit propagation, or have the RAT property.
// Either way a satisfiable set of clauses stays satisfiable, so reaching the empty clause refutes the formula.
#include "checker/clausal/database.hpp"
#include "checker/clausal/propagator.hpp"

namespace checker::clausal {
namespace {

class DratDatabase : public Database {
 public:
  [[nodiscard]] std::unique_ptr<Database> copy() const override {
    return std::make_unique<DratDatabase>(*this);
  }

  void check(const Step& lemma) override {
    clauses_.reserve_literals(lemma.literal_bound);
    if (clauses_.implies(lemma.clause)) return;
    const bool is_rat = !lemma.clause.empty() && clauses_.is_rat(lemma.clause);
    require(is_rat, lemma.place, "lemma ", lemma.id, " does not follow from the clauses before it");
  }

  void apply(const Step& step) override {
    clauses_.reserve_literals(step.literal_bound);
    if (step.deletion) {
      clauses_.remove(step.clause);
    } else {
      clauses_.add(step.clause);
    }
  }

  [[nodiscard]] bool implies_empty_clause() override { return clauses_.implies({}); }

 private:
  Propagator clauses_;
};

}  // namespace

std::unique_ptr<Database> drat_database() { return std::make_unique<DratDatabase>(); }

}  // namespace checker::clausal
