#include "app/cli/explain.hpp"

#include "app/cli/table_statement.hpp"
#include "app/cli/watchdog.hpp"
#include "app/pipeline/row_source.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"
#include "encoder/core/explanation.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/every_n/subject.hpp"

namespace pairproof::cli {
namespace {

// A file that explain wrote earlier may be replaced, but not by the run that it is the input of.
void protect_input(const fs::path& input, const std::optional<fs::path>& output) {
  std::error_code missing;
  if (output && fs::equivalent(input, *output / explain_folder / explain_file, missing))
    throw InputError({input.string()}, "the result would replace this file; choose another -o");
}

void refuse_options(const Arguments& arguments, std::string_view options, const char* why) {
  for (const std::string& option : split(options, " ")) {
    if (arguments.has(option)) throw InputError({"--" + option}, "this option is {}", why);
  }
}

Statement read_one_game(const Arguments& arguments, const Settings& settings, const Families& families) {
  const fs::path file = arguments.only_operand("statement file, or --game");
  protect_input(file, settings.output);
  const auto give_up = [&] { return present_explanation(arguments, {{}, {}, out_of_time}, ""); };
  const Watchdog watchdog(arguments, settings.deadline, give_up, [] {});
  const Source text = read_source(file);
  const auto refuse = [&] {
    throw InputError({file.string()},
                     "explain takes one board, and this file has a key n; use prove and report");
  };
  if (TableStatement::is_in(text, file)) refuse();
  Statement given = read_statement(text, file.parent_path(), families);
  if (dynamic_cast<const EndlessSubject*>(given.subject.get()) != nullptr) refuse();
  return given;
}

Exit explain(const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  std::optional<Statement> given;
  if (!arguments.has("game") || !arguments.operands.empty()) {
    refuse_options(arguments, "game ordinary moves first maker breaker bias",
                   "for a game without a statement file; say it in the file");
    given = read_one_game(arguments, settings, families);
  }
  if (!given && names_table(NamePattern({arguments.required("game"), {}})))
    throw InputError({"--game"}, "explain takes one board, and this names many; use find and report");
  if (given && wants_analysis(*given->subject) && !arguments.has("claim")) {
    refuse_options(arguments, "expect", "for the proof of a winner, and this file has a Quarto strategy");
    return explain_analysis(arguments, settings, *given, families);
  }
  refuse_options(arguments, "lines", "for the case analysis of a Quarto strategy");
  if (!given) refuse_options(arguments, "claim", "for a statement file");
  return explain_winner(arguments, settings, given, families);
}

}  // namespace

Exit present_explanation(const Arguments& arguments, const FinishedSurvey& finished,
                         const std::string& complaint) {
  deliver(arguments, arguments.has("json") ? survey_json(finished) : survey_text(finished, style_of(arguments)),
          survey_junit(finished, complaint));
  if (finished.is_unknown()) return Exit::unknown;
  return complaint.empty() ? Exit::proved : Exit::refuted;
}

Command explain_command() {
  return {
      "explain",
      "write a proof that is short enough to print",
      "(--game G [--ordinary [--moves N]] [--first PLAYER] [--bias A:B] | FILE [--claim NAME] [--lines K]) [-o "
      "DIR]",
      "Solve a game as find does, look for a proof with few figures, have it checked, and print its cases.\n"
      "Of a statement file it takes the first claim about the winner, or the one that --claim names. With\n"
      "-o, the evidence and the statement file explain.toml are kept in DIR/explain, and report draws them.\n"
      "If the file has a Quarto strategy, find a short case analysis of never-draws instead. It has as few\n"
      "steps as the search can find, each of which cites at most K lines. Without --lines, K is the least for\n"
      "which it finds 9 steps or fewer. An analysis in the file is the starting point, even if it is wrong or\n"
      "incomplete. A step whose formula is hard gets only its tree, unless --engine is given.\n",
      {"game",   "ordinary", "moves", "first",  "maker", "breaker", "bias",   "claim", "lines", "expect",
       "output", "json",     "junit", "engine", "lrat",  "timeout", "memory", "jobs",  "quiet", "verbose"},
      "pairproof explain --game 5,5,4 -o evidence",
      "a proof was found and checked",
      "it refutes the file's claim, --expect is not met, or the Quarto strategy can be drawn",
      true,
      explain};
}

}  // namespace pairproof::cli
