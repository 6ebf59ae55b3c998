// Puts checked evidence where the user asked for it.
//
// The new state of a folder is built beside it, in .pairproof-unfinished, which the checker skips, and is
// then swapped in by one system call. A lock on a file in the output folder keeps two runs apart, also
// over NFS, where a lock on the folder itself would be local to each machine.
#pragma once

#include "app/pipeline/job.hpp"

namespace pairproof {

// In the output folder: where long searches are saved. The checker finds no evidence in it.
inline constexpr const char* searches_folder = ".pairproof-searches";

// Whether pairproof itself uses this name in the output folder.
bool is_reserved(const std::string& name);

// Fails now, and not after hours of work, if nothing can be published as `output`/`name`.
void check_can_publish(const fs::path& output, const std::string& name);

// Publishes the checked results of each job. It replaces the evidence of another statement, and adds to that of
// the same one. An extra replaces only a file that starts with the same line. All other files are kept.
void publish(const fs::path& output, const std::vector<Job>& jobs);

}  // namespace pairproof
