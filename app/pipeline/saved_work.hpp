// What a run with -o leaves for the next, and takes over from the last: the journals of its long searches, and
// the evidence that they led to. Any thread may use it. None of it is believed, since all that comes of it goes
// to the checker.
#pragma once

#include <optional>

#include "app/pipeline/job.hpp"
#include "encoder/core/family.hpp"
#include "encoder/support/journal.hpp"

namespace pairproof {

class SavedWork {
 public:
  // Without an output folder it does nothing.
  SavedWork(std::optional<fs::path> output, double save_seconds, const Families& families, Progress& progress);

  // The journals of a claim of the job with that name; null if nothing is saved.
  JournalShelf* shelf(const std::string& job, const std::string& claim);
  // Evidence that an earlier run has published or set aside, if the claim has use for any. Its files are then
  // kept in the context's folder.
  std::optional<Finding> reuse(const std::string& job, const Subject& subject, const SharedClaim& claim,
                               const Context& context);
  // Keeps the next try at that claim from using what earlier runs left. Returns whether the last try did.
  bool distrust(const std::string& job, const std::string& claim);
  // Removes the journals that no later run will need, now that these jobs are published.
  void clear_published(const std::vector<Job>& jobs);

  // Does the work. Each time that it fails for lack of space, a journal on that disk goes, and it starts again.
  void with_room(const std::function<void()>& work);

  // At the end of a run: tells the user of any journals that are left.
  void mention();

 private:
  bool remove_a_journal(const fs::path& full);

  std::optional<fs::path> output_;
  const Families& families_;
  Progress& progress_;
  JournalSettings settings_;
  std::mutex mutex_;
  using Key = std::pair<std::string, std::string>;  // the names of a job and a claim
  std::map<Key, JournalShelf> shelves_;
  std::map<Key, fs::path> reused_;            // the folder that the evidence came from
  std::map<Key, std::set<fs::path>> spoilt_;  // those whose evidence was rejected
};

}  // namespace pairproof
