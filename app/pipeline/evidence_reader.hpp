// Results from evidence that an earlier run wrote.
#pragma once

#include "app/pipeline/job.hpp"
#include "encoder/core/family.hpp"

namespace pairproof {

// Has all the evidence under `root` checked, and returns one job for each folder, with its path as `file`.
std::vector<Job> read_checked_evidence(const fs::path& root, const Families& families, std::size_t jobs,
                                       const Deadline& deadline);

}  // namespace pairproof
