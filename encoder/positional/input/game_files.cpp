// Games from files: lists of sets, and the .pg format, read and written.
#include <algorithm>
#include <map>
#include <set>

#include "encoder/core/input/grid.hpp"
#include "encoder/core/input/listed_board.hpp"
#include "encoder/core/input/sets_file.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

// Calls `use` for each line with words, after dropping what follows `comment`.
template <class Use>
void for_each_row(const Source& source, std::string_view comment, Use use) {
  const std::string text = plain_signs(source.text);
  for (std::size_t at = 0, number = 0; at < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    const std::string line = text.substr(at, end - at) + " ";
    at = end + 1;
    if (is_rule(line)) continue;
    if (line.size() > (max_name_bytes + 8) * max_cells) {
      throw InputError(source.origin.below(number), "the line exceeds the limit of {} cells", max_cells);
    }
    Row row{split(one_line(line.substr(0, line.find(comment))), name_separators), source.origin.below(number)};
    if (!row.words.empty()) use(std::move(row));
  }
}

using Sections = std::map<std::string, std::vector<Row>>;

Sections read_sections(const Source& source) {
  const std::vector<std::string> known{"#version",       "#times",         "#blackturns",
                                       "#positions",     "#blackwins",     "#whitewins",
                                       "#blackinitials", "#whiteinitials", "#firstmoves"};
  Sections sections;
  std::vector<Row>* section = nullptr;
  for_each_row(source, "%", [&](Row row) {
    if (row.words[0].starts_with('#')) {
      const std::string name = boost::to_lower_copy(row.words[0]);
      if (std::ranges::count(known, name) == 0) {
        throw InputError(row.origin,
                         "section {} belongs to another dialect of .pg; this one lists winning sets{}",
                         cite(name), suggestion(name, known));
      }
      if (sections.contains(name)) throw InputError(row.origin, "section {} stands twice", name);
      section = &sections[name];
      row.words.erase(row.words.begin());
    }
    if (section == nullptr)
      throw InputError(row.origin, "expected a section such as #positions before {}", cite(row.words[0]));
    if (section->size() > max_lines)
      throw InputError(row.origin, "the section exceeds the limit of {} lines", max_lines);
    if (!row.words.empty()) section->push_back(std::move(row));
  });
  return sections;
}

// Whether White moves first. The two must take turns, one stone each.
bool white_starts(Sections& sections, const Origin& file) {
  if (!sections.contains("#times") && !sections.contains("#blackturns")) return false;
  std::vector<std::string> times;
  for (const Row& row : sections["#times"]) times.insert(times.end(), row.words.begin(), row.words.end());
  const std::set<std::string> all(times.begin(), times.end());
  std::set<std::string> black;
  Origin origin{file.name};
  for (const Row& row : sections["#blackturns"]) {
    origin = row.origin;
    for (const std::string& time : row.words) {
      if (!all.contains(time)) throw InputError(origin, "turn {} is not among the #times", cite(time));
      black.insert(time);
    }
  }
  if (black.empty()) throw InputError(origin, "#blackturns gives Black no turn");
  for (std::size_t i = 1; i < times.size(); ++i) {
    if (black.contains(times[i - 1]) != black.contains(times[i])) continue;
    throw InputError(origin, "{} moves at both {} and {}, but only games of one stone a turn are supported",
                     black.contains(times[i]) ? "Black" : "White", times[i - 1], times[i]);
  }
  return !black.contains(times[0]);
}

// Each hinders Black, but for a restriction of White's first move.
std::vector<std::string> rules_left_out(Sections& sections, const Game& game) {
  std::size_t moves = 0;
  for (const Row& row : sections["#times"]) moves += row.words.size();
  std::vector<std::string> rules;
  if (moves > 0 && moves < game.stones('.').size())
    rules.push_back(fmt::format("the limit of {} (#times)", counted(moves, "move")));
  if (!sections["#whitewins"].empty()) rules.emplace_back("White's winning sets (#whitewins)");
  if (!sections["#firstmoves"].empty()) rules.emplace_back("the restriction of the first move (#firstmoves)");
  return rules;
}

// Nothing if they are Black's. `listed` has the cells, and no sets yet.
std::optional<std::vector<Cells>> read_white_sets(const std::vector<Row>& rows, ListedBoard listed,
                                                  const Game& game) {
  if (rows.empty()) return std::vector<Cells>();
  for (const Row& row : rows) listed.add_line(row);
  const std::vector<Cells> white = lines_of_x({.board = listed.finish(rows[0].origin)});
  const std::vector<Cells> black = lines_of_x(game);
  if (std::set(white.begin(), white.end()) == std::set(black.begin(), black.end())) return std::nullopt;
  return white;
}

