// audit, census and find. The game's family supplies the survey, and these commands run it.
#include "app/cli/surveys.hpp"

#include <algorithm>

#include "app/cli/find_table.hpp"
#include "app/cli/table_statement.hpp"
#include "app/cli/watchdog.hpp"
#include "app/report/json.hpp"
#include "app/report/junit.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof::cli {
namespace {

std::string how_to_play(const std::optional<fs::path>& output, bool is_of_family) {
  if (!output) return "With -o DIR the strategy would be kept, and you could play against it.\n";
  const std::string folder = (*output / "find").string();
  return fmt::format("To play against the strategy: pairproof play {}{}\n",
                     shell_word(folder.starts_with('-') ? "./" + folder : folder),
                     is_of_family ? " --n N" : "");
}

Exit present(const Arguments& arguments, const FinishedSurvey& finished) {
  const std::string complaint = unmet_expectation(finished.summary, arguments);
  deliver(arguments, arguments.has("json") ? survey_json(finished) : survey_text(finished, style_of(arguments)),
          survey_junit(finished, complaint));
  if (finished.is_unknown()) return Exit::unknown;
  if (complaint.empty()) return Exit::proved;
  tell(complaint);
  return Exit::refuted;
}

Exit take_survey(const std::string& command, const Arguments& arguments, const Families& families) {
  const Settings settings = settings_of(arguments);
  Progress progress(progress_mode(arguments));
  Run run(settings, families, progress);
  SurveyRun survey_run(run, command);
  const auto conclude = [&] {
    FinishedSurvey finished = survey_run.conclude();
    std::vector<Passage>& body = finished.summary.body;
    if (command == "find" && !finished.is_unknown())
      body.emplace_back((body.empty() ? "" : "\n") + how_to_play(settings.output, is_endless(arguments)));
    return present(arguments, finished);
  };
  Watchdog watchdog(arguments, settings.deadline, conclude, [&] { run.wind_up(); });
  const GameOption game = read_game_option(arguments, families);
  const std::shared_ptr<Survey> survey =
      read_survey(*game.subject, survey_request(command, arguments, families));
  mention_notes(*survey->subject());
  survey_run.explore(survey, game.vocabulary.claims);
  return watchdog.finish();
}

Exit audit(const Arguments& arguments, const Families& families) {
  if (arguments.has("n") && !is_endless(arguments))
    throw InputError(
        {"--n"}, R"(audit takes values without end, such as "2, 4, ..."; for a table, write a statement file)");
  return take_survey("audit", arguments, families);
}

Exit census(const Arguments& arguments, const Families& families) {
  return take_survey("census", arguments, families);
}

Exit find(const Arguments& arguments, const Families& families) {
  if (asks_for_table(arguments)) return find_table(arguments, families);
  return take_survey("find", arguments, families);
}

}  // namespace

std::optional<std::string> expectation_of(const Options& options) {
  if (!options.has("expect")) return std::nullopt;
  return boost::replace_all_copy(boost::to_lower_copy(one_line(plain_signs(options.required("expect").text))),
                                 " ", "-");
}

std::string unmet_expectation(const Summary& summary, const Options& options) {
  const std::optional<std::string> expected = expectation_of(options);
  if (!expected || expected == summary.name || std::ranges::count(summary.also_meets, *expected) > 0) return "";
  return fmt::format("expected {}, but the verdict is {}", *expected, summary.name);
}

SurveyRequest survey_request(const std::string& command, const Arguments& arguments, const Families& families) {
  const auto bundled = [&families] {
    std::map<std::string, Statement> papers;
    for (const fs::path& file : bundled_papers()) {
      const Source text = read_source(file);
      if (!TableStatement::is_in(text, file))
        papers[file.filename()] = read_statement(text, file.parent_path(), families);
    }
    return papers;
  };
  return {command, arguments, bundled};
}

