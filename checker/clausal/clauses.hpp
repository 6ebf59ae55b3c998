// Literals and clauses as both proof checkers hold them. Variables are renumbered in order of
// appearance, so memory follows what a file contains and not what it promises.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <unordered_map>
#include <vector>

#include "checker/clausal/refutation.hpp"
#include "checker/clausal/scanner.hpp"

namespace checker::clausal {

using Literal = std::uint32_t;  // 2v for variable v and 2v + 1 for its negation
using Clause = std::vector<Literal>;

inline Literal negated(Literal literal) { return literal ^ 1U; }

// Maps the numbers of a file to small indices, 0 for none: an array while they are dense, else a hash table.
class NumberMap {
 public:
  [[nodiscard]] std::uint32_t get(std::uint64_t number) const {
    if (number < dense_.size() && dense_[number] != 0) return dense_[number];
    const auto found = sparse_.find(number);
    return found == sparse_.end() ? 0 : found->second;
  }
  void insert(std::uint64_t number, std::uint32_t index) {
    if (number > 8 * ++inserted_ + 65536) {
      sparse_[number] = index;
      return;
    }
    if (number >= dense_.size()) dense_.resize(number + number / 2 + 1);
    dense_[number] = index;
  }
  void erase(std::uint64_t number) {
    if (number < dense_.size()) dense_[number] = 0;
    if (!sparse_.empty()) sparse_.erase(number);
  }

 private:
  std::vector<std::uint32_t> dense_;
  std::unordered_map<std::uint64_t, std::uint32_t> sparse_;
  std::uint64_t inserted_ = 0;
};

class ClauseReader {
 public:
  // Reads literals up to a 0. Repeats are dropped; the first literal stays first.
  template <class AnyScanner>
  const Clause& read(AnyScanner& in, std::int64_t variables) {
    clause_.clear();
    for (std::int64_t number = in.number(variables); number != 0; number = in.number(variables)) {
      const Literal literal = 2 * variable(static_cast<std::uint64_t>(std::abs(number))) + (number < 0 ? 1 : 0);
      if (seen_[literal] == 0) clause_.push_back(literal);
      seen_[literal] = 1;
    }
    for (const Literal literal : clause_) seen_[literal] = 0;
    return clause_;
  }

  [[nodiscard]] std::size_t literals() const { return seen_.size(); }  // every literal so far is below this

  [[nodiscard]] int as_in_file(Literal literal) const {
    return literal % 2 == 0 ? numbers_[literal / 2] : -numbers_[literal / 2];
  }

 private:
  std::uint32_t variable(std::uint64_t number) {
    std::uint32_t index = variables_.get(number);
    if (index == 0) {
      index = static_cast<std::uint32_t>(seen_.size() / 2);
      variables_.insert(number, index);
      numbers_.push_back(static_cast<int>(number));
      seen_.resize(seen_.size() + 2);
    }
    return index;
  }

  NumberMap variables_;
  std::vector<int> numbers_ = {0};  // the inverse of `variables_`
  std::vector<std::uint16_t> seen_ = {0, 0};
  Clause clause_;
};

// Hands each clause of a DIMACS file to `add`, and returns their number.
std::int64_t read_formula(FormulaScanner& in, const ClauseTest& admits, ClauseReader& reader,
                          const std::function<void(const Clause&)>& add);

// Each returns the number of lemmas, once the formula is known to be unsatisfiable.
std::int64_t check_drat(FormulaScanner& formula, const ClauseTest& admits, ProofScanner& proof);
std::int64_t check_lrat(FormulaScanner& formula, const ClauseTest& admits, ProofScanner& proof);

}  // namespace checker::clausal
