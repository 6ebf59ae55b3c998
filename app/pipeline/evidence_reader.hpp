// Results from evidence that an earlier run wrote.
#pragma once

#include "app/pipeline/job.hpp"
#include "app/pipeline/upgrade.hpp"

namespace pairproof {

// Those under `root`, which may be one itself. Throws InputError if there are none.
std::vector<fs::path> evidence_folders(const fs::path& root);

// Has all the evidence under `root` checked, and returns one job for each folder, with its path as `file`.
// Certificates that need an upgrade get it in `current`, which must outlive the jobs.
std::vector<Job> read_checked_evidence(const fs::path& root, const Families& families, CurrentView& current,
                                       std::size_t jobs, const Deadline& deadline);
// The same for one folder, and for the claims of `names` unless there are none. The results have no findings.
Job check_folder(const fs::path& folder, const Families& families, CurrentView& current,
                 const std::vector<std::string>& names, std::size_t jobs);

}  // namespace pairproof
