#include "app/pipeline/saved_work.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/own_files.hpp"
#include "app/pipeline/set_aside.hpp"
#include "app/pipeline/upgrade.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

// Returns whether that worked. Another run may be replacing the file just now.
bool borrow(const fs::path& file, const fs::path& workshop) {
  const fs::path copy = workshop / file.filename();
  fs::remove(copy);
  std::error_code error;
  if (!fs::is_symlink(file)) fs::create_hard_link(file, copy, error);
  return fs::exists(copy) || fs::copy_file(file, copy, error);
}

std::optional<Finding> certificate_in(const fs::path& folder, const Subject& subject, const SharedClaim& claim,
                                      const Families& families, const Context& context) {
  const std::string name = claim->name() + ".cert";
  if (!finding_in(folder / name, subject, *claim) || !borrow(folder / name, context.folder))
    return std::nullopt;
  try {
    if (const auto text = upgraded(context.folder / name, families)) replace_file(context.folder / name, *text);
  } catch (const Rejected&) {
    return std::nullopt;
  }
  std::optional<Finding> finding = finding_in(context.folder / name, subject, *claim);
  if (finding) finding->earlier = {context.folder / name};
  return finding;
}

std::optional<Finding> refutation_in(const fs::path& folder, const Claim& claim, const Context& context) {
  const std::optional<Verdict> verdict = claim.shown_by_refutation();
  if (!verdict || !is_formula_of(folder / (claim.name() + ".cnf"), claim)) return std::nullopt;
  for (const std::string extension : formula_extensions) {
    if (extension == ".lrat" && !context.lrat) continue;
    if (!borrow(folder / (claim.name() + extension), context.folder)) {
      remove_formula(claim.name(), context);
      return std::nullopt;
    }
  }
  return Finding{*verdict};
}

// Of the nearest folder that exists.
dev_t disk_of(const fs::path& path) {
  struct stat status {};
  for (fs::path at = fs::absolute(path); stat(at.c_str(), &status) != 0 && at.has_relative_path();)
    at = at.parent_path();
  return status.st_dev;
}

}  // namespace

SavedWork::SavedWork(std::optional<fs::path> output, double save_seconds, const Families& families,
                     Progress& progress)
    : output_(std::move(output)),
      families_(families),
      progress_(progress),
      settings_{output_.value_or("") / searches_folder, PAIRPROOF_VERSION, save_seconds,
                [&progress](const std::string& text) { progress.note(text); }} {}

JournalShelf* SavedWork::shelf(const std::string& job, const std::string& claim) {
  if (!output_) return nullptr;
  const std::lock_guard lock(mutex_);
  return &shelves_.try_emplace({job, claim}, settings_).first->second;
}

std::optional<Finding> SavedWork::reuse(const std::string& job, const Subject& subject,
                                        const SharedClaim& claim, const Context& context) {
  if (!output_ || !claim->reuses_evidence()) return std::nullopt;
  const Key key{job, claim->name()};
  std::vector<fs::path> folders = side_folders(*output_ / job);
  folders.insert(folders.begin(), *output_ / job);
  // A row of a table is called TABLE/ROW, and is set aside with its table.
  if (const fs::path row = job; row.has_parent_path()) {
    for (const fs::path& side : side_folders(*output_ / row.parent_path()))
      folders.push_back(side / row.filename());
  }
  for (const fs::path& folder : folders) {
    if (const std::lock_guard lock(mutex_); spoilt_[key].contains(folder)) continue;
    std::optional<Finding> finding = certificate_in(folder, subject, claim, families_, context);
    if (!finding) finding = refutation_in(folder, *claim, context);
    if (!finding) continue;
    context.report(fmt::format("{}: taking {} from {}", job, claim->name(), folder.string()));
    const std::lock_guard lock(mutex_);
    reused_[key] = folder;
    return finding;
  }
  return std::nullopt;
}

bool SavedWork::distrust(const std::string& job, const std::string& claim) {
  if (!output_) return false;
  if (shelf(job, claim)->distrust()) return true;
  const std::lock_guard lock(mutex_);
  const auto source = reused_.extract({job, claim});
  if (!source) return false;
  spoilt_[source.key()].insert(source.mapped());
  progress_.note(fmt::format("{}: the checker rejects the evidence of {}, so it is made anew",
                             visible(source.mapped().string()), claim));
  return true;
}

// Two claims may share a journal, so it stays while any is unknown, unless it is a subgame's.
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

void SavedWork::with_room(const std::function<void()>& work) {
  for (;;) {
    try {
      return work();
    } catch (const DiskFull& error) {
      if (!remove_a_journal(error.path)) throw;
    } catch (const fs::filesystem_error& error) {
      if (!means_disk_full(error.code().value()) || !remove_a_journal(path_at_fault(error))) throw;
    }
  }
}

// The one that was written last, which is most likely of a search that has just been finished.
bool SavedWork::remove_a_journal(const fs::path& full) {
  if (!output_ || disk_of(full) != disk_of(settings_.folder)) return false;
  const std::lock_guard lock(mutex_);
  std::map<fs::file_time_type, fs::path> journals;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(settings_.folder, error)) {
    if (is_journal(entry)) journals[entry.last_write_time(error)] = entry;
  }
  if (journals.empty()) return false;
  const fs::path journal = journals.rbegin()->second;
  fs::resize_file(journal, 0, error);  // since a search may have it open
  progress_.note(visible(journal.string()) + ": the disk is full, so this saved search gives way");
  return fs::remove(journal, error);
}

void SavedWork::mention() {
  const std::lock_guard lock(mutex_);
  if (std::ranges::none_of(shelves_, [](const auto& entry) { return entry.second.has_saved(); })) return;
  progress_.finish();
  progress_.note(
      fmt::format("the search is saved in {}, and the same command goes on from there, also with another "
                  "--timeout, --memory or -j",
                  visible(settings_.folder.string())));
}

}  // namespace pairproof
