#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/table_statement.hpp"
#include "app/cli/watchdog.hpp"
#include "app/pipeline/table_run.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"
#include "app/report/row_text.hpp"
#include "encoder/core/statement_file.hpp"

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

// What the files ask for, with the results that --claim chooses.
struct Agenda {
  std::vector<Job> jobs;
  std::deque<TableStatement> tables;
};

void choose_claims(Agenda& agenda, const std::vector<std::string>& names) {
  std::vector<std::string> known;
  for (const Job& job : agenda.jobs) std::ranges::copy(job.statement.names(), std::back_inserter(known));
  for (const TableStatement& table : agenda.tables)
    std::ranges::copy(table.claim_names(), std::back_inserter(known));
  std::set<std::string> chosen;
  for (const std::string& name : names) {
    bool is_row = false;
    for (TableStatement& table : agenda.tables) {
      if (table.choose_row(name)) is_row = true;
    }
    if (!is_row) chosen.insert(resolve_claim(name, known));
  }
  for (Job& job : agenda.jobs) {
    if (names.empty() || !chosen.empty()) job.choose(chosen);
  }
  for (TableStatement& table : agenda.tables) {
    if (names.empty()) table.choose_all();
    for (const std::string& name : chosen) table.choose_claim(name);
  }
}

// No claim is decided before every file has been read.
void read_agenda(Agenda& agenda, const Arguments& arguments, const Families& families) {
  for (const fs::path& file : statement_files(arguments)) {
    const std::string called = arguments.has("papers") ? file.filename() : file;
    const Source text = read_source(file);
    if (TableStatement::is_in(text, file)) {
      agenda.tables.emplace_back(text, file, called, families);
      continue;
    }
    const Statement statement = read_statement(text, file.parent_path(), families);
    require_claims(statement, file);
    mention_notes(*statement.subject);
    agenda.jobs.push_back({called, file.stem(), statement});
  }
  choose_claims(agenda, arguments.all("claim"));
}

void mention_skipped(const std::string& file, std::vector<std::string> names) {
  constexpr std::size_t most_named = 12;  // a split or a table may have thousands
  if (const std::size_t count = names.size(); count > most_named) {
    names.resize(most_named);
    names.back() = fmt::format("{} more", count - most_named + 1);
  }
  if (!names.empty())
    tell(fmt::format("note: {}: --claim has skipped {}", visible(file), listing(names, "and")));
}

Exit list_claims(const Arguments& arguments, const Families& families) {
  Agenda agenda;
  read_agenda(agenda, arguments, families);
  for (const Job& job : agenda.jobs) {
    for (const SharedClaim& claim : job.statement.claims) print(claim->name() + "\n");
  }
  for (const TableStatement& table : agenda.tables) table.print_names();
  return Exit::proved;
}

Exit present_proofs(const Arguments& arguments, std::vector<Job> jobs, std::vector<const RowLog*> tables) {
  for (const Job& job : jobs) mention_skipped(job.file, job.skipped());
  for (const RowLog* table : tables) mention_skipped(table->plan().file, table->plan().skipped());
  const std::string json = arguments.has("json") ? prove_json(jobs, tables) : "";
  std::erase_if(jobs, [](const Job& job) { return job.results.empty(); });
  std::erase_if(tables, [](const RowLog* table) { return table->size() == 0; });
  std::string junit;
  if (arguments.has("junit"))
    junit = jobs.empty() && tables.empty() ? error_junit(out_of_time) : prove_junit(jobs, tables);
  deliver(arguments, arguments.has("json") ? json : prove_text(jobs, tables, style_of(arguments)), junit);
  std::vector<Status> statuses;
  std::ranges::transform(jobs, std::back_inserter(statuses), &Job::status);
  bool has_bad_input = false;
  for (const RowLog* table : tables) {
    statuses.push_back(table->status());
    const std::string fault = table->bad_input();
    if (fault.empty()) continue;
    tell(fault);
    has_bad_input = true;
  }
  return has_bad_input ? Exit::bad_input : exit_of(overall(statuses));
}

Exit prove(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  if (arguments.has("list")) return list_claims(arguments, families);
  Progress progress(progress_mode(arguments));
  Run run(settings, families, progress);
  TableRun table_run(settings, families, progress);
  Agenda agenda;
  std::deque<RowLog> logs;  // one for each table
  std::atomic<bool> is_read = false;
  const auto conclude = [&] {
    std::vector<const RowLog*> tables;
    if (is_read) {
      for (RowLog& log : logs) {
        log.close();
        tables.push_back(&log);
      }
    }
    return present_proofs(arguments, run.conclude(), tables);
  };
  for (const fs::path& file : statement_files(arguments)) run.announce(file.stem());
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] {
    run.wind_up();
    table_run.wind_up();
  });
  read_agenda(agenda, arguments, families);
  for (const TableStatement& table : agenda.tables) {
    const TablePlan& plan = logs.emplace_back(table.plan()).plan();
    run.reserve(plan.name, plan.file);
  }
  for (Job& job : agenda.jobs) run.add(std::move(job));
  is_read = true;
  for (std::size_t i = 0; i < logs.size(); ++i) {
    table_run.open(logs[i].plan(), agenda.tables[i].label(), agenda.tables[i].values());
    run.withdraw(logs[i].plan().name);
  }
  run.prove();
  for (RowLog& log : logs) {
    if (log.size() > 0) table_run.decide(log.plan(), [&](const FinishedRow& row) { log.add(row); });
  }
  return watchdog.finish();
}

}  // namespace

Command prove_command() {
  return {
      "prove",
      "prove what statement files claim",
      "(FILE... | --papers) [-o DIR] [--claim NAME]...",
      "Prove or refute the claims of statement files, and have the evidence checked. With -o, the evidence\n"
      "of each FILE is kept in DIR/<its stem>. A file with the key n, or about a .g6 file of many graphs, "
      "makes\n"
      "its claims of every row of a table. --claim n7 then names a row, and n7/NAME one of its claims.\n",
      {"papers", "claim", "list", "output", "json", "junit", "engine", "lrat", "timeout", "memory",
       "save-every", "jobs", "quiet", "verbose"},
      "pairproof prove proofs/quarto-main.toml -o evidence",
      "every claim is proved",
      "a claim or step is refuted",
      true,
      prove};
}

}  // namespace pairproof::cli
