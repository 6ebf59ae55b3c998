// What a run with -o leaves for the next, and takes over from the last: the journals of its long searches. Any
// thread may use it. None of it is believed, since all that comes of it goes to the checker.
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
  void clear(const std::string& job, const std::string& claim);

  // At the end of a run: tells the user of any journals that are left.
  void mention();

 private:
  std::optional<fs::path> output_;
  Progress& progress_;
  JournalSettings settings_;
  std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, JournalShelf> shelves_;
};

}  // namespace pairproof
