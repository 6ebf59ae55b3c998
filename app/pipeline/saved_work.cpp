#include "app/pipeline/saved_work.hpp"

#include <algorithm>

#include "app/pipeline/publish.hpp"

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
  return output_ && shelf(job, claim)->distrust();
}

void SavedWork::clear(const std::string& job, const std::string& claim) {
  if (output_) shelf(job, claim)->clear();
}

void SavedWork::mention() {
  const std::lock_guard lock(mutex_);
  if (std::ranges::none_of(shelves_, [](const auto& entry) { return entry.second.has_saved(); })) return;
  progress_.finish();
  settings_.note(fmt::format("the search is saved in {}, and the same command goes on from there{}",
                             settings_.folder.string(), ""));
}

}  // namespace pairproof
