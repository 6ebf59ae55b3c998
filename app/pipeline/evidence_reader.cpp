#include "app/pipeline/evidence_reader.hpp"

#include <algorithm>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/own_files.hpp"
#include "app/pipeline/table_folder.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

// Of the evidence under `root`. Each statement has its real path, and each result the folder that was checked.
std::vector<CheckedFolder> check_current(const fs::path& root, const Families& families, CurrentView& current,
                                         const std::vector<std::string>& names, std::size_t jobs,
                                         const Deadline& deadline) {
  const fs::path view = fs::absolute(current.of(root, families));
  try {
    std::vector<CheckedFolder> folders = run_checker(view, names, jobs, deadline);
    for (CheckedFolder& folder : folders)
      folder.statement_file = fs::absolute(root) / folder.statement_file.lexically_relative(view);
    return folders;
  } catch (const ToolError& error) {
    if (view == fs::absolute(root)) throw;
    throw ToolError(boost::replace_all_copy(std::string(error.what()), view.string(), visible(root.string())));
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
  std::vector<fs::path> found;
  for (const fs::path& file : files_under(root)) {
    if (file.filename() == "statement.txt") found.push_back(file.parent_path());
  }
  if (found.empty())
    throw InputError({root.string()}, "there is no evidence here; write some with pairproof prove -o");
  std::ranges::sort(found);
  return found;
}

std::vector<Job> read_checked_evidence(const fs::path& root, const Families& families, CurrentView& current,
                                       std::size_t jobs, const Deadline& deadline) {
  std::set<fs::path> tables{root};  // perhaps
  for (const fs::path& folder : evidence_folders(root)) {
    if (folder != root) tables.insert({folder, folder.parent_path()});
  }
  for (const fs::path& folder : tables) require_claimed_rows(folder);
  std::vector<Job> checked;
  for (const CheckedFolder& folder : check_current(root, families, current, {}, jobs, deadline)) {
    Job& job = checked.emplace_back(job_of(folder, families, {}));
    const fs::path path = folder.statement_file.parent_path();
    if (!fs::equivalent(path, root) && table_label_in(path.parent_path())) job.n = row_number(job.name);
    for (Result& result : job.results) {
      const fs::path certificate = result.checked.value().folder / (result.claim->name() + ".cert");
      const bool has_certificate = !is_conclusion(result) && fs::exists(certificate);
      if (has_certificate &&
          !fs::equivalent(certificate, folder.statement_file.parent_path() / certificate.filename()))
        job.needs_upgrade = true;
      // A report has no pictures of the rows of a table.
      result.finding =
          has_certificate && !job.n ? read_certificate(*result.claim, certificate) : Finding{result.verdict()};
    }
  }
  return checked;
}

Job check_folder(const fs::path& folder, const Families& families, CurrentView& current,
                 const std::vector<std::string>& names, std::size_t jobs) {
  for (const CheckedFolder& checked : check_current(folder, families, current, names, jobs, {})) {
    if (fs::equivalent(checked.statement_file.parent_path(), folder))
      return job_of(checked, families, {names.begin(), names.end()});
  }
  throw ToolError("the checker said nothing of " + folder.string());
}

}  // namespace pairproof
