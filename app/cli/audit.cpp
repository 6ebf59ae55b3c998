#include <algorithm>

#include "app/cli/command.hpp"
#include "app/report/json.hpp"
#include "encoder/statement/diagram_reader.hpp"
#include "encoder/statement/notation.hpp"

namespace pairproof::cli {
namespace {

void read_strategy(const Arguments& arguments, Statement& statement) {
  for (const std::string option : {"cells", "pieces", "diagrams"}) {
    if (!arguments.has(option) || (option == "diagrams") == statement.pairing.has_value()) continue;
    throw InputError({"--" + option}, "this game needs {} instead",
                     statement.quarto ? "--cells and --pieces" : "--diagrams");
  }
  if (statement.quarto) {
    statement.strategy = {read_cell_pairs(statement.board(), arguments.required("cells")),
                          read_piece_pairs(*statement.quarto, arguments.required("pieces"))};
  } else {
    read_diagrams(*statement.pairing, read_source(arguments.required("diagrams").text), statement.diagrams);
  }
}

std::string expectation_of(const Arguments& arguments, const Statement& statement) {
  if (!arguments.has("expect")) return "";
  const std::vector<std::string> verdicts =
      statement.quarto ? std::vector<std::string>{"always-wins", "can-be-drawn", "loses", "never-loses"}
                       : std::vector<std::string>{"blocks-every-line", "fails"};
  std::string expected = replace_all(lower(one_line(plain_signs(arguments.required("expect").text))), " ", "-");
  if (std::ranges::count(verdicts, expected) > 0) return expected;
  throw InputError({"--expect"}, "{} is not a verdict of this audit{}", cite(expected),
                   suggestion(expected, verdicts));
}

Exit audit(const Arguments& arguments) {
  const Settings settings = settings_of(arguments);
  Statement statement = game_of(arguments);
  read_strategy(arguments, statement);
  const std::string expected = expectation_of(arguments, statement);
  const std::optional<Likeness> likeness = statement.quarto ? find_likeness(statement) : std::nullopt;

  Progress progress(progress_mode(arguments));
  Run run(settings, progress);
  const Survey survey = (statement.quarto ? audit_mirror : audit_diagrams)(run, statement);
  const bool is_met = expected.empty() || expected == survey.verdict ||
                      (expected == "never-loses" && survey.verdict != "loses");
  return conclude(
      arguments, survey,
      arguments.has("json") ? audit_json(survey, likeness) : audit_text(survey, likeness, style_of(arguments)),
      is_met ? "" : fmt::format("expected {}, but the verdict is {}", expected, survey.verdict));
}

}  // namespace

Command audit_command() {
  return {
      "audit",
      "judge a mirror strategy or pairing diagrams",
      "--game G (--cells F --pieces T | --diagrams FILE) [-o DIR] [--expect VERDICT]",
      "Judge a strategy. A mirror strategy always-wins, can-be-drawn or loses; --expect never-loses accepts\n"
      "the first two. For diagrams the verdict is blocks-every-line or fails. With -o, the evidence and a\n"
      "statement file are kept in DIR/audit.\n",
      {"game", "cells", "pieces", "diagrams", "expect", "output", "json", "junit", "lrat", "timeout", "jobs",
       "quiet", "verbose"},
      "pairproof audit --game quarto --cells '1 5 5 1/2 6 6 2/3 7 7 3/4 8 8 4' --pieces complement",
      "a checked verdict was reached",
      "--expect is not met",
      false,
      audit};
}

}  // namespace pairproof::cli
