#include "app/cli/command.hpp"
#include "app/report/json.hpp"

namespace pairproof::cli {
namespace {

Exit find(const Arguments& arguments) {
  const Settings settings = settings_of(arguments);
  const Statement statement = game_of(arguments);
  if (!statement.pairing)
    throw InputError({"--game"}, "find is for Maker-Breaker games; for Quarto, use census");
  Progress progress(progress_mode(arguments));
  Run run(settings, progress);
  const Survey survey = find_winner(run, statement);
  return conclude(arguments, survey,
                  arguments.has("json") ? find_json(survey) : find_text(survey, style_of(arguments)));
}

}  // namespace

Command find_command() {
  return {
      "find",
      "search for a blocking strategy",
      "--game G [-o DIR]",
      "Solve a game as a Maker-Breaker game: can the second player block every line? Also decide whether a\n"
      "pairing does it from the start. With -o, the evidence and a statement file are kept in DIR/find.\n",
      {"game", "output", "json", "junit", "lrat", "timeout", "jobs", "quiet", "verbose"},
      "pairproof find --game 4,4,4",
      "a checked verdict was reached",
      nullptr,
      false,
      find};
}

}  // namespace pairproof::cli
