// Runs the checker's process, and collects what it prints.
#pragma once

#include <string>
#include <vector>

#include "encoder/support/deadline.hpp"

namespace pairproof {

struct Finished {
  int status = 0;  // as waitpid gives it
  std::string output;
  std::string errors;
};

// No shell is involved. The process is killed when the deadline passes, or when this one dies.
Finished run_process(const std::vector<std::string>& words, const Deadline& deadline);

}  // namespace pairproof
