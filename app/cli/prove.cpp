#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/watchdog.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"

namespace pairproof::cli {
namespace {

std::vector<fs::path> statement_files(const Arguments& arguments) {
  const bool bundled = arguments.has("papers");
  if (bundled && !arguments.operands.empty())
    throw InputError({"--papers"}, "give this or statement files, but not both");
  if (!bundled && arguments.operands.empty())
    throw InputError({"usage"}, "prove needs a statement file; for the bundled papers, add --papers");
  std::vector<fs::path> files =
      bundled ? bundled_papers() : std::vector<fs::path>(arguments.operands.begin(), arguments.operands.end());
  if (files.empty())
    throw ToolError("the bundled papers are not in share/pairproof/proofs, beside the folder of this program");
  return files;
}

// With the results that --claim chooses. No claim is decided before every file has been read.
std::vector<Job> read_jobs(const Arguments& arguments, const Families& families) {
  std::vector<Job> jobs;
  std::vector<std::string> known;
  for (const fs::path& file : statement_files(arguments)) {
    jobs.push_back(
        {arguments.has("papers") ? file.filename() : file, file.stem(), read_claims(file, families)});
    mention_notes(*jobs.back().statement.subject);
    std::ranges::copy(jobs.back().statement.names(), std::back_inserter(known));
  }
  std::set<std::string> chosen;
  for (const std::string& name : arguments.all("claim")) chosen.insert(resolve_claim(name, known));
  for (Job& job : jobs) job.choose(chosen);
  return jobs;
}

void mention_skipped(const std::vector<Job>& jobs) {
  constexpr std::size_t most_named = 12;  // a split may have thousands
  for (const Job& job : jobs) {
    std::vector<std::string> names = job.skipped();
    if (const std::size_t count = names.size(); count > most_named) {
      names.resize(most_named);
      names.back() = fmt::format("{} more", count - most_named + 1);
    }
    if (!names.empty())
      tell(fmt::format("note: {}: --claim has skipped {}", visible(job.file), listing(names, "and")));
  }
}

Exit list_claims(const Arguments& arguments, const Families& families) {
  for (const Job& job : read_jobs(arguments, families)) {
    for (const SharedClaim& claim : job.statement.claims) print(claim->name() + "\n");
  }
  return Exit::proved;
}

Exit prove(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  if (arguments.has("list")) return list_claims(arguments, families);
  Progress progress(progress_mode(arguments));
  Run run(settings, families, progress);
  const auto conclude = [&] {
    std::vector<Job> jobs = run.conclude();
    mention_skipped(jobs);
    const std::string json = prove_json(jobs);
    std::erase_if(jobs, [](const Job& job) { return job.results.empty(); });
    const std::string junit = jobs.empty() ? error_junit(out_of_time) : prove_junit(jobs);
    deliver(arguments, arguments.has("json") ? json : prove_text(jobs, style_of(arguments)), junit);
    return exit_of(status_of(jobs));
  };
  for (const fs::path& file : statement_files(arguments)) run.announce(file.stem());
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { run.wind_up(); });
  for (Job& job : read_jobs(arguments, families)) run.add(std::move(job));
  run.prove();
  return watchdog.finish();
}

}  // namespace

Command prove_command() {
  return {
      "prove",
      "prove what statement files claim",
      "(FILE... | --papers) [-o DIR] [--claim NAME]...",
      "Prove or refute the claims of statement files, and have the evidence checked. With -o, the evidence\n"
      "of each FILE is kept in DIR/<its stem>.\n",
      {"papers", "claim", "list", "output", "json", "junit", "engine", "lrat", "timeout", "memory",
       "save-every", "jobs", "quiet", "verbose"},
      "pairproof prove proofs/quarto-main.toml -o evidence",
      "every claim is proved",
      "a claim or step is refuted",
      true,
      prove};
}

}  // namespace pairproof::cli
