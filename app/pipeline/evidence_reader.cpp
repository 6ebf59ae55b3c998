#include "app/pipeline/evidence_reader.hpp"

#include "app/pipeline/checker_process.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

// `seen` ends a loop of links.
bool has_statement(const fs::path& folder, std::set<fs::path>& seen) {
  if (!seen.insert(fs::canonical(folder)).second) return false;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code dangling;
    if (entry.path().filename() == "statement.txt") return true;
    if (entry.is_directory(dangling) && has_statement(entry, seen)) return true;
  }
  return false;
}

}  // namespace

std::vector<Job> read_checked_evidence(const fs::path& root, const Families& families, std::size_t jobs,
                                       const Deadline& deadline) {
  if (!fs::is_directory(root)) throw InputError({root.string()}, "there is no such folder");
  if (std::set<fs::path> seen; !has_statement(root, seen))
    throw InputError({root.string()}, "there is no evidence here; write some with pairproof prove -o");
  std::vector<Job> checked;
  for (const CheckedFolder& folder : run_checker(root, {}, jobs, deadline)) {
    const fs::path path = folder.statement_file.parent_path();
    const Source text{read_file(folder.statement_file, ~std::size_t{0}), {folder.statement_file.string(), 1}};
    Job& job = checked.emplace_back(Job{fs::proximate(path).string(),
                                        fs::canonical(path).filename().string(),
                                        read_statement_text(text, families),
                                        {},
                                        folder.words});
    job.choose();
    for (Result& result : job.results) {
      result.checked = folder.confirmation(result.claim->name());
      const fs::path certificate = path / (result.claim->name() + ".cert");
      const bool has_certificate = !is_conclusion(result) && fs::exists(certificate);
      result.finding =
          has_certificate ? read_certificate(*result.claim, certificate) : Finding{result.verdict()};
    }
  }
  return checked;
}

}  // namespace pairproof
