#include "app/pipeline/evidence_reader.hpp"

#include <algorithm>

#include "app/pipeline/checker_process.hpp"
#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

bool has_statement(const fs::path& root) {
  const fs::recursive_directory_iterator entries(root, fs::directory_options::follow_directory_symlink);
  return std::any_of(begin(entries), end(entries),
                     [](const auto& entry) { return entry.path().filename() == "statement.txt"; });
}

}  // namespace

std::vector<Job> read_checked_evidence(const fs::path& root, const Families& families, std::size_t jobs,
                                       const Deadline& deadline) {
  if (!fs::is_directory(root)) throw InputError({root.string()}, "there is no such folder");
  if (!has_statement(root))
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
