// Checks that a DRAT or LRAT proof refutes a formula in DIMACS format.
#pragma once

#include <istream>
#include <optional>
#include <span>
#include <string>

#include "checker/workers.hpp"

namespace checker::clausal {

struct ProofFormat {
  bool lrat = false;
  bool guesses_kind = false;         // by the content; `lrat` is then only what the file's name suggests
  std::optional<bool> binary;        // guessed unless given
  std::size_t batch_size = 1 << 18;  // about how many numbers are read at a time; it changes no outcome
};

// Whether a clause may stand in the formula. Its literals are numbered as in the file, without repeats.
using ClauseTest = std::function<bool(std::span<const int> dimacs_literals)>;

// Returns a description of the proof, or throws a Failure. If `admits` is set, every clause of the formula
// must pass it. Each text is read once, so the clauses tested are those used.
std::string check_refutation(std::istream& formula, const std::string& formula_file, std::istream& proof,
                             const std::string& proof_file, const ProofFormat& format,
                             const Workers& workers = {}, const ClauseTest& admits = {});

}  // namespace checker::clausal
