// The temporary folders of a run. Each check gets a fresh one, which then never changes, so that the files that
// are published are the very ones that the checker saw.
#pragma once

#include <atomic>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/job.hpp"

namespace pairproof {

// Writes the statement and the evidence of these results into `folder`. Their formulas are in `workshop`.
void stage_evidence(const Statement& statement, const std::vector<Result*>& results, const fs::path& workshop,
                    const fs::path& folder);
// Gives each result the checker's word. Throws ToolError if that is not what was found.
void confirm_results(const CheckedFolder& checked, const std::vector<Result*>& results);

class Staging {
 public:
  // Where the engines of the job called `name` put their formulas.
  [[nodiscard]] fs::path workshop(const std::string& name) const { return scratch_.path() / "work" / name; }

  // An empty one, for one check.
  fs::path fresh_folder();

  // Has results that were decided checked, and confirms them. If a budget runs out, their remarks say so, and
  // nothing is returned. Throws ToolError if the checker does not agree.
  std::optional<CheckedFolder> check(const std::string& name, const Statement& statement,
                                     const std::vector<Result*>& results, std::size_t jobs,
                                     const Deadline& deadline);

  void remove() { scratch_.remove(); }

 private:
  ScratchFolder scratch_;
  std::atomic<std::size_t> checks_ = 0;
};

}  // namespace pairproof