// The free cells among them; none if that is every free cell.
Cells read_first_moves(const std::vector<Row>& rows, const ListedBoard& listed, const Game& game) {
  if (rows.empty()) return {};
  std::set<Cell> cells;
  for (const Row& row : rows) {
    for (const std::string& name : row.words) cells.insert(listed.cell(name, row.origin));
  }
  std::erase_if(cells, [&](Cell cell) { return game.start[cell] != '.'; });
  if (cells.empty()) throw InputError(rows[0].origin, "every cell of #firstmoves has a stone already");
  return cells.size() == game.stones('.').size() ? Cells() : Cells(cells.begin(), cells.end());
}

// Nothing if there is time to fill the board.
std::optional<std::size_t> read_times(const std::vector<Row>& rows, const Game& game) {
  std::set<std::string> times;
  for (const Row& row : rows) {
    for (const std::string& time : row.words) {
      if (!times.insert(time).second)
        throw InputError(row.origin, "turn {} stands twice in #times", cite(time));
    }
  }
  if (times.empty() || times.size() >= game.stones('.').size()) return std::nullopt;
  return times.size();
}

// A fault in these sections is kept for whoever asks about the ordinary game.
FileRules read_file_rules(Sections& sections, const ListedBoard& cells, const Game& game, const Origin& file) {
  FileRules read{file.name};
  try {
    OrdinaryRules& rules = read.rules;
    rules.o_lines = read_white_sets(sections["#whitewins"], cells, game);
    rules.openings = read_first_moves(sections["#firstmoves"], cells, game);
    rules.times = read_times(sections["#times"], game);
    if (game.completed_line(game.start) && owned_line(race_of(game, rules, {}), game.start, 'O')) {
      throw InputError(sections["#whiteinitials"][0].origin,
                       "both players own a winning set at the start, so neither was the first to complete one");
    }
  } catch (const InputError& error) {
    read.fault = error;
  }
  return read;
}

Game listed_game(SetList list) {
  Game game = empty_game("sets", std::move(list.board));
  game.notes = std::move(list.notes);
  return game;
}

std::string turns_text(std::size_t times, bool white_first) {
  std::string all;
  std::string black;
  for (std::size_t time = 1; time <= times; ++time) {
    all += fmt::format(" t{}", time);
    if ((time % 2 == 0) == white_first) black += fmt::format(" t{}", time);
  }
  return fmt::format("#times\n{}\n#blackturns\n{}\n", boost::trim_copy(all), boost::trim_copy(black));
}

void add_stones(Game& game, const ListedBoard& listed, const Row& row, char stone) {
  for (const std::string& name : row.words) {
    char& mark = game.start[listed.cell(name, row.origin)];
    if (mark != '.') throw InputError(row.origin, "cell {} has two stones", cite(name));
    mark = stone;
  }
}

}  // namespace

Game read_sets_file(const Source& source) { return listed_game(read_set_list(source)); }

Game read_hgr_file(const Source& source) { return listed_game(read_hypergraph(source)); }

Game read_pg_file(const Source& source) {
  Sections sections = read_sections(source);
  std::vector<std::string> ignored;
  for (const char* name : {"#version", "#times", "#whitewins", "#firstmoves"}) {
    if (sections.contains(name)) ignored.emplace_back(name);
  }
  const bool breaker_first = white_starts(sections, source.origin);
  ListedBoard listed;
  for (const Row& row : sections["#positions"]) {
    for (const std::string& name : row.words) listed.add_cell(name, row.origin);
  }
  const ListedBoard cells = listed;
  for (const Row& row : sections["#blackwins"]) listed.add_line(row);
  Game game = listed_game({listed.finish(source.origin)});
  for (const Row& row : sections["#blackinitials"]) add_stones(game, listed, row, 'X');
  for (const Row& row : sections["#whiteinitials"]) add_stones(game, listed, row, 'O');
  game.breaker_first = breaker_first;
  game.ignored = ignored;
  game.left_out = rules_left_out(sections, game);
  game.of_file = read_file_rules(sections, cells, game, source.origin);
  return game;
}

std::string pg_text(const Game& game, const std::optional<OrdinaryRules>& ordinary) {
  std::string text = fmt::format("#positions\n{}\n", fmt::join(game.board.names, " "));
  if (ordinary && ordinary->times) {
    text += turns_text(*ordinary->times, game.breaker_first);
  } else if (game.breaker_first) {  // only the turns can say so, and there are enough of them to fill the board
    text += turns_text(game.board.size() + 1, true);
  }
  for (const auto& [section, stone] : {std::pair{"#blackinitials", 'X'}, {"#whiteinitials", 'O'}}) {
    if (game.start.find(stone) != std::string::npos)
      text += fmt::format("{}\n{}\n", section, game.board.list(game.stones(stone)));
  }
  text += "#blackwins\n";
  for (const Line& line : game.board.lines) text += game.board.list(line.cells) + "\n";
  if (!ordinary) return text;
  const Race race = race_of(game, *ordinary, {}).race;
  if (!race.o_lines.empty()) text += "#whitewins\n";
  for (const Cells& line : race.o_lines) text += game.board.list(line) + "\n";
  if (!race.openings.empty()) text += fmt::format("#firstmoves\n{}\n", game.board.list(race.openings));
  return text;
}

}  // namespace pairproof::positional
