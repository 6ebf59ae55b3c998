// Evidence that is not in its place: an evidence folder as it was before a run took something out of it, or
// results that a run could not publish. Each is a folder in DIR/.pairproof-set-aside, which the checker counts
// only if it is asked to check that very folder. pairproof never deletes one, and may take a proof from it.
#pragma once

#include <vector>

#include "encoder/support/files.hpp"

namespace pairproof {

// A new, empty one, for what belongs in the evidence folder `folder`. `age` is "old" or "new".
fs::path make_side_folder(const fs::path& folder, const char* age);

// Copies these files of `folder` to a side folder and syncs them, unless one has them all. Returns that folder.
fs::path set_aside(const fs::path& folder, const std::vector<fs::path>& files);

// Those that came from `folder`, or were meant for it.
std::vector<fs::path> side_folders(const fs::path& folder);

}  // namespace pairproof
