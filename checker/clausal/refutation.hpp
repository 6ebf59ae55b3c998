// Checks that a DRAT or LRAT proof refutes a formula in DIMACS format.
#pragma once

#include <istream>
#include <optional>
#include <string>

namespace checker::clausal {

struct ProofFormat {
  bool lrat = false;
  std::optional<bool> binary;  // detected unless given
};

// Returns a description of the proof, or throws a Failure.
std::string check_refutation(std::istream& formula, const std::string& formula_file, std::istream& proof,
                             const std::string& proof_file, ProofFormat format);

}  // namespace checker::clausal
