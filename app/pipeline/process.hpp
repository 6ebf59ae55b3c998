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

// No shell is involved. When the deadline passes, the process is killed.
Finished run_process(std::vector<std::string> words, const Deadline& deadline);

}  // namespace pairproof
