#include "encoder/placement/subject.hpp"

#include "encoder/placement/claims.hpp"
#include "encoder/placement/exhibits.hpp"
#include "encoder/placement/input/notation.hpp"
#include "encoder/placement/input/plain_format.hpp"

namespace pairproof::placement {

void Subject::read_strategy(const Source& cells, const std::optional<Source>& pieces,
                            const std::optional<Source>& opening) {
  strategy.f = read_partners(game, cells, remarks);
  strategy.theta = pieces ? read_kind_swaps(game, *pieces) : identity(game.kinds.size());
  if (!opening) return;
  strategy.opening = read_move(game, *opening);
  if (play_out(game, strategy, {}).fate)
    remarks.push_back(opening->origin.text() + ": the opening ends the game, so no move is ever mirrored");
}

std::string Subject::statement_lines() const {
  return rules_lines(game) + (has_strategy() ? strategy_lines(game, strategy) : "");
}

std::optional<WrittenSubject> Subject::written() const {
  if (!has_strategy() || written_game.game.empty()) return std::nullopt;
  WrittenSubject whole = written_game;
  if (strategy.opening)
    whole.strategy = fmt::format("opening = {}\n", toml_string(move_text(game, *strategy.opening)));
  whole.strategy += fmt::format("cells = {}\npieces = {}\n", toml_string(partners_text(game, strategy.f, "\n")),
                                toml_string(kind_swaps_text(game, strategy.theta)));
  return whole;
}

std::vector<Section> Subject::exhibits() const {
  if (!has_strategy()) return {};
  return {strategy_section(game, strategy)};
}

Headline Subject::headline(const Results& results) const {
  std::string name = name_of(game);
  if (name.empty()) name = "a placement game on " + counted(game.board.size(), "cell");
  return mirror_headline(name, results, mirror_sides);
}

// The commands that a report prints for a census need its rules.
std::map<std::string, std::string> Subject::companions() const {
  return has_strategy() ? std::map<std::string, std::string>() : written_game.files;
}

std::unique_ptr<Survey> Subject::survey(const SurveyRequest& request) const {
  const auto subject = std::make_shared<Subject>(*this);
  if (request.command == "census") return census_survey(subject);
  if (request.command != "audit") {
    throw InputError({"--game"}, "{} is for tic-tac-toe games; for a placement game, use audit or census",
                     request.command);
  }
  const Options& options = request.options;
  const auto given = [&](const char* key) {
    return options.has(key) ? std::optional(options.required(key)) : std::nullopt;
  };
  subject->read_strategy(options.required("cells"), given("pieces"), given("opening"));
  return audit_survey(subject);
}

}  // namespace pairproof::placement
