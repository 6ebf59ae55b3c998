#include "app/pipeline/saved_work.hpp"

#include <algorithm>

#include "app/pipeline/publish.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {

SavedWork::SavedWork(std::optional<fs::path> output, double save_seconds, Progress& progress)
    : output_(std::move(output)),
      progress_(progress),
      settings_{output_.value_or("") / searches_folder, PAIRPROOF_VERSION, save_seconds,
                [&progress](const std::string& text) { progress.note("pairproof: note: " + text); }} {}

JournalShelf* SavedWork::shelf(const std::string& job, const std::string& claim) {
  if (!output_) return nullptr;
  const std::lock_guard lock(mutex_);
  return &shelves_.try_emplace({job, claim}, settings_).first->second;
}

bool SavedWork::distrust(const std::string& job, const std::string& claim) {
  if (!output_) return false;
  if (shelf(job, claim)->distrust()) return true;
  const std::lock_guard lock(mutex_);
  if (reused_.erase({job, claim}) == 0) return false;
  distrusted_.insert({job, claim});
  settings_.note((*output_ / job / claim).string() + ".cert: the checker rejects it, so it is made anew");
  return true;
}

std::optional<Finding> SavedWork::reuse(const Job& job, const Claim& claim, const fs::path& copy) {
  const Key key{job.name, claim.name()};
  if (const std::lock_guard lock(mutex_); !output_ || distrusted_.contains(key)) return std::nullopt;
  const fs::path published = *output_ / job.name / (claim.name() + ".cert");
  std::error_code error;  // such as when another run swaps the folder just now
  if (!fs::is_regular_file(fs::symlink_status(published, error))) return std::nullopt;
  fs::create_hard_link(published, copy, error);
  if (error && !fs::copy_file(published, copy, error)) return std::nullopt;
  std::optional<Finding> finding = finding_in(copy, *job.statement.subject, claim);
  const std::lock_guard lock(mutex_);
  if (finding) reused_.insert(key);
  return finding;
}

// A run that is repeated decides each claim again, unless it is a subgame. So as long as anything is unknown,
// the journals of the other claims stay, and spare it their searches.
void SavedWork::clear_published(const std::vector<Job>& jobs) {
  if (!output_) return;
  const bool is_done = std::ranges::all_of(jobs, &Job::is_decided);
  for (const Job& job : jobs) {
    for (const Result& result : job.results) {
      if (is_done || (result.checked && result.claim->split_claim() != nullptr))
        shelf(job.name, result.claim->name())->clear();
    }
  }
}

void SavedWork::mention() {
  const std::lock_guard lock(mutex_);
  if (std::ranges::none_of(shelves_, [](const auto& entry) { return entry.second.has_saved(); })) return;
  progress_.finish();
  settings_.note(
      fmt::format("the search is saved in {}, and the same command goes on from there, also with another "
                  "--timeout, --memory or -j",
                  settings_.folder.string()));
}

}  // namespace pairproof
