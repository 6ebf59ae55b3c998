// Checks that a DRAT or LRAT proof refutes a formula in DIMACS format.
#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <span>
#include <string>

namespace checker::clausal {

struct ProofFormat {
  bool lrat = false;
  std::optional<bool> binary;  // detected unless given

  // These change how the work is shared, and never the outcome.
  unsigned threads = 1;              // at most
  std::size_t stretch_steps = 1024;  // the most steps that a thread takes at a time
  std::size_t stretches_alone = 12;  // before other threads start, since a short proof is not worth them

  bool guesses_kind =
      false;  // between DRAT and LRAT, by the content; `lrat` is then only what the name suggests
};

// Whether a clause may stand in the formula. Its literals are numbered as in the file, without repeats.
using ClauseTest = std::function<bool(std::span<const int> dimacs_literals)>;

// Returns a description of the proof, or throws a Failure. If `admits` is set, every clause of the formula
// must pass it. Each clause is tested as it is read, on the calling thread, so the clauses tested are those
// used.
std::string check_refutation(std::istream& formula, const std::string& formula_file, std::istream& proof,
                             const std::string& proof_file, ProofFormat format, const ClauseTest& admits = {});

}  // namespace checker::clausal
