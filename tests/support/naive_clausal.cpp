#include <algorithm>
#include <set>

#include "tests/support/naive.hpp"

namespace testing::naive {
namespace {

// The numbers of the clauses that propagate, up to a conflict, once `lemma` is false; or nothing if there is
// none.
std::optional<std::vector<int>> conflict(const std::vector<Clause>& clauses, const Clause& lemma) {
  std::set<int> truths;
  std::vector<int> hints;
  for (const int literal : lemma) {
    if (truths.contains(literal)) return hints;
    truths.insert(-literal);
  }
  for (std::size_t before = truths.size() + 1; before != truths.size();) {
    before = truths.size();
    for (std::size_t i = 0; i < clauses.size(); ++i) {
      std::set<int> open;
      std::ranges::copy_if(clauses[i], std::inserter(open, open.end()),
                           [&](int literal) { return !truths.contains(-literal); });
      if (open.size() > 1 || (open.size() == 1 && !truths.insert(*open.begin()).second)) continue;
      hints.push_back(static_cast<int>(i) + 1);
      if (open.empty()) return hints;
    }
  }
  return std::nullopt;
}

bool is_rat(const std::vector<Clause>& clauses, const Clause& lemma) {
  return !lemma.empty() && std::ranges::all_of(clauses, [&](Clause other) {
    if (std::erase(other, -lemma[0]) == 0) return true;
    other.insert(other.end(), lemma.begin(), lemma.end());
    return conflict(clauses, other).has_value();
  });
}

void split(std::vector<Clause>& clauses, const Clause& lemma, int variables, std::vector<Lemma>& lemmas) {
  const int next = static_cast<int>(lemma.size()) + 1;
  for (const int literal : {next, -next}) {
    if (next > variables || conflict(clauses, lemma)) break;
    Clause longer = lemma;
    longer.push_back(literal);
    split(clauses, longer, variables, lemmas);
  }
  lemmas.push_back({lemma, conflict(clauses, lemma).value()});
  clauses.push_back(lemma);
}

}  // namespace

bool is_satisfiable(const std::vector<Clause>& clauses, int variables) {
  for (unsigned values = 0; values < 1U << variables; ++values) {
    const auto is_true = [&](int literal) {
      return (values >> (std::abs(literal) - 1) & 1U) == (literal > 0 ? 1U : 0U);
    };
    if (std::ranges::all_of(clauses,
                            [&](const Clause& clause) { return std::ranges::any_of(clause, is_true); }))
      return true;
  }
  return false;
}

bool refutes(std::vector<Clause> clauses, const std::vector<ProofStep>& proof) {
  bool refuted = conflict(clauses, {}).has_value();
  for (const ProofStep& step : proof) {
    if (step.deletion) {
      const auto found = std::ranges::find_if(clauses, [&](const Clause& clause) {
        return std::set(clause.begin(), clause.end()) == std::set(step.clause.begin(), step.clause.end());
      });
      if (found != clauses.end()) clauses.erase(found);
      continue;
    }
    if (!conflict(clauses, step.clause) && !is_rat(clauses, step.clause)) return false;
    clauses.push_back(step.clause);
    refuted = refuted || conflict(clauses, {});
  }
  return refuted;
}

std::vector<Lemma> refutation(const std::vector<Clause>& clauses, int variables) {
  std::vector<Clause> growing = clauses;
  std::vector<Lemma> lemmas;
  split(growing, {}, variables, lemmas);
  return lemmas;
}

}  // namespace testing::naive
