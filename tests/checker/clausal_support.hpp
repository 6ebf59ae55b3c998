// Writes formulas and proofs, and checks them with several numbers of threads.
#pragma once

#include <sstream>

#include "checker/clausal/refutation.hpp"
#include "checker/system.hpp"
#include "tests/support/forgery.hpp"
#include "tests/support/naive.hpp"

namespace testing {

inline std::string binary(const std::vector<int>& numbers) {
  std::string bytes;
  for (const int number : numbers) {
    unsigned code = 2 * static_cast<unsigned>(std::abs(number)) + (number < 0 ? 1U : 0U);
    for (; code > 127; code >>= 7) bytes += static_cast<char>(code | 128U);
    bytes += static_cast<char>(code);
  }
  return bytes + '\0';
}

inline std::string text(const std::vector<int>& numbers) {
  return fmt::format("{} 0\n", fmt::join(numbers, " "));
}

inline std::string dimacs(const std::vector<naive::Clause>& clauses, int variables) {
  std::string result = fmt::format("p cnf {} {}\n", variables, clauses.size());
  for (const naive::Clause& clause : clauses) result += text(clause);
  return result;
}

inline Outcome outcome_with(const std::string& formula, const std::string& proof,
                            const checker::clausal::ProofFormat& format, const checker::Workers& workers = {}) {
  std::istringstream formula_in(formula);
  std::istringstream proof_in(proof);
  try {
    return {0, check_refutation(formula_in, "test.cnf", proof_in, "test.proof", format, workers), ""};
  } catch (const checker::Failure& failure) {
    return {static_cast<int>(failure.exit), "", failure.what()};
  }
}

// Workers without threads, whose tasks take turns to go first. So every copy of the clauses checks some
// batches.
inline checker::Workers taking_turns(std::size_t count) {
  return {count, [first = std::size_t{0}](const checker::Tasks& tasks, std::size_t) mutable {
            ++first;
            for (std::size_t i = 0; i < tasks.size(); ++i) tasks[(first + i) % tasks.size()]();
          }};
}

// The outcome, which must be the same to the letter when workers share the proof in small batches.
inline Outcome agreed_outcome(const std::string& formula, const std::string& proof, bool lrat,
                              std::size_t batch_size = 1) {
  Outcome alone = outcome_with(formula, proof, {.lrat = lrat});
  for (const checker::Workers& workers : {checker::Workers{}, taking_turns(3), checker::threads(2)}) {
    CAPTURE(lrat, workers.count, batch_size);
    const Outcome shared = outcome_with(formula, proof, {.lrat = lrat, .batch_size = batch_size}, workers);
    REQUIRE(shared.exit == alone.exit);
    REQUIRE(shared.out == alone.out);
    REQUIRE(shared.err == alone.err);
  }
  return alone;
}

}  // namespace testing
