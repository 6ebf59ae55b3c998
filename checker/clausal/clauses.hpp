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

inline constexpr Literal no_literal = 0;  // variables are counted from 1

inline Literal negated(Literal literal) { return literal ^ 1U; }

// Maps the positive numbers of a file to small indices: an array while they are dense, else a hash table.
class NumberMap {
 public:
  static constexpr std::uint32_t none = 0;

  [[nodiscard]] std::uint32_t get(std::int64_t number) const {
    const auto key = static_cast<std::size_t>(number);
    if (key < dense_.size() && dense_[key] != none) [[likely]]
      return dense_[key];
    const auto found = sparse_.find(number);
    return found == sparse_.end() ? none : found->second;
  }
  void insert(std::int64_t number, std::uint32_t index) {
    ++inserted_;
    if (number > max_gap * inserted_ + always_dense) {
      sparse_[number] = index;
      return;
    }
    const auto key = static_cast<std::size_t>(number);
    if (key >= dense_.size()) dense_.resize(key + key / 2 + 1);
    dense_[key] = index;
  }
  void erase(std::int64_t number) {
    if (number < std::ssize(dense_)) dense_[static_cast<std::size_t>(number)] = none;
    if (!sparse_.empty()) sparse_.erase(number);
  }

 private:
  static constexpr std::int64_t always_dense = 65536;
  static constexpr std::int64_t max_gap = 8;  // between dense numbers, on average

  std::vector<std::uint32_t> dense_;
  std::unordered_map<std::int64_t, std::uint32_t> sparse_;
  std::int64_t inserted_ = 0;
};

class ClauseReader {
 public:
  // Reads literals up to a 0. Repeats are dropped; the first literal stays first.
  template <class AnyScanner>
  const Clause& read(AnyScanner& in, std::int64_t variables) {
    clause_.clear();
    for (std::int64_t number = in.number(variables); number != 0; number = in.number(variables)) {
      std::uint32_t variable = variables_.get(std::abs(number));
      if (variable == NumberMap::none) variable = add_variable(std::abs(number));
      const Literal literal = 2 * variable + (number < 0 ? 1 : 0);
      if (seen_[literal] == 0) clause_.emplace_back() = literal;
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
  std::uint32_t add_variable(std::int64_t number) {
    const auto variable = static_cast<std::uint32_t>(numbers_.size());
    variables_.insert(number, variable);
    numbers_.push_back(static_cast<int>(number));
    seen_.resize(2 * numbers_.size());
    return variable;
  }

  NumberMap variables_;
  std::vector<int> numbers_ = {0};  // the inverse of `variables_`
  std::vector<std::uint16_t> seen_ = {0, 0};
  Clause clause_;
};

// Hands each clause of a DIMACS file to `add`, and returns their number.
std::int64_t read_formula(FormulaScanner& in, const ClauseTest& admits, ClauseReader& reader,
                          const std::function<void(const Clause&)>& add);

}  // namespace checker::clausal
