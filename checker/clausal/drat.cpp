// DRAT, checked forwards: each lemma must be implied by unit propagation, or have the RAT property.
// Either way a satisfiable set of clauses stays satisfiable, so reaching the empty clause refutes the formula.
#include "checker/clausal/propagator.hpp"

namespace checker::clausal {

std::int64_t check_drat(FormulaScanner& formula, const ClauseTest& admits, ProofScanner& proof) {
  ClauseReader reader;
  Propagator clauses;
  bool refuted = false;
  const auto add = [&](const Clause& clause) {
    clauses.reserve_literals(reader.literals());
    clauses.add(clause);
    refuted = refuted || clause.empty();
  };
  read_formula(formula, admits, reader, add);

  std::int64_t lemmas = 0;
  while (proof.peek_word() != ProofScanner::end) {
    const bool deletion = proof.take_deletion();
    const Clause& clause = reader.read(proof, max_variable);
    clauses.reserve_literals(reader.literals());
    if (deletion) {
      clauses.remove(clause);
      continue;
    }
    ++lemmas;
    require(clauses.implies(clause) || (!clause.empty() && clauses.is_rat(clause)), proof, "lemma ", lemmas,
            " does not follow from the clauses before it");
    add(clause);
  }
  require(refuted, proof, "the proof ends without the empty clause");
  return lemmas;
}

}  // namespace checker::clausal
