// DIMACS, DRAT and LRAT. The input is a formula, a '|', and a proof. A verified formula must have no model.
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

}  // namespace

void fuzz(const std::string& input) {
  const std::size_t bar = input.find('|');
  for (const bool lrat : {false, true}) {
    std::istringstream formula(input.substr(0, bar));
    std::istringstream proof(input.substr(bar + 1));
    try {
      checker::clausal::check_refutation(formula, "fuzz.cnf", proof, "fuzz.proof", {lrat, std::nullopt});
    } catch (const checker::Failure&) {
      continue;
    }
    if (has_small_model(formula.str())) std::abort();
  }
}
