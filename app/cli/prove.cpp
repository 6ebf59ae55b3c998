#include <algorithm>

#include "app/cli/command.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"

namespace pairproof::cli {
namespace {

Exit prove(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  const bool bundled = arguments.operands.empty();
  const std::vector<fs::path> files =
      bundled ? bundled_papers() : std::vector<fs::path>(arguments.operands.begin(), arguments.operands.end());
  if (files.empty())
    throw ToolError("the bundled papers are not in share/pairproof/proofs, beside the folder of this program");

  std::vector<Statement> statements;
  std::vector<std::string> known;
  for (const fs::path& file : files) {
    const Statement& statement = statements.emplace_back(read_claims(file, families));
    mention_notes(*statement.subject);
    std::ranges::copy(statement.names(), std::back_inserter(known));
  }
  if (arguments.has("list")) {
    for (const Statement& statement : statements) {
      for (const SharedClaim& claim : statement.claims) print(claim->name() + "\n");
    }
    return Exit::proved;
  }
  std::set<std::string> chosen;
  for (const std::string& name : arguments.all("claim")) chosen.insert(resolve_claim(name, known));

  Progress progress(progress_mode(arguments));
  Run run(settings, progress);
  for (std::size_t i = 0; i < files.size(); ++i) {
    run.add(std::move(statements[i]), (bundled ? files[i].filename() : files[i]).string(),
            files[i].stem().string())
        .choose(chosen);
  }
  std::vector<Job> jobs = run.finish();
  std::erase_if(jobs, [](const Job& job) { return job.results.empty(); });
  deliver(arguments, arguments.has("json") ? prove_json(jobs) : prove_text(jobs, style_of(arguments)),
          prove_junit(jobs));
  return exit_of(status_of(jobs));
}

}  // namespace

Command prove_command() {
  return {
      "prove",
      "prove what statement files claim",
      "[FILE...] [-o DIR] [--claim NAME]...",
      "Prove or refute the claims of statement files, and have the evidence checked. Without a FILE, prove\n"
      "the bundled papers. With -o, the evidence of each FILE is kept in DIR/<its stem>.\n",
      {"claim", "list", "output", "json", "junit", "lrat", "timeout", "jobs", "quiet", "verbose"},
      "pairproof prove proofs/quarto-main.toml -o evidence",
      "every claim is proved",
      "a claim or step is refuted",
      true,
      prove};
}

}  // namespace pairproof::cli
