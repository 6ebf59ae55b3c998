#include "encoder/positional/subject.hpp"

#include "encoder/core/statement_file.hpp"
#include "encoder/positional/exhibits.hpp"
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/surveys.hpp"

namespace pairproof::positional {

void Subject::read_strategy(const std::vector<Source>& sources) {
  DiagramReading reading = read_diagrams(game, sources);
  diagrams = std::move(reading.diagrams);
  diagram_notes = std::move(reading.notes);
}

std::string Subject::statement_lines() const { return game_lines(game) + diagram_lines(game, diagrams); }

// A listed game gets a file of its own, so that the statement file works wherever its folder is moved.
std::optional<WrittenSubject> Subject::written() const {
  std::vector<std::string> grids;
  grids.reserve(diagrams.size());
  for (const Diagram& diagram : diagrams) grids.push_back(toml_string(diagram_text(game, diagram)));
  const std::string strategy = fmt::format("diagrams = [{}]\n", fmt::join(grids, ", "));
  if (!game.is_listed()) return WrittenSubject{game.name, strategy};
  return WrittenSubject{
      "game.pg", strategy, {{"game.pg", fmt::format("% {}{}", replaceable_notice, pg_text(game))}}};
}

std::vector<Section> Subject::exhibits() const {
  if (diagrams.empty()) return {};
  return {diagrams_section(game, diagrams)};
}

std::vector<std::string> Subject::notes() const {
  std::vector<std::string> all = game.notes;
  all.insert(all.end(), diagram_notes.begin(), diagram_notes.end());
  return all;
}

Json Subject::details() const { return Json::Object{{"ignored", game.ignored}}; }

std::unique_ptr<Survey> Subject::survey(const SurveyRequest& request) const {
  if (request.command == "audit") return audit_survey(game, request.options);
  if (request.command == "find") return find_survey(game);
  throw InputError({"--game"}, "a {} is of Quarto's mirror strategies; for this game, use find",
                   request.command);
}

}  // namespace pairproof::positional