std::shared_ptr<Survey> read_survey(const Subject& game, const SurveyRequest& request) {
  std::shared_ptr<Survey> survey = survey_of(game, request);
  const std::optional<std::string> expected = expectation_of(request.options);
  if (!expected || std::ranges::count(survey->expectations(), *expected) > 0) return survey;
  throw InputError({"--expect"}, "{} is not a verdict of this {}{}", cite(*expected),
                   request.command == "find" ? "search" : request.command,
                   suggestion(*expected, survey->expectations()));
}

Command audit_command() {
  return {
      "audit",
      "judge a mirror strategy, pairing diagrams, sets or a tile",
      "--game G (--cells F [--pieces T] [--opening MOVE] | --diagrams FILE | --sets FILE [--periods P] | "
      "--tile FILE | --block B [--left L] [--right R] [--widths W]) [--n VALUES] [-o DIR] [--expect VERDICT]",
      "Judge a strategy. A mirror strategy always-wins, can-be-drawn or loses; --expect never-loses accepts\n"
      "the first two. For diagrams, sets and tiles the verdict is blocks-every-line or fails. With -o, the\n"
      "evidence and a statement file are kept in DIR/audit. With --n, as in --n '2, 4, ...', a mirror "
      "strategy\n"
      "or caps and a block are judged for all those n.\n",
      {"n",        "left",  "block",   "right", "widths",  "game",  "cells",   "pieces", "opening",
       "diagrams", "sets",  "periods", "tile",  "first",   "maker", "breaker", "expect", "output",
       "json",     "junit", "engine",  "lrat",  "timeout", "jobs",  "quiet",   "verbose"},
      "pairproof audit --game quarto --cells '1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4' --pieces complement",
      "a checked verdict was reached",
      "--expect is not met",
      false,
      audit};
}

Command census_command() {
  return {"census",
          "judge every mirror strategy of a game",
          "--game G [-o DIR]",
          "Judge every pair (f, theta) of Quarto or a placement game, on at most 16 cells, and list the\n"
          "classes that never lose. With -o, the evidence is kept in DIR/census.\n",
          {"game", "output", "json", "junit", "engine", "lrat", "timeout", "jobs", "quiet", "verbose"},
          "pairproof census --game 'quarto squares'",
          "the census is complete and checked",
          nullptr,
          false,
          census};
}

Command find_command() {
  return {
      "find",
      "solve a game, and find the winner's strategy",
      "--game G [--n VALUES] [--ordinary [--moves N]] [--first PLAYER] [--bias A:B] [--fewest] [-o DIR] "
      "[--expect VERDICT]",
      "Solve a game of lines as a Maker-Breaker game: can the second player block every line? The verdict is\n"
      "breaker-wins or maker-wins. Also decide whether a pairing does it from the start. With --ordinary both\n"
      "players' lines count, and the verdict is first-wins or first-cannot-win. For placement games and\n"
      "Quarto, as in --game 'quarto twist', it is first-wins, second-wins or drawn. With -o, the evidence and\n"
      "a statement file are kept in DIR/find, and pairproof play can follow the strategy.\n"
      "On the plane the search may end without a verdict; a --timeout lets it go on for that long.\n"
      "A table has a row for each value of --n, as in --game 'cram 4xn' --n 3..6, or for each graph of a .g6\n"
      "file or of standard input, as in --game 'domination on -'. Row 7 has its evidence in DIR/find/n7.\n"
      "If the values have no end, as in --n '2, 3, ...', it looks for a theorem about all of them.\n",
      {"game",   "n",       "csv",     "list",   "claim",      "ordinary", "moves", "first",
       "maker",  "breaker", "bias",    "fewest", "expect",     "output",   "json",  "junit",
       "engine", "lrat",    "timeout", "memory", "save-every", "jobs",     "quiet", "verbose"},
      "pairproof find --game 4,4,4",
      "a checked verdict was reached",
      "--expect is not met",
      false,
      find};
}

}  // namespace pairproof::cli
