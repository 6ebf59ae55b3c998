#include "app/pipeline/staging.hpp"

#include <utility>

#include "encoder/core/evidence_format.hpp"

namespace pairproof {
namespace {

void stage(const Subject& subject, const Result& result, const fs::path& workshop, const fs::path& folder) {
  const std::string& name = result.claim->name();
  for (const char* extension : formula_extensions) {
    if (fs::exists(workshop / (name + extension)))
      link_or_copy(workshop / (name + extension), folder / (name + extension));
  }
  if (!result.finding.certificate) return;
  OutputFile file(folder / (name + ".cert"));
  write_certificate([&](std::string_view text) { file.write(text); }, subject, *result.claim, result.finding);
  file.close();
}

}  // namespace

void stage_evidence(const Statement& statement, const std::vector<Result*>& results, const fs::path& workshop,
                    const fs::path& folder) {
  SingleProofs single_proofs;
  for (const Result* result : results) {
    stage(*statement.subject, *result, workshop, folder);
    record_proofs(single_proofs, *result);
  }
  write_file(folder / "statement.txt", statement_text(statement, single_proofs));
}

void confirm_results(const CheckedFolder& checked, const std::vector<Result*>& results) {
  for (Result* result : results) {
    result->checked = checked.confirmation(result->claim->name());
    if (result->verdict() != result->finding.verdict)
      throw ToolError("the checker did not confirm " + result->claim->name());
    if (const auto earlier = std::exchange(result->finding.earlier, std::nullopt)) {
      result->finding.shown = read_certificate(*result->claim, earlier->file).shown;
      if (earlier->read) earlier->read(earlier->file, result->verdict());
    }
  }
}

fs::path Staging::fresh_folder() {
  fs::path folder = scratch_.path() / fmt::format("check-{}", ++checks_);
  fs::create_directory(folder);
  return folder;
}

std::optional<CheckedFolder> Staging::check(const std::string& name, const Statement& statement,
                                            const std::vector<Result*>& results, std::size_t jobs,
                                            const Deadline& deadline) {
  const Stopwatch watch;
  const fs::path folder = fresh_folder();
  std::vector<std::string> names;
  names.reserve(results.size());
  for (const Result* result : results) names.push_back(result->claim->name());
  try {
    stage_evidence(statement, results, workshop(name), folder);
  } catch (const DiskFull&) {
    fs::remove_all(folder);  // to leave room for another try
    throw;
  }

  CheckedFolder checked;
  try {
    checked = run_checker(folder, names, jobs, deadline).front();
  } catch (const OutOfBudget& error) {
    for (Result* result : results) result->finding.remark = error.what();
    return std::nullopt;
  }
  confirm_results(checked, results);
  if (results.size() == 1) results[0]->finding.effort.seconds += watch.seconds();
  return checked;
}

}  // namespace pairproof
