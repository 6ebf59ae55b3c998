#include "app/cli/find_table.hpp"

#include "app/cli/surveys.hpp"
#include "app/cli/watchdog.hpp"
#include "app/pipeline/table_run.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"
#include "app/report/row_text.hpp"

namespace pairproof::cli {
namespace {

NamePattern pattern_of(const Arguments& arguments) { return NamePattern({arguments.required("game"), {}}); }

RowValues chosen_rows(const Arguments& arguments, const RowValues& all) {
  std::set<std::size_t> chosen;
  for (const std::string& typed : arguments.all("claim")) {
    const std::string name = boost::to_lower_copy(one_line(typed));
    const std::optional<std::size_t> n = row_number(is_number(name) ? "n" + name : name);
    if (!n || !all.contains(*n)) {
      throw InputError({"--claim"}, "no row is called {}; they are called as {}, for n = {}", cite(typed),
                       row_name(all.at(0)), all.text());
    }
    chosen.insert(*n);
  }
  return chosen.empty() ? all : RowValues(chosen);
}

TablePlan plan_of(const Arguments& arguments, const Families& families) {
  const std::optional<Source> values =
      arguments.has("n") ? std::optional(arguments.required("n")) : std::nullopt;
  TablePlan plan{"find", "find"};
  plan.source = std::make_shared<RowSource>(pattern_of(arguments), values, "--n 3..9");
  plan.chosen = chosen_rows(arguments, plan.source->values());
  plan.counts_stones = arguments.has("fewest");
  plan.read = [&arguments, &families](std::size_t /*n*/, const GameName& name) {
    GameOption game = read_game_option(name, arguments, families);
    SurveyRequest request = survey_request("find", arguments, families);
    request.is_brief = true;
    return RowTask{{}, read_survey(*game.subject, request), std::move(game.vocabulary.claims)};
  };
  std::shared_ptr<Survey> sample;
  plan.source->try_out(plan.chosen, [&](const GameName& name) { sample = plan.read(0, name).survey; });
  mention_notes(*sample->subject());
  return plan;
}

// The values of n are no part of it, so that runs with other values add up.
TableLabel label_of(const Arguments& arguments, const RowSource& source) {
  std::string options;
  for (const char* option : {"ordinary", "moves", "first", "maker", "breaker", "bias", "fewest"}) {
    if (arguments.has(option)) options += fmt::format(" --{} {}", option, arguments.all(option).at(0));
  }
  return {"find", source.name(), options, source.graph_count(), source.input_checksum()};
}

// How the rows fail --expect; nothing if they do not.
std::string complaint_about(const RowLog& log, const std::optional<std::string>& expected) {
  if (!expected) return "";
  const std::size_t others =
      log.size() - log.count(*expected) - log.count(unknown_verdict) - log.count(bad_input_verdict);
  for (std::size_t index = 0; others > 0; ++index) {
    const LoggedRow row = log.at(index);
    if (!row.has_verdict() || row.verdict == *expected) continue;
    return fmt::format("expected {}, but the verdict is {} for n = {}{}", *expected, row.verdict, row.row.n,
                       others == 1 ? "" : ", and differs in " + counted(others - 1, "more row"));
  }
  return "";
}

Exit present_table(const Arguments& arguments, const RowLog& log) {
  const std::optional<std::string> expected = expectation_of(arguments);
  const bool is_json = arguments.has("json");
  const Sink out = [](std::string_view part) { print(std::string(part)); };
  if (arguments.has("csv")) write_rows_csv(out, log);
  const std::string text = is_json || arguments.has("csv") ? "" : rows_text(log, expected, style_of(arguments));
  deliver(arguments, text, arguments.has("junit") ? rows_junit(log, expected) : "");
  if (is_json) write_rows_json(out, log);
  const std::string complaint = complaint_about(log, expected);
  if (!complaint.empty()) tell(complaint);
  if (const std::string fault = log.bad_input(); !fault.empty()) {
    tell(fault);
    return Exit::bad_input;
  }
  if (!complaint.empty()) return Exit::refuted;
  return log.count(unknown_verdict) > 0 ? Exit::unknown : Exit::proved;
}

}  // namespace

bool asks_for_table(const Arguments& arguments) {
  if (!is_endless(arguments) && (arguments.has("n") || names_table(pattern_of(arguments)))) return true;
  for (const std::string option : {"csv", "list", "claim"}) {
    if (arguments.has(option))
      throw InputError(
          {"--" + option},
          "this option is for a table: a game with --n and a last value, or on a .g6 file of many graphs");
  }
  return false;
}

Exit find_table(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  if (arguments.has("csv") && arguments.has("json"))
    throw InputError({"--csv"}, "give this or --json, but not both");
  if (arguments.has("list")) {
    const RowValues rows = plan_of(arguments, families).chosen;
    for (std::size_t index = 0; index < rows.size(); ++index) print(row_name(rows.at(index)) + "\n");
    return Exit::proved;
  }
  Progress progress(progress_mode(arguments));
  TableRun run(settings, families, progress);
  std::unique_ptr<RowLog> log;
  std::atomic<bool> is_read = false;
  const auto conclude = [&] {
    progress.finish();
    if (!is_read) throw OutOfBudget(fmt::format("{} before the table was read", out_of_time));
    log->close();
    return present_table(arguments, *log);
  };
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { run.wind_up(); });
  log = std::make_unique<RowLog>(plan_of(arguments, families));
  run.open(log->plan(), label_of(arguments, *log->plan().source), {});
  is_read = true;
  run.decide(log->plan(), [&](const FinishedRow& row) { log->add(row); });
  return watchdog.finish();
}

}  // namespace pairproof::cli
