#include "app/pipeline/evidence_reader.hpp"

#include <algorithm>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/own_files.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

// `seen` ends a loop of links.
void add_evidence_folders(const fs::path& folder, std::set<fs::path>& seen, std::vector<fs::path>& found) {
  if (!seen.insert(fs::canonical(folder)).second) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code dangling;
    if (entry.path().filename() == "statement.txt") found.push_back(folder);
    if (entry.is_directory(dangling) && !is_reserved(entry.path().filename()))
      add_evidence_folders(entry, seen, found);
  }
}

// With what the checker said of the claims that `names` chooses, and no findings.
Job job_of(const CheckedFolder& folder, const Families& families, const std::set<std::string>& names) {
  const fs::path path = folder.statement_file.parent_path();
  Source text{read_file(folder.statement_file, no_limit), {folder.statement_file.string(), 1}};
  if (fs::is_regular_file(path / labels_file)) text.text += read_file(path / labels_file, no_limit);
  Job job{fs::proximate(path).string(),
          fs::canonical(path).filename().string(),
          read_statement_text(text, families),
          {},
          folder.words};
  job.choose(names);
  for (Result& result : job.results) result.checked = folder.confirmation(result.claim->name());
  return job;
}

}  // namespace

std::vector<fs::path> evidence_folders(const fs::path& root) {
  if (!fs::is_directory(root)) throw InputError({root.string()}, "there is no such folder");
  std::set<fs::path> seen;
  std::vector<fs::path> found;
  add_evidence_folders(root, seen, found);
  if (found.empty())
    throw InputError({root.string()}, "there is no evidence here; write some with pairproof prove -o");
  std::ranges::sort(found);
  return found;
}

std::vector<Job> read_checked_evidence(const fs::path& root, const Families& families, std::size_t jobs,
                                       const Deadline& deadline) {
  evidence_folders(root);
  std::vector<Job> checked;
  for (const CheckedFolder& folder : run_checker(root, {}, jobs, deadline)) {
    for (Result& result : checked.emplace_back(job_of(folder, families, {})).results) {
      const fs::path certificate = folder.statement_file.parent_path() / (result.claim->name() + ".cert");
      const bool has_certificate = !is_conclusion(result) && fs::exists(certificate);
      result.finding =
          has_certificate ? read_certificate(*result.claim, certificate) : Finding{result.verdict()};
    }
  }
  return checked;
}

Job check_folder(const fs::path& folder, const Families& families, const std::vector<std::string>& names,
                 std::size_t jobs) {
  for (const CheckedFolder& checked : run_checker(folder, names, jobs, {})) {
    if (fs::equivalent(checked.statement_file.parent_path(), folder))
      return job_of(checked, families, {names.begin(), names.end()});
  }
  throw ToolError("the checker said nothing of " + folder.string());
}

}  // namespace pairproof
