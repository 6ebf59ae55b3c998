// What a run with -o leaves for the next, and takes over from the last: the journals of its long searches, and
// the certificates of subgames. Any thread may use it. None of it is believed, since all that comes of it goes
// to the checker.
#pragma once

#include <optional>

#include "app/pipeline/job.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof {

class SavedWork {
 public:
  // Without an output folder it does nothing.
  SavedWork(std::optional<fs::path> output, double save_seconds, Progress& progress);

  // The journals of a claim of the job with that name; null if nothing is saved.
  JournalShelf* shelf(const std::string& job, const std::string& claim);
  // Keeps the next try at that claim from using what earlier runs left. Returns whether the last try did.
  bool distrust(const std::string& job, const std::string& claim);
  // The published certificate of a part of a split claim, if there is one. It is then kept as the file `copy`.
  std::optional<Finding> reuse(const Job& job, const Claim& claim, const fs::path& copy);
  // Removes the journals that no later run will need, now that these jobs are published.
  void clear_published(const std::vector<Job>& jobs);

  // At the end of a run: tells the user of any journals that are left.
  void mention();

 private:
  std::optional<fs::path> output_;
  Progress& progress_;
  JournalSettings settings_;
  std::mutex mutex_;
  using Key = std::pair<std::string, std::string>;  // the names of a job and a claim
  std::map<Key, JournalShelf> shelves_;
  std::set<Key> reused_, distrusted_;
};

}  // namespace pairproof
