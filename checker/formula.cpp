#include "checker/formula.hpp"

#include <algorithm>

namespace checker {
namespace {

constexpr std::size_t max_pairwise = 64;  // literals in an at-most-one constraint

Formula::Numbers as_set(Formula::Numbers clause) {
  std::ranges::sort(clause);
  clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
  return clause;
}

// The clause that says: if all the premises are true, then so is one of the conclusions.
Formula::Numbers implication(Some premises, Some conclusions) {
  Formula::Numbers clause;
  for (const Literal premise : premises) clause += static_cast<char32_t>(-premise.number);
  for (const Literal conclusion : conclusions) clause += static_cast<char32_t>(conclusion.number);
  return as_set(std::move(clause));
}

}  // namespace

Literals Formula::fresh(std::size_t count) {
  Literals literals(count);
  for (Literal& literal : literals) literal = fresh();
  return literals;
}

void Formula::add(Some clause) { clauses_.insert(implication({}, clause)); }
void Formula::forbid(Some conjunction) { clauses_.insert(implication(conjunction, {})); }
void Formula::imply(Some premises, Literal conclusion) { clauses_.insert(implication(premises, {conclusion})); }

// A short list has a clause for each two literals. A long one is counted: set `one` if some literal so far is
// true, and `two` if two are, which is never.
void Formula::at_most_one(const Literals& literals) {
  if (literals.size() <= max_pairwise) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) forbid({literals[i], literals[j]});
    }
    return;
  }
  Literals before = fresh(1);  // `one`, and from the second literal on, `two`
  imply({literals[0]}, before[0]);
  for (std::size_t i = 1; i < literals.size(); ++i) {
    const Literal one = fresh();
    const Literal two = fresh();
    imply({literals[i]}, one);
    imply({before[0]}, one);
    imply({before[0], literals[i]}, two);
    if (i > 1) imply({before[1]}, two);
    forbid({two});
    before = {one, two};
  }
}

bool Formula::has(std::span<const int> clause) const {
  return clauses_.contains(as_set(Numbers(clause.begin(), clause.end())));
}

}  // namespace checker
