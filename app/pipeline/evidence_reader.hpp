// Results from evidence that an earlier run wrote.
#pragma once

#include "app/pipeline/run.hpp"

namespace pairproof {

// Has all the evidence under `root` checked, and returns one job for each folder, with its path as `file`.
std::vector<Job> read_checked_evidence(const fs::path& root, std::size_t jobs, const Deadline& deadline);

}  // namespace pairproof
