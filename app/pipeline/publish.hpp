// Puts checked evidence where the user asked for it, file by file, so that the folder stays the same folder.
//
//   1. The new files are written to a side folder, and synced. Whatever fails after that, they are not lost.
//   2. A lock is taken, on a file: over NFS, a lock on the folder itself would be local to each machine.
//   3. If the folder has evidence that no longer fits, the whole of it is copied aside, and synced.
//   4. What does not fit is removed, statement.txt is replaced, and the new files are moved in.
//
// At each moment of step 4 every file belongs to the statement beside it. So a kill there leaves at worst a
// folder that lacks some evidence, which the checker refuses and the same command completes.
#pragma once

#include "app/pipeline/job.hpp"

namespace pairproof {

// As SavedWork::with_room.
using WithRoom = std::function<void(const std::function<void()>&)>;

// Fails now, and not after hours of work, if the evidence of these claims could not be published in `folder`.
void check_can_publish(const fs::path& folder, const std::vector<std::string>& claims);

// Publishes the statement of each job and its checked results, even if there are none. Earlier evidence that
// still fits stays. A job whose game was not read in time gets a statement that does not verify, since the one
// that is there may no longer be the user's. Throws OutOfBudget if the lock is not free by the deadline.
void publish(const fs::path& output, const std::vector<Job>& jobs, const Deadline& deadline, const Note& note,
             const WithRoom& with_room);

}  // namespace pairproof
