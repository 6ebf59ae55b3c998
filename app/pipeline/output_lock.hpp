// Keeps apart the runs that publish in one folder.
#pragma once

#include "encoder/support/deadline.hpp"
#include "encoder/support/files.hpp"
#include "encoder/support/progress.hpp"

namespace pairproof {

class OutputLock {
 public:
  // Says so if it has to wait for long. Throws OutOfBudget a moment after the deadline.
  OutputLock(const fs::path& file, const Deadline& deadline, const Note& note);
  OutputLock(const OutputLock&) = delete;
  OutputLock& operator=(const OutputLock&) = delete;
  ~OutputLock();

 private:
  int file_;
};

}  // namespace pairproof
