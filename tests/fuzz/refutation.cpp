// DIMACS, DRAT and LRAT. The input is a formula, a '|', and a proof. A verified formula must have no model,
// threads must change nothing, and a guess at the kind of proof must lose none.
#include "checker/clausal/refutation.hpp"

#include <algorithm>
#include <cstdlib>

#include "checker/clausal/clauses.hpp"
#include "tests/fuzz/harness.hpp"

namespace {

using checker::clausal::Clause;

bool has_small_model(const std::string& text) {
  std::istringstream in(text);
  checker::clausal::FormulaScanner scanner(in, "fuzz.cnf");
  checker::clausal::ClauseReader reader;
  std::vector<Clause> clauses;
  read_formula(scanner, {}, reader, [&](const Clause& clause) { clauses.push_back(clause); });
  for (unsigned values = 0; reader.literals() <= 22 && values < 1U << reader.literals() / 2; ++values) {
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

Verdict verdict_of(const std::string& formula, const std::string& proof, checker::clausal::ProofFormat format) {
  std::istringstream formula_in(formula);
  std::istringstream proof_in(proof);
  try {
    return {checker::Exit::verified, check_refutation(formula_in, "fuzz.cnf", proof_in, "fuzz.proof", format)};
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
    const checker::clausal::ProofFormat shared{
        .lrat = lrat, .threads = 2, .stretch_steps = 1, .stretches_alone = 2};
    if (verdict != verdict_of(formula, proof, shared)) std::abort();
    if (verdict.exit == checker::Exit::verified && has_small_model(formula)) std::abort();
    const Verdict guessed = verdict_of(formula, proof, {.lrat = lrat, .guesses_kind = true});
    if (verdict.exit == checker::Exit::verified && guessed.exit != verdict.exit) std::abort();
    if (guessed.exit == checker::Exit::verified && has_small_model(formula)) std::abort();
  }
}
