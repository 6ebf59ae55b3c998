#include "encoder/positional/claims/subject.hpp"

#include "encoder/core/input/graph_game.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/exhibits/sets.hpp"
#include "encoder/positional/input/diagram_reader.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/start_options.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

// `dashes` stands before the names of the parts in a message.
void require_finite_strategy(const GivenParts& given, const char* dashes) {
  refuse_caps(given, dashes);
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

std::size_t read_moves(const Source& source) {
  const std::string text = one_line(source.text);
  const std::uint64_t moves = to_number(text).value_or(0);
  if (moves == 0 || moves > max_cells) {
    throw InputError(source.origin, "expected a whole number of moves from 1 to {}, not {}", max_cells,
                     cite(text));
  }
  return moves;
}

}  // namespace

void Subject::give_diagrams(const std::vector<Source>& sources) {
  DiagramReading reading = read_diagrams(game, sources);
  diagrams = std::move(reading.diagrams);
  strategy_notes = std::move(reading.notes);
}

void Subject::read_strategy(const TomlValue& table) {
  require_finite_strategy(parts_of(table), "");
  if (const TomlValue* listed = table.find("sets")) give_sets(*this, read_named_sets(*listed));
  if (const TomlValue* grids = table.find("diagrams")) {
    std::vector<Source> sources;
    for (const TomlValue& grid : grids->list()) sources.push_back(grid.text());
    give_diagrams(sources);
  }
}

void Subject::read_strategy(const Options& options) {
  require_finite_strategy(parts_of(options), "--");
  if (options.has("sets")) return give_sets(*this, read_named_sets(read_source(options.required("sets").text)));
  if (!options.has("diagrams"))
    throw InputError({"--diagrams"}, "this option is missing, and so is --sets; see --help");
  give_diagrams({read_source(options.required("diagrams").text)});
}

void Subject::state_ordinary_game(const std::optional<Source>& moves) {
  if (game.of_file.fault) throw InputError(*game.of_file.fault);
  states_ordinary = true;
  ordinary = game.of_file.rules;
  const Game race = race_of(game, ordinary, {});
  if (owned_line(race, game.start, 'X') && owned_line(race, game.start, 'O'))
    throw InputError({"the stones at the start"},
                     "both players own a line, so the ordinary game has no winner");
  if (game.board.form == Layout::Form::hexagons) {
    ordinary_notes.emplace_back(
        "in the ordinary game both players want a path from top to bottom. Hex as it is played, where O goes "
        "from "
        "left to right, is the Maker-Breaker game");
  }
  if (!moves) return;
  ordinary.moves = read_moves(*moves);
  if (ordinary.times && ordinary.times < ordinary.moves) {
    ordinary_notes.push_back(fmt::format("{}: {} ends the game sooner, after {} (#times)", moves->origin.text(),
                                         game.of_file.file, counted(*ordinary.times, "move")));
  }
}

std::string Subject::statement_lines() const {
  return game_lines(game) + ordinary_lines(game.board, ordinary) + diagram_lines(game, diagrams) +
         set_lines(game.board, sets);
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
  WrittenSubject subject = written_board(game.name, game.board);
  if (has_strategy()) subject.strategy = strategy;
  subject.keys = start_keys(game);
  if (ordinary.moves) subject.keys += fmt::format("moves = {}\n", *ordinary.moves);
  if (!game.is_listed()) return subject;
  subject.game = "game.pg";
  subject.files[subject.game] =
      fmt::format("% {}{}", replaceable_notice, states_ordinary ? pg_text(game, ordinary) : pg_text(game));
  return subject;
}

std::vector<Section> Subject::exhibits() const {
  if (!sets.empty())
    return {{.heading = "The strategy",
             .text = how_sets_play,
             .figures = sets_exhibits(game, sets),
             .results = {"blocks-every-line"}}};
  if (diagrams.empty()) return {};
  return {diagrams_section(game, diagrams)};
}

Headline Subject::headline(const Results& results) const {
  Headline top = positional_headline(
      game.is_listed() ? fmt::format("a game of {} and {}", counted(game.board.size(), "cell"),
                                     counted(game.board.lines.size(), "line"))
                       : board_title(game.name, game.board),
      results);
  if (!game.is_domination()) return top;
  boost::replace_all(top.verdict, "Maker (X)", game.called('X') + " (X)");
  boost::replace_all(top.verdict, "Breaker (O)", game.called('O') + " (O)");
  return top;
}

std::map<std::string, std::string> Subject::companions() const {
  const std::string labels = label_lines(game, diagrams);
  if (labels.empty()) return {};
  return {{labels_file, labels}};
}

std::vector<std::string> Subject::notes() const {
  std::vector<std::string> all = game.notes;
  if (!game.ignored.empty() && (!states_ordinary || !blind_claims.empty())) {
    const std::string scope = states_ordinary ? "for " + listing(blind_claims, "and") + ", " : "";
    all.push_back(fmt::format("{}{} is read as a Maker-Breaker game with no move limit. Not used{}: {}", scope,
                              game.of_file.file, states_ordinary ? " there" : "",
                              fmt::join(game.ignored, ", ")));
  }
  all.insert(all.end(), ordinary_notes.begin(), ordinary_notes.end());
  all.insert(all.end(), strategy_notes.begin(), strategy_notes.end());
  return all;
}

std::vector<std::string> Subject::left_out() const {
  if (!states_ordinary) return game.left_out;
  if (blind_claims.empty()) return {};
  std::vector<std::string> rules = game.left_out;
  for (std::string& rule : rules) rule += " for " + listing(blind_claims, "and") + " only";
  return rules;
}

std::vector<std::string> Subject::ignored() const {
  std::vector<std::string> sections = game.ignored;
  if (states_ordinary && blind_claims.empty())
    std::erase_if(sections, [](const std::string& section) { return section != "#version"; });
  return sections;
}

}  // namespace pairproof::positional
