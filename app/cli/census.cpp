#include "app/cli/command.hpp"
#include "app/report/json.hpp"

namespace pairproof::cli {
namespace {

Exit census(const Arguments& arguments) {
  const Settings settings = settings_of(arguments);
  const Statement statement = game_of(arguments);
  if (!statement.quarto)
    throw InputError({"--game"}, "a census is of Quarto's mirror strategies; for this game, use find");
  Progress progress(progress_mode(arguments));
  Run run(settings, progress);
  const Survey survey = take_census(run, statement);
  return conclude(arguments, survey,
                  arguments.has("json") ? census_json(survey) : census_text(survey, style_of(arguments)));
}

}  // namespace

Command census_command() {
  return {"census",
          "judge every mirror strategy of a game",
          "--game G [-o DIR]",
          "Judge every pair (f, theta) of a Quarto game of at most 16 cells, and list the classes that never\n"
          "lose. With -o, the evidence is kept in DIR/census.\n",
          {"game", "output", "json", "junit", "lrat", "timeout", "jobs", "quiet", "verbose"},
          "pairproof census --game 'quarto squares'",
          "the census is complete and checked",
          nullptr,
          false,
          census};
}

}  // namespace pairproof::cli
