// DIMACS, DRAT and LRAT. The input is a formula, a '|', and a proof. A verified formula must have no model,
// however the kind of proof is guessed, and threads must change nothing.
#include "checker/clausal/refutation.hpp"

#include <algorithm>
#include <cstdlib>

#include "checker/clausal/steps.hpp"
#include "checker/system.hpp"
#include "tests/fuzz/harness.hpp"

namespace {

using Clause = std::vector<checker::clausal::Literal>;

bool has_small_model(const std::string& text) {
  std::istringstream in(text);
  checker::clausal::FormulaScanner scanner(in, "fuzz.cnf");
  std::vector<Clause> clauses;
  std::size_t literals = 0;
  checker::clausal::StepReader().read_formula(scanner, checker::clausal::read_header(scanner), {},
                                              [&](const checker::clausal::Step& step) {
                                                clauses.emplace_back(step.clause.begin(), step.clause.end());
                                                literals = step.literal_bound;
                                              });
  for (unsigned values = 0; literals <= 22 && values < 1U << literals / 2; ++values) {
    const auto is_true = [&](unsigned literal) { return (values >> literal / 2 & 1U) != literal % 2; };
    if (std::ranges::all_of(clauses,
                            [&](const Clause& clause) { return std::ranges::any_of(clause, is_true); }))
      return true;
  }
  return false;
}

struct Verdict {
  checker::Exit exit;
  std::string message;
  bool operator==(const Verdict&) const = default;
};

Verdict verdict_of(const std::string& formula, const std::string& proof,
                   const checker::clausal::ProofFormat& format, const checker::Workers& workers = {}) {
  std::istringstream formula_in(formula);
  std::istringstream proof_in(proof);
  try {
    return {checker::Exit::verified,
            check_refutation(formula_in, "fuzz.cnf", proof_in, "fuzz.proof", format, workers)};
  } catch (const checker::Failure& failure) {
    return {failure.exit, failure.what()};
  }
}

}  // namespace

void fuzz(const std::string& input) {
  const std::size_t bar = input.find('|');
  const std::string formula = input.substr(0, bar);
  const std::string proof = input.substr(bar + 1);
  for (const bool lrat : {false, true}) {
    const Verdict verdict = verdict_of(formula, proof, {.lrat = lrat});
    if (verdict != verdict_of(formula, proof, {.lrat = lrat, .batch_size = 1}, checker::threads(2)))
      std::abort();
    if (verdict.exit == checker::Exit::verified && has_small_model(formula)) std::abort();
    const Verdict guessed = verdict_of(formula, proof, {.lrat = lrat, .guesses_kind = true});
    if (guessed.exit == checker::Exit::verified && has_small_model(formula)) std::abort();
  }
}
