#include "encoder/positional/subject.hpp"

#include "encoder/core/statement_file.hpp"
#include "encoder/positional/blocks/set_exhibits.hpp"
#include "encoder/positional/claims.hpp"
#include "encoder/positional/exhibits.hpp"
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/surveys.hpp"

namespace pairproof::positional {
namespace {

// `dashes` stands before the names of the parts in a message.
void require_finite_strategy(const GivenParts& given, const char* dashes) {
  for (const char* part : {"tile", "periods"}) {
    if (const auto origin = given(part))
      throw InputError(*origin, "{0}{1} is for the plane; on a finite board give {0}diagrams or {0}sets",
                       dashes, part);
  }
  if (const auto origin = given("sets"); origin && given("diagrams"))
    throw InputError(*origin, "a strategy has {0}diagrams or {0}sets, but not both", dashes);
}

void give_sets(Subject& subject, NamedSets named) {
  subject.sets = read_sets(subject.game, named);
  subject.strategy_notes = std::move(named.notes);
}

void give_diagrams(Subject& subject, const std::vector<Source>& sources) {
  DiagramReading reading = read_diagrams(subject.game, sources);
  subject.diagrams = std::move(reading.diagrams);
  subject.strategy_notes = std::move(reading.notes);
}

}  // namespace

void Subject::read_strategy(const TomlValue& table) {
  require_finite_strategy(parts_of(table), "");
  if (const TomlValue* listed = table.find("sets")) give_sets(*this, read_named_sets(*listed));
  if (const TomlValue* grids = table.find("diagrams")) {
    std::vector<Source> sources;
    for (const TomlValue& grid : grids->list()) sources.push_back(grid.text());
    give_diagrams(*this, sources);
  }
}

void Subject::read_strategy(const Options& options) {
  require_finite_strategy(parts_of(options), "--");
  if (options.has("sets")) return give_sets(*this, read_named_sets(read_source(options.required("sets").text)));
  if (!options.has("diagrams"))
    throw InputError({"--diagrams"}, "this option is missing, and so is --sets; see --help");
  give_diagrams(*this, {read_source(options.required("diagrams").text)});
}

int Subject::format() const { return sets.empty() && game.board.lines[0].kind != "shape" ? 1 : 2; }

std::string Subject::statement_lines() const {
  return game_lines(game) + diagram_lines(game, diagrams) + set_lines(game.board, sets);
}

// A listed game gets a file of its own, so that the statement file works wherever its folder is moved.
std::optional<WrittenSubject> Subject::written() const {
  std::vector<std::string> grids;
  grids.reserve(diagrams.size());
  for (const Diagram& diagram : diagrams) grids.push_back(toml_string(diagram_text(game, diagram)));
  std::vector<std::string> lists;
  lists.reserve(sets.size());
  for (const Cells& set : sets) lists.push_back(game.board.list(set));
  const std::string strategy =
      sets.empty() ? fmt::format("diagrams = [{}]\n", fmt::join(grids, ", ")) : sets_toml(lists);
  if (!game.is_listed()) return WrittenSubject{game.name, strategy};
  return WrittenSubject{
      "game.pg", strategy, {{"game.pg", fmt::format("% {}{}", replaceable_notice, pg_text(game))}}};
}

std::vector<Section> Subject::exhibits() const {
  if (!sets.empty()) return {{"The strategy", how_sets_play, sets_exhibits(game, sets)}};
  if (diagrams.empty()) return {};
  return {diagrams_section(game, diagrams)};
}

std::vector<std::string> Subject::notes() const {
  std::vector<std::string> all = game.notes;
  all.insert(all.end(), strategy_notes.begin(), strategy_notes.end());
  return all;
}

Json Subject::details() const { return Json::Object{{"ignored", game.ignored}}; }

std::unique_ptr<Survey> Subject::survey(const SurveyRequest& request) const {
  if (request.command == "find") return find_survey(game);
  if (request.command != "audit") refuse_survey(request.command);
  const auto subject = std::make_shared<Subject>(game);
  subject->read_strategy(request.options);
  return audit_survey(subject, [subject](bool expected) { return blocks_every_line(subject, expected); });
}

}  // namespace pairproof::positional
