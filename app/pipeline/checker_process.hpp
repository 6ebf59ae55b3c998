// Runs pairproof-check, as a process of its own, and reads what it says.
#pragma once

#include <map>

#include "encoder/core/result.hpp"

namespace pairproof {

// The checker has read the evidence to the point where it is wrong.
struct Rejected : ToolError {
  using ToolError::ToolError;

  // Whether it is about a file of that claim.
  [[nodiscard]] bool names(const std::string& claim) const {
    return std::string_view(what()).find("/" + claim + ".") != std::string::npos;
  }
};

struct CheckedFolder {
  fs::path statement_file;
  std::string words;  // the statement
  std::map<std::string, Confirmation> results;

  // Throws ToolError if the checker said nothing of that claim.
  [[nodiscard]] const Confirmation& confirmation(const std::string& name) const;
};

// The checker is the one beside this program, and no other.
fs::path program_folder();

// Checks the evidence under `folder`: only that of `names`, unless there are none. Throws ToolError unless
// the checker both exits with 0 and says that it is verified; or OutOfBudget, if it or the time reaches a
// limit.
std::vector<CheckedFolder> run_checker(const fs::path& folder, const std::vector<std::string>& names,
                                       std::size_t jobs, const Deadline& deadline);

}  // namespace pairproof
