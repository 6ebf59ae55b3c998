// Runs pairproof-check, as a process of its own, and reads what it says.
#pragma once

#include <map>
#include <vector>

#include "encoder/support/deadline.hpp"
#include "encoder/support/files.hpp"

namespace pairproof {

struct CheckedResult {
  bool proved = false;
  std::string outcome;  // in the checker's words, as is the evidence
  std::string evidence;
  bool rests_on_encoder = false;
};

struct CheckedFolder {
  fs::path statement_file;
  std::string words;  // the statement
  std::map<std::string, CheckedResult> results;
};

// The checker is the one beside this program, and no other.
fs::path program_folder();

// Checks the evidence under `folder`: only that of `names`, unless there are none. Throws ToolError unless
// the checker both exits with 0 and says "s VERIFIED"; or OutOfBudget, if it or the time reaches a limit.
std::vector<CheckedFolder> run_checker(const fs::path& folder, const std::vector<std::string>& names,
                                       std::size_t jobs, const Deadline& deadline);

}  // namespace pairproof
